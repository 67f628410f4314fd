#pragma once

#include "core/generators/generator.h"
#include "editor/watch/maze/run_group.h"

// Algorithms, packed up with all that they need on a worker. Each throws at once if its algorithm does not
// suit.
namespace gridwright {

// Values that the algorithm has no parameter for are dropped, so that rivals can share them.
RunSpec generating(const Generator& generator, const MazeSpec& mazeSpec, Recipe recipe, bool isMeasured);
RunSpec reworkingOf(const CopyOnWrite<Maze>& maze, const Recipe& recipe);
RunSpec solving(const Pathfinder& pathfinder, const CopyOnWrite<Maze>& maze, RouteOptions options);

} // namespace gridwright
