#pragma once

#include "core/pathfinders/pathfinder.h"

namespace gridwright {

// Two cells that are the same number of moves from the nearest goal: far from it, and far from each other.
// They are one cell if the maze has no such pair. Throws if no cell leads to a goal.
std::array<CellId, 2> fairStartsIn(const Maze& maze, const std::stop_token& stop);

// What an algorithm does in one tick of a race.
struct RacerTurn {
    CellId cell;
    bool isStep; // True if it walks to the cell, false if it only examines it.
};

// The turns that a pathfinder takes in a race. One that works by walking, such as the wall follower, moves as
// it searches. Any other searches from its start, and then walks the route. The turns end on a goal unless
// the algorithm fails. Throws if the pathfinder does not suit the maze.
std::vector<RacerTurn> turnsOf(const Maze& maze, const Pathfinder& pathfinder, CellId start,
                               const std::stop_token& stop);

// Empty if the cells are not joined by a passage.
std::optional<Port> portBetween(const Maze& maze, CellId from, CellId to);

} // namespace gridwright
