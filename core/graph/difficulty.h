#pragma once

#include "core/maze/maze.h"

#include <algorithm>
#include <stop_token>

namespace gridwright {

struct MazeBand {
    std::string_view id;
    Message name;
    int least;   // The difficulty at which it begins.
    int typical; // What a maze of this band is generated to.
};

// From easy to hard.
std::span<const MazeBand> mazeBands();
const MazeBand& mazeBandOf(int difficulty);

// How much of a maze a person with a pencil draws through. A simulated solver mostly takes the turning
// towards the goal, backs out of dead ends, and never crosses its own line. That needs no more than a graph
// with places, so it works on every grid and with loops.
struct MazeDifficulty {
    int cells = 0;                  // The mean number that the solver enters. This is the difficulty.
    int moves = 0;                  // Of the shortest route.
    std::vector<CellId> lures = {}; // The cells that it enters at least every other time.
};

// Always the same for one maze. Empty if no goal can be reached. Throws Cancelled soon after a stop request.
std::optional<MazeDifficulty> difficultyOf(const Maze& maze, const std::stop_token& stop = {});

// Within a tenth, or within one.
inline bool isNearDifficulty(int difficulty, int target)
{
    return 10 * std::abs(difficulty - target) <= std::max(target, 10);
}

// "Difficulty 412 (hard)"
Message difficultyText(int difficulty);

} // namespace gridwright
