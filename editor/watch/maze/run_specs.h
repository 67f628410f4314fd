#pragma once

#include "core/generators/generator.h"
#include "core/graph/statistics.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/document/copy_on_write.h"
#include "editor/watch/maze/run_group.h"

// Algorithms, packed up with all that they need on a worker. Each throws at once if its algorithm does not
// suit.
namespace gridwright {

// What a generator's act returns. A pathfinder's returns a RouteResult.
struct Generated {
    CopyOnWrite<Maze> maze;
    MazeStatistics statistics = {}; // These two only if it is measured.
    std::int64_t routeMoves = 0;
};

// Values that the algorithm has no parameter for are dropped, so that rivals can share them.
RunSpec generating(const Generator& generator, const Blueprint& blueprint, Recipe recipe, bool isMeasured);
RunSpec reworkingOf(const CopyOnWrite<Maze>& maze, const Recipe& recipe);
RunSpec solving(const Pathfinder& pathfinder, const CopyOnWrite<Maze>& maze, RouteOptions options);

// The two halves of one round of the demo, chosen at random.
RunSpec demoGenerating(Random& random);
RunSpec demoSolving(const CopyOnWrite<Maze>& maze, Random& random);

} // namespace gridwright
