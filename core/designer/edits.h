#pragma once

#include "core/base/message.h"
#include "core/sokoban/editing.h"

namespace gridwright {

// One small change to a level.
struct Edit {
    enum class Kind : std::uint8_t {
        RemoveWall,
        MoveBox,
        MoveGoal,
        AddWall,
        MovePlayer,
        AddBoxOnGoal,
        RemoveBoxOnGoal
    };

    Kind kind = Kind::RemoveWall;
    Point from = {};
    Point to = {}; // The same as `from`, unless something moves.

    // Where an outer wall goes, another is built behind it, and the board may grow.
    GrowingBoard appliedTo(const Board& board) const;
    Message description() const;

    friend auto operator<=>(const Edit&, const Edit&) = default;
};

// Every edit of one square that the player can reach or touch, and every move of a box or a goal by one
// square. The player moves only to the other side of a box. The level must be legal.
std::vector<Edit> smallEditsOf(const Board& level);

// Every longer move of one box or goal, the shortest first, up to 2,000 of them.
std::vector<Edit> longMovesOf(const Board& level);

} // namespace gridwright
