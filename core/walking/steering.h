#pragma once

#include "core/base/vector2.h"
#include "core/maze/maze.h"

#include <functional>

namespace gridwright {

// The passage on the same floor whose direction is closest to `way`. Near-ties go to the cell with the lowest
// `lastVisit`, so that four keys can reach every passage of any grid.
std::optional<Port> portToward(const Maze& maze, CellId cell, Vector2 way,
                               const std::function<int(CellId)>& lastVisit);

// The ports of a shortest route to a nearby cell. Empty for a distant cell, so that a click cannot solve the
// maze.
std::vector<Port> shortWayTo(const Maze& maze, CellId from, CellId to);

// The cells visible from a cell in fog: a few steps of passage on this floor, and the solid tiles beside
// them.
std::vector<CellId> cellsInSight(const Maze& maze, CellId cell);

} // namespace gridwright
