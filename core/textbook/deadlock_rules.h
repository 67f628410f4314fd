#pragma once

#include "core/sokoban/board.h"

#include <span>

// The two simplest deadlock rules, each written to stand alone, so that a class can see what it saves.
// The checker has stronger ones, which lean on each other.
namespace gridwright::textbook {

// The squares in the player's area from which a lone box can reach no goal.
//
// Sound because other boxes only ever take pushes away.
Grid<bool> deadSquaresOf(const Board& board);

// The boxes round `pushed` that can never move again, if one of them is off a goal. Otherwise empty.
//
// Sound because one of them would have to move first, and each has a wall or another of them on both axes.
std::vector<Point> frozenOffGoal(const Board& board, std::span<const Point> boxes, Point pushed);

} // namespace gridwright::textbook
