#include "core/model/layout.h"

#include "core/base/polygon.h"
#include "core/maze/weave.h"

namespace gridwright {

Layout::Layout(const Maze& maze)
    : m_maze(maze),
      m_pitch(maze.topology().isWeave() ? 2 : 1),
      m_origin(maze.topology().tiling().centreOf({}))
{
}

QVector3D Layout::positionOf(CellId cell) const
{
    const Topology& topology = m_maze.topology();
    return placed(topology.tiling().centreOf(topology.pointOnFloor(cell)), topology.floorOf(cell));
}

QVector3D Layout::surfaceOf(CellId cell) const
{
    return positionOf(cell) + QVector3D(0, tunnelUnder(m_maze, cell) ? static_cast<float>(bridgeRise) : 0, 0);
}

CellId Layout::cellUnder(QVector3D position, int floor) const
{
    const Topology& topology = m_maze.topology();
    const Vector2 place = Vector2{position.x(), position.z()} * (1 / m_pitch) + m_origin;
    return topology.cellAt(topology.tiling().pointUnder(place), floor);
}

std::vector<QVector3D> Layout::wayBetween(CellId from, CellId to) const
{
    std::vector middles{surfaceOf(from), surfaceOf(to)};
    const Topology& topology = m_maze.topology();
    // Between rings, a straight line would cut the end of a wall.
    for (Port side = 0; side < topology.sideCount() && topology.spec().shape == Shape::Polar; ++side) {
        if (topology.link(from, side).cell == to) {
            const Polyline doorway = topology.tiling().sideOf(topology.pointOnFloor(from), side);
            middles.insert(middles.begin() + 1,
                           placed(pointAlong(doorway, lengthOf(doorway) / 2), topology.floorOf(from)));
        }
    }
    if (!topology.isWeave())
        return middles;
    const QVector3D run = positionOf(to) - positionOf(from);
    if (const bool isTunnel = run.length() > 1.5 * m_pitch; isTunnel)
        middles.insert(middles.begin() + 1,
                       positionOf(from) + run / 2 - QVector3D(0, static_cast<float>(bridgeRise), 0));

    // Each cell is level for half a unit from its middle, and a ramp joins it to the next.
    const QVector3D level = run.normalized() / 2;
    std::vector way{middles.front()};
    for (std::size_t at = 1; at < middles.size(); ++at)
        way.insert(way.end(), {middles[at - 1] + level, middles[at] - level, middles[at]});
    return way;
}

QVector3D Layout::placed(Vector2 onDrawing, int floor) const
{
    const Vector2 place = (onDrawing - m_origin) * m_pitch;
    return {static_cast<float>(place.x), static_cast<float>(floor), static_cast<float>(place.y)};
}

} // namespace gridwright
