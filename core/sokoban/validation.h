#pragma once

#include "core/base/verdict.h"
#include "core/sokoban/board.h"

namespace gridwright {

// The squares that look like the outside even if the wall has a hole. Squares in or behind the hole are
// excluded, because they have a clear line to the edge along one axis only.
Grid<bool> plainlyOutside(const Board& board);

// Every way in which the board is not a legal level. A legal level may still be unsolvable.
std::vector<Finding> problemsOf(const Board& board);

} // namespace gridwright
