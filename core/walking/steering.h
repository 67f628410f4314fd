#pragma once

#include "core/base/vector2.h"
#include "core/maze/maze.h"

#include <functional>

namespace gridwright {

// The passage that runs most nearly this way, on the same floor. Where several do about as well, it is the
// one to the cell with the lowest `lastVisit`, so that four keys can take every passage of any grid.
std::optional<Port> portToward(const Maze& maze, CellId cell, Vector2 way,
                               const std::function<int(CellId)>& lastVisit);

// The ports of a shortest way to a cell that is close by. Empty if there is none: the mouse must not solve
// the maze.
std::vector<Port> shortWayTo(const Maze& maze, CellId from, CellId to);

// What someone in the fog sees from a cell: a few steps of passage on this floor, and the solid tiles beside
// them.
std::vector<CellId> cellsInSight(const Maze& maze, CellId cell);

} // namespace gridwright
