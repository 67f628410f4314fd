#pragma once

#include "core/graph/maze_graph.h"
#include "core/graph/plane_map.h"

#include <stop_token>

namespace gridwright {

// Runs repeated breadth-first searches on one maze. Each takes time in proportion to the region that it
// reaches.
class RepeatedBfs {
public:
    RepeatedBfs(const MazeGraph& graph, std::stop_token stop);

    // Returns the cells that can be reached, nearest first. Throws Cancelled soon after a stop request.
    const std::vector<CellId>& from(CellId origin);

    // The distance from the last origin, for a cell that was reached.
    int distanceTo(CellId cell) const { return m_distances[cell]; }

    // The first edge of a shortest route from `cell` to the origin. `cell` must not be the origin.
    Edge wayBack(CellId cell) const;

private:
    struct Visitor;

    const MazeGraph& m_graph;
    std::stop_token m_stop;
    Plane<SearchColour> m_colours;
    Plane<int> m_distances;
    std::vector<CellId> m_reached;
};

// The two cells with the longest shortest route between them.
struct Diameter {
    CellId from = noCell;
    CellId to = noCell;
    int moves = -1;
    // False if the search stopped early, which it may in a large maze with many loops.
    bool isProved = true;
};

Diameter diameterOf(const MazeGraph& graph, const std::stop_token& stop);

} // namespace gridwright
