#include "core/programs/route_check.h"

#include "core/pathfinders/pathfinder.h"
#include "core/programs/line_protocol.h"

namespace gridwright {
namespace {

bool areSideBySide(const Topology& topology, CellId from, CellId to)
{
    return std::ranges::any_of(portsIn(topology.sides()),
                               [&](Port side) { return topology.link(from, side).cell == to; });
}

Finding faultOfStep(const Topology& topology, CellId from, CellId to)
{
    Message text = phrase("Program", "The route jumps from %1 to %2, which is not a neighbour.");
    if (from == to)
        text = phrase("Program", "The route names %1 twice in a row.");
    else if (areSideBySide(topology, from, to))
        text = phrase("Program", "The route steps through a wall, from %1 to %2.");
    return {text.arg(tupleOf(topology, from)).arg(tupleOf(topology, to)),
            {topology.pointOf(from), topology.pointOf(to)}};
}

} // namespace

CheckedRoute checkRoute(const Search& search, std::span<const CellId> route)
{
    const Topology& topology = search.graph.topology();
    const auto faultAt = [&](const Message& text, CellId cell) {
        return Finding{text.arg(tupleOf(topology, cell)), {topology.pointOf(cell)}};
    };
    if (route.empty())
        return {{}, {phrase("Program", "The route has no cells.")}};
    if (route.front() != search.start()) {
        return {{},
                faultAt(search.isGoal(route.front())
                            ? phrase("Program", "The route begins at the goal, %1. Reverse it.")
                            : phrase("Program", "The route begins at %1, and not at the start."),
                        route.front())};
    }
    CheckedRoute checked;
    for (std::size_t index = 1; index < route.size(); ++index) {
        const auto edge = edgeBetween(search.graph, route[index - 1], route[index]);
        if (!edge) {
            checked.fault = faultOfStep(topology, route[index - 1], route[index]);
            return checked;
        }
        checked.edges.push_back(*edge);
    }
    if (!search.isGoal(route.back()))
        checked.fault = faultAt(phrase("Program", "The route ends at %1, and not at a goal."), route.back());
    return checked;
}

std::optional<Edge> edgeBetween(const MazeGraph& graph, CellId from, CellId to)
{
    for (const Edge edge : graph.edgesOf(from)) {
        if (edge.to == to)
            return edge;
    }
    return std::nullopt;
}

double leastCostOf(const Search& search)
{
    const Maze& maze = search.graph.maze();
    const Diagonals diagonals = search.graph.diagonals();
    Recorder silent(search.recorder.stopToken());
    return Router(maze, shortestPathfinder(maze, diagonals), {diagonals})
        .find({search.start(), search.goals()}, silent)
        .cost;
}

} // namespace gridwright
