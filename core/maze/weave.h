#pragma once

#include "core/maze/maze.h"

// A tunnel takes up the way through the cell that it passes under, along its own line.
namespace gridwright {

// The side whose direction a tunnel under this cell runs in, if there is one: up or right.
std::optional<Port> tunnelUnder(const Topology& topology, const Plane<PortMask>& ports, CellId cell);

// The open ports that must close before this one can open. None on other grids.
std::vector<Wall> obstaclesTo(const Maze& maze, Wall wall);

} // namespace gridwright
