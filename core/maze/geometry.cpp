#include "core/maze/geometry.h"

#include <algorithm>

namespace gridwright {

Geometry::Geometry(const Topology& topology)
    : m_topology(topology),
      m_tiling(topology.tiling()),
      m_floorSize{-roundedDown(-m_tiling.extent().x), -roundedDown(-m_tiling.extent().y)},
      m_gap(topology.floors() == 1 ? 0 : std::max({2, m_floorSize.height / 8, m_floorSize.width / 16}))
{
    while (m_columns * m_columns < topology.floors())
        ++m_columns;
}

Size Geometry::extent() const
{
    const int rows = (m_topology.floors() + m_columns - 1) / m_columns;
    return {m_columns * (m_floorSize.width + m_gap) - m_gap, rows * (m_floorSize.height + m_gap)};
}

Point Geometry::originOf(int floor) const
{
    return {floor % m_columns * (m_floorSize.width + m_gap),
            floor / m_columns * (m_floorSize.height + m_gap) + m_gap};
}

std::vector<Vector2> Geometry::sideOf(CellId cell, Port side) const
{
    std::vector<Vector2> line = m_tiling.sideOf(m_topology.pointOnFloor(cell), side);
    for (Vector2& place : line)
        place = placed(cell, place);
    return line;
}

int Geometry::floorUnder(Vector2 place) const
{
    if (m_topology.floors() == 1)
        return 0;
    const int column =
        std::clamp(roundedDown((place.x + m_gap / 2.0) / (m_floorSize.width + m_gap)), 0, m_columns - 1);
    const int row =
        std::clamp(roundedDown((place.y - m_gap / 2.0) / (m_floorSize.height + m_gap)), 0, m_columns);
    return std::min(row * m_columns + column, m_topology.floors() - 1);
}

CellId Geometry::cellUnder(Vector2 place) const
{
    const int floor = floorUnder(place);
    const Point origin = originOf(floor);
    return m_topology.cellAt(m_tiling.pointUnder({place.x - origin.x, place.y - origin.y}), floor);
}

std::vector<CellId> Geometry::cellsIn(Vector2 topLeft, Vector2 bottomRight) const
{
    // Every cell is wide enough to hold one of these samples.
    const int perUnit = m_topology.hasSquareCells() ? 1 : 2;
    const int right = std::min(extent().width * perUnit, roundedDown(bottomRight.x * perUnit));
    const int bottom = std::min(extent().height * perUnit, roundedDown(bottomRight.y * perUnit));
    std::vector<CellId> cells;
    for (int y = std::max(0, roundedDown(topLeft.y * perUnit)); y <= bottom; ++y) {
        for (int x = std::max(0, roundedDown(topLeft.x * perUnit)); x <= right; ++x) {
            if (const CellId cell = cellUnder({(x + 0.5) / perUnit, (y + 0.5) / perUnit}); cell != noCell)
                cells.push_back(cell);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

std::vector<CellId> Geometry::cellsAlong(Vector2 from, Vector2 to) const
{
    const int samples = 1 + std::min(roundedDown((to - from).length() * 8), 8 * maxMazeSide);
    std::vector<CellId> cells;
    bool isOnGrid = false;
    for (int sample = 0; sample <= samples; ++sample) {
        const CellId cell = cellUnder(from + (to - from) * (1.0 * sample / samples));
        if (cell != noCell && isOnGrid)
            appendWalk(cells, cell);
        else if (cell != noCell)
            cells.push_back(cell);
        isOnGrid = cell != noCell;
    }
    return cells;
}

Vector2 Geometry::placed(CellId cell, Vector2 onFloor) const
{
    const Point origin = originOf(m_topology.floorOf(cell));
    return {onFloor.x + origin.x, onFloor.y + origin.y};
}

// A line through a corner skips cells, so it is led round.
void Geometry::appendWalk(std::vector<CellId>& cells, CellId target) const
{
    constexpr int longestDetour = 3;
    for (int step = 0; cells.back() != target; ++step) {
        CellId nearest = target;
        double least = std::numeric_limits<double>::infinity();
        for (Port side = 0; side < m_topology.sideCount() && step < longestDetour; ++side) {
            const Link link = m_topology.link(cells.back(), side);
            if (const double distance = link ? (centreOf(link.cell) - centreOf(target)).length() : least;
                distance < least) {
                least = distance;
                nearest = link.cell;
            }
        }
        cells.push_back(nearest);
    }
}

} // namespace gridwright
