#pragma once

#include "core/pathfinders/pathfinder.h"
#include "core/pathfinders/search.h"

// Each is defined in a file of its own, and listed in pathfinders().
namespace gridwright {

Pathfinder breadthFirstPathfinder();
Pathfinder depthFirstPathfinder();
Pathfinder dijkstraPathfinder();
Pathfinder aStarPathfinder();
Pathfinder greedyPathfinder();
Pathfinder bidirectionalPathfinder();
Pathfinder jumpPointPathfinder();
Pathfinder wallFollowerPathfinder();
Pathfinder tremauxPathfinder();
Pathfinder deadEndFillingPathfinder();

// For a search that spreads outwards.
std::vector<MarkMeaning> frontierLegend();
PseudocodeLine findingLine();
PseudocodeLine improvingLine();

} // namespace gridwright
