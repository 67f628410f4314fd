#pragma once

#include "core/checker/checker.h"

namespace gridwright {

struct QuickRequest {
    std::vector<std::string> worthTrying = {}; // Moves that solved the level before, or one like it.
    Seconds time{10};
    Seconds timeToShorten{1};
    std::stop_token stop = {};
    // Called with the first solution, which may be shortened afterwards.
    std::function<void(const CheckResult&)> onSolved = {};
};

// The check that runs after each edit, on one thread. It gets a verdict as soon as it can, and then shortens
// the solution. On easy levels it proves the fewest pushes.
CheckResult quickCheck(const Board& level, const QuickRequest& request);

} // namespace gridwright
