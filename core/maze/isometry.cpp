#include "core/maze/isometry.h"

#include <algorithm>
#include <numbers>

namespace gridwright {

Isometry Isometry::of(Turn turn)
{
    const auto imageOf = [&](Direction direction) {
        const Point image = gridwright::offset(turn.of(direction));
        return Vector2{1.0 * image.x, 1.0 * image.y};
    };
    return {imageOf(Direction::Right), imageOf(Direction::Down)};
}

Isometry Isometry::rotation(double radians)
{
    return {{std::cos(radians), std::sin(radians)}, {-std::sin(radians), std::cos(radians)}};
}

Isometry Isometry::followedBy(const Isometry& next) const
{
    return {next(xAxis) - next.offset, next(yAxis) - next.offset, next(offset)};
}

Isometry Isometry::taking(Vector2 from, Vector2 to) const
{
    return {xAxis, yAxis, offset + to - (*this)(from)};
}

Vector2 pivotNear(const Topology& topology, Vector2 place)
{
    const Tiling& tiling = topology.tiling();
    if (topology.spec().shape == Shape::Polar)
        return tiling.extent() * 0.5;
    // The nudge makes a place on the line between two cells always choose the same one.
    const Point cell = tiling.pointUnder(place + Vector2{1e-6, 1e-6});
    if (topology.spec().shape != Shape::Triangle)
        return tiling.centreOf(cell);
    return std::ranges::min(
        {tiling.sideOf(cell, 0).front(), tiling.sideOf(cell, 1).front(), tiling.sideOf(cell, 2).front()}, {},
        [&](Vector2 corner) { return (corner - place).length(); });
}

double leastRotation(const Topology& topology)
{
    return std::numbers::pi / (topology.hasSquareCells() ? 2 : 3);
}

Vector2 middleOf(const Topology& topology)
{
    const Vector2 middle = topology.tiling().extent() * 0.5;
    return topology.hasSquareCells() ? middle : pivotNear(topology, middle);
}

bool suits(const Topology& topology, Turn turn)
{
    return turn.quarters % 2 == 0 ||
           (topology.hasSquareCells() && turn.of(topology.size()) == topology.size());
}

CellId imageOf(const Topology& from, CellId cell, const Isometry& isometry, const Topology& to, int floor)
{
    return to.cellAt(to.tiling().pointUnder(isometry(from.tiling().centreOf(from.pointOnFloor(cell)))),
                     floor);
}

std::optional<Port> portBetween(const Topology& topology, CellId from, CellId to)
{
    for (Port port = 0; port < topology.portCount() && from != noCell && to != noCell; ++port) {
        if (topology.link(from, port).cell == to)
            return port;
    }
    return std::nullopt;
}

} // namespace gridwright
