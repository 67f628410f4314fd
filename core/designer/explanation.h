#pragma once

#include "core/designer/line_search.h"

// Why a level cannot be solved. Each takes a legal level that is proved unsolvable, and throws Cancelled if
// it is stopped.
namespace gridwright {

struct LostBoxes {
    // Even with all other boxes gone, these cannot all be put on goals.
    std::vector<Point> boxes = {};
    bool isMinimal = false; // Whether it is proved that any fewer of them could.

    Message description(std::size_t boxesInLevel) const;
};

// The effort is for each set of boxes that is tried.
LostBoxes lostBoxesOf(const Board& level, const Effort& effort);

struct ClosestPosition {
    Board board = {};
    std::size_t pushes = 0;
    std::size_t boxesOnGoals = 0;
    bool isProved = false; // Whether no position has more.

    Message description() const;
};

ClosestPosition closestPositionOf(const Board& level, const Effort& effort);

} // namespace gridwright
