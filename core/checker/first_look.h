#pragma once

#include "core/base/verdict.h"
#include "core/checker/floor.h"

namespace gridwright::checker {

// A proof that the level is unsolvable which needs no search, and so can point at squares.
std::optional<Finding> findObstacleAtFirstLook(const Board& board, const Floor& floor);

} // namespace gridwright::checker
