#pragma once

#include "core/checker/checker.h"

namespace gridwright {

// Looks for a way to finish a pulling game on the reversed `level`. The result's moves are those of that
// game. Throws Cancelled if it is stopped.
CheckResult planPulls(const Board& level, const Board& position, Seconds time, const std::stop_token& stop);

} // namespace gridwright
