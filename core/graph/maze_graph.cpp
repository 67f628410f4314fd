#include "core/graph/maze_graph.h"

#include "core/maze/square_topology.h"

namespace gridwright {

PortMask MazeGraph::exits(CellId cell) const
{
    PortMask ports = m_maze->ports()[cell];
    if (m_maze->style() == WallStyle::Tiles) {
        for (Port port = 0; port < maxPorts; ++port) {
            if (!m_maze->passage(cell, port))
                ports &= static_cast<PortMask>(~maskOf(port));
        }
    }
    if (m_diagonals != Diagonals::Never) {
        for (Port corner = 4; corner < maxPorts; ++corner) {
            if (canCrossCorner(cell, corner))
                ports |= maskOf(corner);
        }
    }
    return ports;
}

Edge MazeGraph::edge(CellId cell, Port port) const
{
    const Topology& topology = m_maze->topology();
    if (port < topology.portCount()) {
        const Link link = topology.link(cell, port);
        return {cell, link.cell, link.back, false};
    }
    return {cell, topology.cellAt(topology.pointOf(cell) + squareOffset(port)), static_cast<Port>(port ^ 2U),
            true};
}

bool MazeGraph::canCrossCorner(CellId cell, Port corner) const
{
    const CellId beyond = edge(cell, corner).to;
    if (beyond == noCell || !m_maze->isFloor(beyond))
        return false;
    const auto isWayRound = [&](int first, int second) {
        const Link flank = m_maze->passage(cell, static_cast<Port>(first % 4));
        return flank && m_maze->passage(flank.cell, static_cast<Port>(second % 4));
    };
    if (m_diagonals == Diagonals::Open)
        return isWayRound(corner, corner + 1) && isWayRound(corner + 1, corner);
    return m_diagonals == Diagonals::Always || isWayRound(corner, corner + 1) ||
           isWayRound(corner + 1, corner);
}

} // namespace gridwright
