#include "core/maze/weave.h"

namespace gridwright {
namespace {

Port tunnelOn(Port side)
{
    return static_cast<Port>(firstTunnel + side);
}

Port facing(Port side)
{
    return static_cast<Port>(side ^ 2U);
}

} // namespace

std::vector<Wall> obstaclesTo(const Maze& maze, Wall wall)
{
    const Topology& topology = maze.topology();
    if (!topology.isWeave() || !topology.link(wall.cell, wall.port))
        return {};
    std::vector<Wall> obstacles;
    const auto consider = [&](CellId cell, Port port) {
        if (cell != noCell && maze.isOpen(cell, port))
            obstacles.push_back({cell, port});
    };
    const auto side = static_cast<Port>(wall.port % 4);
    const CellId next = topology.follow(wall.cell, side).cell;
    consider(next, tunnelOn(facing(side)));
    if (wall.port == side) {
        consider(wall.cell, tunnelOn(side));
        return obstacles;
    }
    consider(next, tunnelOn(side));
    consider(next, side);
    consider(next, facing(side));
    const auto across = static_cast<Port>(side ^ 1U);
    consider(topology.link(next, facing(across)).cell, tunnelOn(across));
    return obstacles;
}

std::optional<Port> tunnelUnder(const Maze& maze, CellId cell)
{
    if (!maze.topology().isWeave())
        return std::nullopt;
    for (const Port along : {portOf(Direction::Up), rightSide}) {
        const Link mouth = maze.topology().link(cell, facing(along));
        if (mouth && maze.isOpen(mouth.cell, tunnelOn(along)))
            return along;
    }
    return std::nullopt;
}

} // namespace gridwright
