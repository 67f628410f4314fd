#pragma once

#include "core/sokoban/walk.h"

#include <stop_token>

namespace gridwright {

// The hardest starting position found for a room. Difficulty is counted in twists: one for each straight line
// of pushes, however long, and one more for each change of box.

struct HardestStart {
    Board level = {}; // Empty unless enough boxes could be pulled off the goals.
    std::vector<Push> solution = {};
    int twists = 0;     // No solution has fewer.
    int loneTwists = 0; // What the boxes would need if they were never in each other's way.
    std::int64_t positions = 0;

    bool isLevel() const { return twists > 0; }
};

// Searches backwards from the room's solved position for the start that needs the most twists, up to
// `enough`. Throws Cancelled if it is stopped.
HardestStart findHardestStart(const Board& room, int boxesOnGoals, int enough, const std::stop_token& stop);

} // namespace gridwright
