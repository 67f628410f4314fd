#include "core/pathfinders/catalogue.h"

#include "core/base/descriptors.h"

namespace gridwright {
namespace {

// Every search ends the same way, which becomes the last two lines of its pseudocode.
Pathfinder withEnding(Pathfinder pathfinder)
{
    pathfinder.pseudocode.push_back({0, phrase("Pathfinder", "Follow the way back from the goal"),
                                     phrase("Pathfinder", "Traced the route back to %1.")});
    pathfinder.pseudocode.push_back(
        {0, phrase("Pathfinder", "Or report that none was found"),
         phrase("Pathfinder", "Found no route. The marked cells are all that the start can reach.")});
    pathfinder.legend.push_back({Mark::Route, phrase("Pathfinder", "Route")});
    return pathfinder;
}

} // namespace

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
