#pragma once

#include "core/base/verdict.h"
#include "core/sokoban/walk.h"

#include <stop_token>

// Searches over straight lines of pushes, for levels of a few boxes. Each board must be enclosed and have one
// player. They throw Cancelled if they are stopped.
namespace gridwright {

// Work is counted in squares looked at, and not timed, so that an answer is the same on every computer. A
// hundred million take about a second.
struct Effort {
    std::int64_t work = 100'000'000;
    std::stop_token stop = {};
};

struct LineSearchResult {
    Verdict verdict = Verdict::Unknown;
    std::vector<Push> steps = {}; // Of single squares.
    int leastTwists = 0;          // No solution has fewer.
};

// A solution has the fewest twists.
LineSearchResult searchFewestTwists(const Board& board, const Effort& effort);

// Any way to put every box on a goal. There may be goals to spare.
LineSearchResult searchAnyWay(const Board& board, const Effort& effort);

// The same by pulling, after which the player must be able to walk to `home`.
LineSearchResult searchPulls(const Board& board, Point home, const Effort& effort);

// The way to the position with the most boxes on goals. The verdict is Unknown if there may be a better one.
LineSearchResult searchClosest(const Board& board, const Effort& effort);

} // namespace gridwright
