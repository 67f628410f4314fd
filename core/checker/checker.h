#pragma once

#include "core/base/budget.h"
#include "core/base/verdict.h"
#include "core/sokoban/lurd.h"

#include <functional>

namespace gridwright {

struct CheckProgress {
    std::int64_t nodes = 0;
    Seconds elapsed{};
};

struct CheckRequest {
    Objective objective = Objective::AnySolution;
    Limits limits = {};
    std::stop_token stop = {};
    std::function<void(CheckProgress)> onProgress =
        {}; // Called on the searching thread, many times a second.
};

struct CheckResult {
    Verdict verdict = Verdict::Unknown;
    Solution solution = {};
    Objective proved = Objective::AnySolution; // What the solution is known to be best at.
    Finding reason = {};                       // For every verdict but Solved.
    std::int64_t nodes = 0;
    Seconds elapsed{};
};

// Decides whether a Sokoban level can be solved. Any board is welcome, and a solution is replayed before
// it is returned.
CheckResult checkLevel(const Board& board, const CheckRequest& request = {});

} // namespace gridwright
