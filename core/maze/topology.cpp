#include "core/maze/topology.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace gridwright {
namespace {

std::unique_ptr<Tiling> tilingOf(const GridSpec& spec)
{
    const auto fits = [](int side) { return side >= 1 && side <= maxMazeSide; };
    if (spec.floors < 1 || spec.floors > maxMazeFloors)
        throw Error(
            phrase("Maze", "A maze has from 1 to %1 floors, not %2.").arg(maxMazeFloors).arg(spec.floors));
    if (!fits(spec.size.width) || !fits(spec.size.height) || spec.size.area() * spec.floors > maxMazeCells) {
        throw Error(phrase("Maze", "A maze cannot be %1. Each side must be from 1 to %2 cells, and the whole "
                                   "at most %3 million.")
                        .arg(sizeText(spec.size) + (spec.floors > 1 ? 'x' + std::to_string(spec.floors) : ""))
                        .arg(maxMazeSide)
                        .arg(static_cast<std::int64_t>(maxMazeCells / 1'000'000)));
    }
    switch (spec.shape) {
    case Shape::Hex:
        return hexTiling(spec.size);
    case Shape::Polar:
        return polarTiling(spec.size);
    case Shape::Triangle:
        if (spec.size.width == 1 && spec.size.height > 2)
            throw Error(phrase("Maze", "A single column of triangles falls apart. Make it at least 2 wide."));
        return triangleTiling(spec.size);
    case Shape::Weave:
        if (spec.floors > 1)
            throw Error(phrase("Maze", "A weave maze has one floor, with tunnels in place of stairs."));
        break;
    case Shape::Square:
        break;
    }
    return squareTiling(spec.size);
}

} // namespace

std::span<const ShapeInfo> shapes()
{
    static const std::array<ShapeInfo, 5> all{{
        {"square", Shape::Square, phrase("Maze", "Square")},
        {"hex", Shape::Hex, phrase("Maze", "Hexagon")},
        {"triangle", Shape::Triangle, phrase("Maze", "Triangle")},
        {"polar", Shape::Polar, phrase("Maze", "Polar")},
        {"weave", Shape::Weave, phrase("Maze", "Weave")},
    }};
    return all;
}

Topology::Topology(GridSpec spec)
    : m_spec(spec),
      m_tiling(tilingOf(spec)),
      m_cellsOnFloor(m_tiling->indexOf({0, m_tiling->rowCount()})),
      m_sideCount(m_tiling->sideCount()),
      m_portCount(static_cast<Port>(m_sideCount + (isWeave() ? 4 : 0) + (spec.floors > 1 ? 2 : 0)))
{
    if (hasSquareCells())
        findStrides();
}

Link Topology::link(CellId cell, Port port) const
{
    const Point point = pointOnFloor(cell);
    const int floor = floorOf(cell);
    if (port < m_sideCount) {
        const auto [neighbour, back] = m_tiling->across(point, port);
        return {cellAt(neighbour, floor), back};
    }
    if (port >= m_portCount)
        return {};
    if (isWeave()) {
        const auto direction = static_cast<Direction>(port - firstTunnel);
        return {cellAt(point + direction + direction, floor), m_backs[port]};
    }
    return port == up() ? Link{cellAt(point, floor + 1), down()} : Link{cellAt(point, floor - 1), up()};
}

Plane<PortMask> Topology::innerSides() const
{
    Plane<PortMask> masks(cellCount(), sides());
    for (int y = 0, rows = m_tiling->rowCount(); y < rowCount(); ++y) {
        const int length = rowLength(y);
        const std::size_t first = indexOf(cellAt({0, y}));
        // Between the ends of a middle row, a rectangle's cells have all their neighbours.
        const bool isMiddle = m_spec.shape != Shape::Polar && y % rows > 0 && y % rows < rows - 1;
        for (int x = 0; x < length; x += isMiddle ? std::max(1, length - 1) : 1) {
            for (Port side = 0; side < m_sideCount; ++side) {
                if (!m_tiling->contains(m_tiling->across({x, y % rows}, side).point))
                    masks[cellId(first + x)] ^= maskOf(side);
            }
        }
    }
    return masks;
}

Point Topology::pointOf(CellId cell) const
{
    return pointOnFloor(cell) + Point{0, floorOf(cell) * m_tiling->rowCount()};
}

CellId Topology::cellAt(Point point) const
{
    const int rows = m_tiling->rowCount();
    return point.y < 0 ? noCell : cellAt({point.x, point.y % rows}, point.y / rows);
}

CellId Topology::cellAt(Point onFloor, int floor) const
{
    if (floor < 0 || floor >= floors() || !m_tiling->contains(onFloor))
        return noCell;
    return cellId(floor * m_cellsOnFloor + m_tiling->indexOf(onFloor));
}

std::vector<int> Topology::coordinatesOf(CellId cell) const
{
    const auto [x, y] = pointOnFloor(cell);
    return floors() == 1 ? std::vector{x, y} : std::vector{x, y, floorOf(cell)};
}

std::string Topology::nameOf(CellId cell, std::string_view separator) const
{
    std::string name;
    for (const int coordinate : coordinatesOf(cell))
        name.append(name.empty() ? "" : separator).append(std::to_string(coordinate));
    return name;
}

int Topology::leastSteps(CellId from, CellId to) const
{
    const Point a = pointOnFloor(from);
    const Point b = pointOnFloor(to);
    if (isWeave())
        return (std::abs(b.x - a.x) + 1) / 2 + (std::abs(b.y - a.y) + 1) / 2;
    return m_tiling->leastSteps(a, b) + std::abs(floorOf(to) - floorOf(from));
}

void Topology::findStrides()
{
    const auto set = [&](int port, Point step, int back) {
        m_strides[port] = static_cast<std::uint32_t>(step.y * size().width + step.x);
        m_backs[port] = static_cast<Port>(back);
    };
    for (int side = 0; side < 4; ++side) {
        const Point step = offset(allDirections[side]);
        set(side, step, side ^ 2);
        set(firstTunnel + side, step + step, firstTunnel + (side ^ 2));
        set(firstCorner + side, step + allDirections[(side + 1) % 4], firstCorner + (side ^ 2));
    }
    if (floors() > 1) {
        set(up(), {0, size().height}, down());
        set(down(), {0, -size().height}, up());
    }
    m_hasStrides = true;
}

} // namespace gridwright
