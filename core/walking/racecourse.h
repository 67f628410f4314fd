#pragma once

#include "core/pathfinders/pathfinder.h"

namespace gridwright {

// Two cells that are the same number of moves from the nearest goal: far from it, and far from each other.
// They are one cell if the maze has no such pair. Throws if no cell leads to a goal.
std::array<CellId, 2> fairStartsIn(const Maze& maze, const std::stop_token& stop);

// What an algorithm does with one tick of its clock in a race.
struct RacerTurn {
    CellId cell;
    bool isStep; // It walks there. Otherwise it stays, and only looks at the cell.
};

// One that feels its way along walks as it searches. Any other first searches from where it stands, and then
// walks the route that it has found. They end on a goal, unless the algorithm fails. Throws if it does not
// suit the maze.
std::vector<RacerTurn> turnsOf(const Maze& maze, const Pathfinder& pathfinder, CellId start,
                               const std::stop_token& stop);

// Empty if the cells are not joined by a passage.
std::optional<Port> portBetween(const Maze& maze, CellId from, CellId to);

} // namespace gridwright
