#pragma once

#include "core/graph/maze_graph.h"
#include "core/graph/plane_map.h"

#include <stop_token>

namespace gridwright {

// Breadth-first floods of a maze, one after another. Each costs only as much as the region that it covers.
class Sweep {
public:
    Sweep(const MazeGraph& graph, std::stop_token stop);

    // Returns the cells that can be reached, nearest first. Throws Cancelled soon after a stop request.
    const std::vector<CellId>& from(CellId origin);

    // For the cells of the last flood.
    int distanceTo(CellId cell) const { return m_distances[cell]; }

    // The first edge of a shortest way from a cell back to the origin, which it must not be.
    Edge wayBack(CellId cell) const;

private:
    struct Visitor;

    const MazeGraph& m_graph;
    std::stop_token m_stop;
    Plane<SearchColour> m_colours;
    Plane<int> m_distances;
    std::vector<CellId> m_reached;
};

// Two cells that are as far apart as any, by the shortest route between them.
struct Diameter {
    CellId from = noCell;
    CellId to = noCell;
    int moves = -1;
    bool isProved =
        true; // With many loops in a large maze, the search may stop at the best that it has found.
};

Diameter diameterOf(const MazeGraph& graph, const std::stop_token& stop);

} // namespace gridwright
