#pragma once

#include "core/sokoban/lurd.h"

namespace gridwright {

// Playing a level backwards: pulling the boxes off the goals, to where they start.

// Boxes and goals change places. The player stays, or steps to the nearest square that is free.
Board reversed(const Board& level);

// The solution that a pulling game on the reversed level amounts to, once it has the boxes back and the
// player can walk to its start.
std::optional<Solution> solutionFromPulls(const Board& level, const Game& pulling);

} // namespace gridwright
