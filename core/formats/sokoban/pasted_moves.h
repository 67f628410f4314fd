#pragma once

#include "core/sokoban/game.h"

#include <string_view>

namespace gridwright {

// The moves in LURD text that someone has copied: wrapped, run-length encoded, or under a title. Throws if
// there are none.
std::vector<Move> movesIn(std::string_view text);

} // namespace gridwright
