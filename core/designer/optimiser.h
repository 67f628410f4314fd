#pragma once

#include "core/checker/checker.h"

namespace gridwright {

struct OptimiseRequest {
    Objective objective = Objective::FewestPushes; // The other count breaks ties.
    Seconds time{10};
    std::stop_token stop = {};
    std::function<void(CheckProgress)> onProgress = {};
    std::function<void(const Solution&)> onBetter = {};
};

// Shortens a solution. However it ends, the result is Solved, has been replayed, and is no worse than
// `solution`. docs/designer.md explains how it works.
CheckResult optimise(const Board& level, const Solution& solution, const OptimiseRequest& request);

} // namespace gridwright
