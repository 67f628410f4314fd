#pragma once

#include "core/maze/maze.h"

// A tunnel excludes any passage in the same direction through the cell above it.
namespace gridwright {

// The open ports that must close before this one can open. None on other grids.
std::vector<Wall> obstaclesTo(const Maze& maze, Wall wall);

// The direction that a tunnel under this cell runs in, if there is one: up or right.
std::optional<Port> tunnelUnder(const Maze& maze, CellId cell);

} // namespace gridwright
