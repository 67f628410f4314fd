#pragma once

#include "core/base/random.h"
#include "core/sokoban/lurd.h"

namespace gridwright::test {

// Small enough for a position to fit one word. About half of them can be solved.
Board randomLevel(Random& random);

// Breadth-first over single moves with no pruning at all. -1 for unsolvable.
int fewestByBruteForce(const Board& level, Objective objective);

} // namespace gridwright::test
