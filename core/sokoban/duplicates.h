#pragma once

#include "core/sokoban/collection.h"

#include <stop_token>

namespace gridwright {

// For each level, the index of the first that is the same puzzle, which may be its own. Turning, mirroring,
// decoration, and where the player stands among the squares that it can walk to, make no difference.
std::vector<std::size_t> firstCopies(std::span<const Level> levels, const std::stop_token& stop = {});

} // namespace gridwright
