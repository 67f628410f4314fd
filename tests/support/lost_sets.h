#pragma once

#include "core/sokoban/board.h"

namespace gridwright::test {

// Tries every push, with only these boxes, and prunes only dead squares. It shares no code with the checker.
bool canAllReachGoals(const Board& level, const std::vector<Point>& boxes);

} // namespace gridwright::test
