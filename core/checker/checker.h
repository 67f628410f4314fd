#pragma once

#include "core/base/budget.h"
#include "core/base/verdict.h"
#include "core/checker/strategy_info.h"
#include "core/sokoban/lurd.h"

#include <functional>
#include <memory>

namespace gridwright {

struct CheckProgress {
    std::int64_t nodes = 0;
    Seconds elapsed{};
};

// One position that the search has tried.
struct SearchSample {
    Message strategy = {};
    std::vector<Point> boxes = {};
    Point player = {};
    Finding deadlock = {}; // Why the position was pruned, if it was.
    std::shared_ptr<const std::vector<Point>> deadSquares = {};
    std::shared_ptr<const std::vector<Point>> packingOrder = {}; // Null unless the strategy follows one.
    CheckProgress progress = {};
    std::int64_t givenUp = 0; // How many positions its thread has pruned so far.
};

// Options for checkLevel(). The callbacks run on the search threads, but never two at once.
struct CheckRequest {
    Objective objective = Objective::AnySolution;
    Limits limits = {};
    int threads = 1; // With one, the same level always gives the same answer. 0 takes every core.
    const StrategyInfo* only = nullptr; // One of strategies(), to run it alone.
    std::stop_token stop = {};
    std::function<void(CheckProgress)> onProgress = {}; // Called many times a second.
    std::function<void(SearchSample)> onSample = {}; // Called for every position at first, then less often.
};

struct CheckResult {
    Verdict verdict = Verdict::Unknown;
    Solution solution = {};
    Objective proved = Objective::AnySolution; // What the solution is proved optimal for.
    Finding reason = {};                       // For every verdict but Solved.
    const StrategyInfo* strategy = nullptr;    // The one that decided. Null if no search was needed.
    std::int64_t nodes = 0;
    Seconds elapsed{};
};

// Decides whether a Sokoban level can be solved. It accepts any board, and reports an illegal one as Invalid.
// A solution is replayed before it is returned. docs/checker.md explains the method.
CheckResult checkLevel(const Board& board, const CheckRequest& request = {});

// How many threads a check may use.
int threadCountFor(const CheckRequest& request);

} // namespace gridwright
