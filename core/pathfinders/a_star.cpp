#include "core/graph/plane_map.h"
#include "core/pathfinders/pathfinder.h"
#include "core/pathfinders/search.h"

#include <boost/graph/astar_search.hpp>

#include <numbers>

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Start, Loop, Take, IfGoal, Improve };

// Fixed point: sums are exact, so equal routes tie and a closed cell is never improved by rounding.
using Cost = std::int64_t;
constexpr Cost straightCost = Cost{1} << 32U;
constexpr auto diagonalCost = static_cast<Cost>(std::numbers::sqrt2 * straightCost);
constexpr Cost unreached = std::numeric_limits<Cost>::max();

Cost leastCost(const MazeGraph& graph, CellId from, CellId to)
{
    const Topology& topology = graph.maze().topology();
    Cost cost = topology.leastSteps(from, to) * straightCost;
    if (graph.diagonals() != Diagonals::Never) {
        const Point apart = topology.pointOf(to) - topology.pointOf(from);
        cost -= std::min(std::abs(apart.x), std::abs(apart.y)) * (2 * straightCost - diagonalCost);
    }
    return cost;
}

Cost estimate(const MazeGraph& graph, CellId cell)
{
    // Among a crowd of goals an estimate costs more than it saves, and 0 is always safe.
    constexpr std::size_t mostGoals = 64;
    if (graph.maze().endpoints.goals.size() > mostGoals)
        return 0;
    Cost least = unreached;
    for (const CellId goal : graph.maze().endpoints.goals)
        least = std::min(least, leastCost(graph, cell, goal));
    // The lowest bits break ties towards the goal. Without them A* floods open ground.
    return least + least / straightCost;
}

bool isClosed(const Search& search, CellId cell)
{
    return search.recorder.mark(cell) == Mark::Visited || search.recorder.mark(cell) == Mark::Current;
}

struct Visitor : boost::default_astar_visitor {
    Search* search;

    void examine_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        // Boost's tree search leaves a cell's outdated entries in its heap.
        if (!isClosed(*search, cell))
            search->expand(cell, Mark::Visited, Line::Take);
    }

    void edge_relaxed(Edge edge, const MazeGraph& /*graph*/) const
    {
        search->addToFrontier(edge, Line::Improve);
    }
};

void run(Search& search)
{
    const MazeGraph& graph = search.graph;
    Plane<Cost> costs(graph.cellCount(), unreached);
    costs[search.start()] = 0;
    search.recorder.setMark(search.start(), Mark::Frontier);
    search.recorder.step(Line::Start);

    // The tree search has no closed set. An endless edge into each closed cell gives it one.
    const auto weight = [&](Edge edge) {
        if (isClosed(search, edge.to))
            return unreached;
        return edge.isDiagonal ? diagonalCost : straightCost;
    };
    // Priorities live in the heap, so the map for them only ever needs the latest.
    Cost priority = 0;
    boost::astar_search_no_init_tree(
        graph, search.start(), [&](CellId cell) { return estimate(graph, cell); }, Visitor{{}, &search},
        boost::dummy_property_map(), boost::ref_property_map<CellId, Cost>(priority), propertyMap(costs),
        boost::make_function_property_map<Edge>(weight), std::less<>(), boost::closed_plus<Cost>(unreached),
        unreached, Cost{0});
    search.moveTo(std::nullopt, Mark::Visited);
    search.recorder.step(Line::Loop);
}

} // namespace

Pathfinder aStarPathfinder()
{
    return {{.id = "astar",
             .name = phrase("Pathfinder", "A*"),
             .summary = phrase("Pathfinder",
                               "Leans towards the goal. Finds a shortest route, often with less work."),
             .pseudocode = {{0, phrase("Pathfinder", "Put the start in the heap")},
                            {0, phrase("Pathfinder", "While the heap is not empty:")},
                            {1, phrase("Pathfinder", "Take the least cost + estimate")},
                            {1, phrase("Pathfinder", "If that is the goal, stop")},
                            {1, phrase("Pathfinder", "Add each improved neighbour")}},
             .legend = {{Mark::Current, phrase("Pathfinder", "Current cell")},
                        {Mark::Frontier, phrase("Pathfinder", "Frontier")},
                        {Mark::Visited, phrase("Pathfinder", "Visited; points to its parent")}}},
            run};
}

} // namespace gridwright
