#include "core/pathfinders/pathfinder.h"

#include "core/base/descriptors.h"
#include "core/pathfinders/search.h"

#include <algorithm>
#include <numbers>

namespace gridwright {
namespace {

// Every search ends the same way, which becomes the last line of its pseudocode.
Pathfinder withRouteTracing(Pathfinder pathfinder)
{
    pathfinder.pseudocode.push_back({0, phrase("Pathfinder", "Follow the parents back from the goal")});
    pathfinder.legend.push_back({Mark::Route, phrase("Pathfinder", "Route")});
    return pathfinder;
}

RouteResult traceRoute(const Search& search, CellId goal, std::size_t pseudocodeLine)
{
    RouteResult result{.verdict = Verdict::Solved};
    for (CellId cell = goal;;) {
        result.route.push_back(cell);
        search.recorder.setMark(cell, Mark::Route);
        search.recorder.step(pseudocodeLine);
        if (cell == search.start())
            break;
        const Edge edge = search.graph.edge(cell, search.recorder.planes().parentPort(cell));
        result.cost += edge.isDiagonal ? std::numbers::sqrt2 : 1;
        cell = edge.to;
    }
    std::ranges::reverse(result.route);
    return result;
}

RouteResult noRoute(const Search& search)
{
    const Maze& maze = search.graph.maze();
    Finding reason{plural("Pathfinder", "The start is walled off from the goal. It reaches only %Ln cell(s).")
                       .counting(search.expanded)};
    for (const CellId goal : maze.endpoints.goals)
        reason.cells.push_back(maze.topology().pointOf(goal));
    return {.verdict = Verdict::Unsolvable, .reason = std::move(reason)};
}

} // namespace

std::span<const Pathfinder> pathfinders()
{
    static const std::array all{withRouteTracing(breadthFirstPathfinder()),
                                withRouteTracing(depthFirstPathfinder()),
                                withRouteTracing(aStarPathfinder())};
    return all;
}

const Pathfinder& shortestPathfinder(Diagonals diagonals)
{
    // Breadth-first search counts moves, which equals cost only while all moves cost the same.
    return withId(pathfinders(), diagonals == Diagonals::Never ? "bfs" : "astar");
}

RouteResult findRoute(const Maze& maze, const Pathfinder& pathfinder, Diagonals diagonals, Recorder& recorder)
{
    const MazeGraph graph(maze, diagonals);
    recorder.begin(graph.cellCount(), {Layer::Marks, Layer::Parents});
    Search search{graph, recorder, maze.endpoints.goals};
    std::ranges::sort(search.sortedGoals);
    RouteResult result;
    if (const auto problems = problemsOf(maze); !problems.empty()) {
        result = {.verdict = Verdict::Invalid, .reason = merged(problems)};
    } else {
        try {
            pathfinder.search(search);
            result = noRoute(search);
        } catch (const GoalReached& reached) {
            result = traceRoute(search, reached.goal, pathfinder.pseudocode.size() - 1);
        }
    }
    result.expanded = search.expanded;
    recorder.finish();
    return result;
}

} // namespace gridwright
