#pragma once

#include "core/base/grid.h"
#include "core/maze/maze.h"

// Changes to a whole maze. Each keeps its title, author, start and goals, and throws if the resulting grid is
// not allowed.
namespace gridwright {

// Cut or extended at the right, the bottom and the top floor. New cells are open floor, and a start or goal
// that is cut off moves to the nearest cell. Cells of another shape start without walls. A wall of tiles
// round the maze moves with the edge.
Maze regridded(const Maze& maze, GridSpec spec);

// The start and the goals stay floor.
Maze filledWithWalls(const Maze& maze);
// Stairs stay.
Maze withoutWalls(const Maze& maze);

// W×H thin-walled squares become (2W+1)×(2H+1) tiles. Throws for any other grid.
Maze toTiles(const Maze& thin);

// The same, and then solid at the right and the bottom up to `size`.
Maze toTiles(const Maze& thin, Size size);

// Floor only where a Moving AI map has water, and without endpoints.
Maze waterOf(const Maze& map);

// Floor where the stencil is set, once it has been fitted into the middle of each floor, and void elsewhere.
// Throws if no floor is left.
Plane<Tile> maskFrom(const Topology& topology, const Grid<bool>& stencil);

// Without inner walls, in the shape of the mask, and with its endpoints at the corners.
Maze shapedBy(const Maze& maze, const Plane<Tile>& mask);

} // namespace gridwright
