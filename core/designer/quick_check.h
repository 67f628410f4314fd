#pragma once

#include "core/checker/checker.h"

namespace gridwright {

struct QuickRequest {
    std::vector<std::string> worthTrying = {}; // Moves that solved the level before, or one like it.
    Seconds time{10};
    Seconds timeToShorten{1};
    std::stop_token stop = {};
    std::function<void(const CheckResult&)> onSolved =
        {}; // With the first solution, which may yet be shortened.
};

// A verdict as soon as possible, on one thread, and then a short solution: the fewest pushes where that is
// easy.
CheckResult quickCheck(const Board& level, const QuickRequest& request);

} // namespace gridwright
