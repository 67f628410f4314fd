#pragma once

#include "core/base/verdict.h"
#include "core/sokoban/board.h"

namespace gridwright {

// What a person would call outside even though the wall has a hole. A square in or behind the hole sees
// the edge along one axis only.
Grid<bool> plainlyOutside(const Board& board);

// Every way in which the board is not a legal level. A legal level may still be unsolvable.
std::vector<Finding> problemsOf(const Board& board);

} // namespace gridwright
