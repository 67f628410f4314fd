#pragma once

#include "core/base/rectangle.h"
#include "core/maze/isometry.h"
#include "core/maze/maze.h"

namespace gridwright {

// Edits to many cells at once. Each keeps the maze's invariants, and marks its recipe as edited.

using Cells = std::vector<CellId>;

// The cells of one floor whose centres lie in a rectangle of that floor's drawing.
Cells cellsWithin(const Topology& topology, int floor, Vector2 topLeft, Vector2 bottomRight);
// What a fill would cover: cells with the same tile and cost, as far as the walls.
Cells regionAround(const Maze& maze, CellId cell);

void setTiles(Maze& maze, const Cells& cells, Tile tile);
// Adds or removes every wall between two of the cells.
void setInnerWalls(Maze& maze, const Cells& cells, bool arePresent);
// Leaves plain, open floor, with no start or goal.
void clear(Maze& maze, const Cells& cells);

// Copies cells of one floor, with the walls round them and any start or goal. The mazes must have cells of
// the same shape and walls of the same style. Whatever lands off the grid is left out.
void stamp(Maze& target, int floor, const Maze& source, const Cells& cells, const Isometry& isometry);

// These three are for square cells only.
Maze turned(const Maze& maze, Turn turn);
// Crops the void around the edges, and all but one layer of solid tiles.
Maze trimmed(const Maze& maze);
// For a tile maze. It grows by a solid row or column wherever floor touches its edge.
Maze withOuterWalls(const Maze& maze);

} // namespace gridwright
