#pragma once

#include "core/pathfinders/pathfinder.h"

// Every search ends the same way: it traces its route, or shows that there is none.
namespace gridwright {

// Adds the two endings as the last lines of the pseudocode.
Pathfinder withEnding(Pathfinder pathfinder);

// For a search that has arrived.
RouteResult traceRoute(Search& search, const Pathfinder& pathfinder);

// A pathfinder may fail although a route exists, so only a flood fill proves that there is none.
RouteResult explainFailure(Search& search, const Pathfinder& pathfinder);

} // namespace gridwright
