#pragma once

#include "core/sokoban/board.h"

namespace gridwright {

// A shortest walk that pushes nothing, if there is one.
std::optional<std::vector<Direction>> shortestWalk(const Board& board, Point from, Point to);

} // namespace gridwright
