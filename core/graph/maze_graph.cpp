#include "core/graph/maze_graph.h"

#include "core/base/error.h"

#include <numbers>

namespace gridwright {

MazeGraph::MazeGraph(const Maze& maze, Diagonals diagonals)
    : m_maze(maze), m_topology(maze.topology()), m_diagonals(diagonals)
{
    if (diagonals != Diagonals::Never && m_topology.spec().shape != Shape::Square)
        throw Error(phrase("Diagonals", "Only a square grid has diagonal moves."));
    if (diagonals != Diagonals::Never || maze.style() == WallStyle::Tiles)
        m_exits.assign(cellCount(), unread);
}

double MazeGraph::costOf(Edge edge) const
{
    return m_maze.costOf(edge.to) * (edge.isDiagonal() ? std::numbers::sqrt2 : 1);
}

ExitMask MazeGraph::readExits(CellId cell) const
{
    if (!m_maze.isFloor(cell))
        return 0;
    unsigned exits = 0;
    for (const Port port : portsIn(m_maze.ports()[cell]))
        exits |= m_maze.passage(cell, port) ? 1U << port : 0;
    for (int side = 0; side < 4 && m_diagonals != Diagonals::Never; ++side)
        exits |= canCrossCorner(cell, side) ? 1U << (firstCorner + side) : 0;
    return static_cast<ExitMask>(exits);
}

bool MazeGraph::canCrossCorner(CellId cell, int side) const
{
    const auto first = static_cast<Port>(side);
    const auto second = static_cast<Port>((side + 1) % 4);
    if (m_diagonals == Diagonals::Always) {
        const Link flank = m_topology.link(cell, first);
        const Link beyond = flank ? m_topology.link(flank.cell, second) : Link();
        return beyond && m_maze.isFloor(beyond.cell);
    }
    const auto isWayRound = [&](Port out, Port onwards) {
        const Link flank = m_maze.passage(cell, out);
        return flank && m_maze.passage(flank.cell, onwards);
    };
    return m_diagonals == Diagonals::Open ? isWayRound(first, second) && isWayRound(second, first)
                                          : isWayRound(first, second) || isWayRound(second, first);
}

} // namespace gridwright
