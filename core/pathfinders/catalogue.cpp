#include "core/pathfinders/catalogue.h"

#include "core/base/descriptors.h"
#include "core/pathfinders/ending.h"

namespace gridwright {

std::span<const Pathfinder> pathfinders()
{
    static const std::array all{
        withEnding(breadthFirstPathfinder()), withEnding(depthFirstPathfinder()),
        withEnding(dijkstraPathfinder()),     withEnding(aStarPathfinder()),
        withEnding(greedyPathfinder()),       withEnding(bidirectionalPathfinder()),
        withEnding(jumpPointPathfinder()),    withEnding(wallFollowerPathfinder()),
        withEnding(tremauxPathfinder()),      withEnding(deadEndFillingPathfinder()),
    };
    return all;
}

const Pathfinder& shortestPathfinder(const Maze& maze, Diagonals diagonals)
{
    // Breadth-first search counts moves, which equals cost only while all moves cost the same.
    return withId(pathfinders(), diagonals == Diagonals::Never && !maze.hasTerrain() ? "bfs" : "astar");
}

std::vector<MarkMeaning> frontierLegend()
{
    return {{Mark::Current, phrase("Pathfinder", "Current cell")},
            {Mark::Frontier, phrase("Pathfinder", "Frontier")},
            {Mark::Visited, phrase("Pathfinder", "Visited; points back")}};
}

} // namespace gridwright
