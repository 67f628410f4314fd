#pragma once

#include "core/sokoban/lurd.h"

namespace gridwright {

// A shortest walk that pushes nothing, if there is one.
std::optional<std::vector<Direction>> shortestWalk(const Board& board, Point from, Point to);

struct Push {
    Point box;
    Direction direction;
};

// Adds shortest walks between the pushes, as far as the first win. Empty unless the result replays.
std::optional<Solution> solutionFromPushes(const Board& board, const std::vector<Push>& pushes);

} // namespace gridwright
