#pragma once

#include "core/base/verdict.h"
#include "core/sokoban/board.h"

namespace gridwright {

// Every way in which the board is not a legal level. A legal level may still be unsolvable.
std::vector<Finding> problemsOf(const Board& board);

} // namespace gridwright
