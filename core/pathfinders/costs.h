#pragma once

#include "core/graph/maze_graph.h"

#include <numbers>

namespace gridwright {

// Fixed point: sums are exact, so equal routes tie and a closed cell is never improved by rounding.
using Cost = std::int64_t;
inline constexpr Cost straightCost = Cost{1} << 32U;
inline constexpr auto diagonalCost = static_cast<Cost>(std::numbers::sqrt2 * straightCost);
inline constexpr Cost unreached = std::numeric_limits<Cost>::max();

inline double inMoves(Cost cost)
{
    return static_cast<double>(cost) / straightCost;
}

inline Cost costOf(const MazeGraph& graph, Edge edge)
{
    return graph.maze().costOf(edge.to) * (edge.isDiagonal() ? diagonalCost : straightCost);
}

// The lowest known cost of each cell. reset() clears only the cells that the last search touched.
class CostTable {
public:
    void reset(std::size_t cellCount)
    {
        if (m_costs.size() == 0)
            m_costs.assign(cellCount, unreached);
        for (const CellId cell : m_touched)
            m_costs[cell] = unreached;
        m_touched.clear();
    }

    Cost operator[](CellId cell) const { return m_costs[cell]; }

    // Stores the cost and returns true if it is lower than the known one.
    bool lower(CellId cell, Cost cost)
    {
        if (cost >= m_costs[cell])
            return false;
        if (std::exchange(m_costs[cell], cost) == unreached)
            m_touched.push_back(cell);
        return true;
    }

private:
    Plane<Cost> m_costs;
    std::vector<CellId> m_touched;
};

} // namespace gridwright
