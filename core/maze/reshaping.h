#pragma once

#include "core/maze/maze.h"

// Changes to a whole square maze. Each keeps its title, author, start and goals, and throws if the result
// would have a size that no maze may have.
namespace gridwright {

// Cut or extended at the right and the bottom. New cells are open floor, and a start or goal that is cut
// off moves to the nearest cell.
Maze resized(const Maze& maze, Size size);

// The start and the goals stay floor.
Maze filledWithWalls(const Maze& maze);
Maze withoutWalls(const Maze& maze);

// W×H thin-walled cells become (2W+1)×(2H+1) tiles.
Maze toTiles(const Maze& thin);

} // namespace gridwright
