#include "core/graph/repeated_bfs.h"

#include "core/base/error.h"

#include <boost/graph/breadth_first_search.hpp>

namespace gridwright {

struct RepeatedBfs::Visitor : boost::default_bfs_visitor {
    RepeatedBfs* sweep;

    void discover_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        if (sweep->m_stop.stop_requested())
            throw Cancelled();
        sweep->m_reached.push_back(cell);
    }
    void tree_edge(Edge edge, const MazeGraph& /*graph*/) const
    {
        sweep->m_distances[edge.to] = sweep->m_distances[edge.from] + 1;
    }
};

RepeatedBfs::RepeatedBfs(const MazeGraph& graph, std::stop_token stop)
    : m_graph(graph), m_stop(std::move(stop)), m_colours(graph.cellCount()), m_distances(graph.cellCount())
{
}

const std::vector<CellId>& RepeatedBfs::from(CellId origin)
{
    for (const CellId cell : m_reached)
        m_colours[cell] = SearchColour::White;
    m_reached.clear();
    m_distances[origin] = 0;
    boost::queue<CellId> queue;
    boost::breadth_first_visit(m_graph, origin, queue, Visitor{{}, this}, propertyMap(m_colours));
    return m_reached;
}

Edge RepeatedBfs::wayBack(CellId cell) const
{
    return *std::ranges::find_if(m_graph.edgesOf(cell),
                                 [&](Edge edge) { return m_distances[edge.to] < m_distances[cell]; });
}

namespace {

// A flood from one cell bounds how far every other can be from anywhere (Takes and Kosters, 2011). Floods
// alternate between the cell that may be the most remote and the one that may be the most central.
void searchRegion(RepeatedBfs& sweep, const std::vector<CellId>& region, Diameter& best,
                  std::int64_t& allowance)
{
    struct Bounds {
        CellId cell;
        int least = 0;
        int most = std::numeric_limits<int>::max();
    };
    std::vector<Bounds> bounds;
    bounds.reserve(region.size());
    for (const CellId cell : region)
        bounds.push_back({cell});
    for (bool seeksRemote = true;; seeksRemote = !seeksRemote) {
        const Bounds remotest = std::ranges::max(bounds, {}, &Bounds::most);
        if (remotest.most <= best.moves)
            return;
        allowance -= std::ssize(region);
        if (allowance < 0) {
            best.isProved = false;
            return;
        }
        const auto centrality = [](const Bounds& each) {
            return std::pair(each.least == each.most, each.least);
        };
        const CellId origin = seeksRemote ? remotest.cell : std::ranges::min(bounds, {}, centrality).cell;
        const CellId furthest = sweep.from(origin).back();
        const int reach = sweep.distanceTo(furthest);
        if (reach > best.moves)
            best = {origin, furthest, reach, best.isProved};
        for (Bounds& each : bounds) {
            const int distance = sweep.distanceTo(each.cell);
            each.least = std::max({each.least, distance, reach - distance});
            each.most = std::min(each.most, reach + distance);
        }
    }
}

} // namespace

Diameter diameterOf(const MazeGraph& graph, const std::stop_token& stop)
{
    RepeatedBfs sweep(graph, stop);
    std::vector<bool> isSeen(graph.cellCount());
    std::int64_t allowance = 50'000'000; // Cells to flood.
    Diameter best;
    for (const CellId cell : graph.topology().cells()) {
        if (isSeen[indexOf(cell)] || !graph.maze().isFloor(cell))
            continue;
        std::size_t passageEnds = 0;
        const std::vector<CellId>& first = sweep.from(cell);
        for (const CellId reached : first) {
            isSeen[indexOf(reached)] = true;
            passageEnds += out_degree(reached, graph);
        }
        // In a tree, whatever lies furthest from any cell is one end of the longest route.
        const CellId from = first.back();
        const std::vector<CellId>& region = sweep.from(from);
        if (sweep.distanceTo(region.back()) > best.moves)
            best = {from, region.back(), sweep.distanceTo(region.back()), best.isProved};
        if (passageEnds / 2 >= region.size())
            searchRegion(sweep, std::vector(region), best, allowance);
    }
    if (best.from > best.to)
        std::swap(best.from, best.to);
    return best;
}

} // namespace gridwright
