#pragma once

#include "core/maze/maze.h"

// A tunnel takes up the way through the cell that it passes under, along its own line.
namespace gridwright {

// The open ports that must close before this one can open. None on other grids.
std::vector<Wall> obstaclesTo(const Maze& maze, Wall wall);

} // namespace gridwright
