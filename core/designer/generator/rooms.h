#pragma once

#include "core/base/message.h"
#include "core/base/random.h"
#include "core/base/symmetry.h"
#include "core/sokoban/board.h"

namespace gridwright {

// A room is a board with walls and goals but nothing else. Its border is wall, and its floor is all
// connected.

Board randomRoom(Size size, int goals, const Symmetry& symmetry, Random& random);

// The part of a drawing that holds its player, or else its largest enclosed part, with no goals. Empty if
// nothing is enclosed.
std::optional<Board> roomIn(const Board& drawing);
Board withRandomGoals(Board room, int goals, Random& random);

struct Variant {
    Board room;
    Message change;
};

// The room after one small change, which keeps the symmetry of its walls.
Variant variantOf(const Board& room, const Symmetry& symmetry, Random& random);
Variant withGoalMoved(const Board& room, Random& random);

// The square itself, and where the symmetry repeats it.
std::vector<Point> imagesOf(Point point, Size size, const Symmetry& symmetry);

} // namespace gridwright
