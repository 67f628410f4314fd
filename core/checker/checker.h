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
    Finding deadlock = {}; // Why it was given up, if it was.
    std::shared_ptr<const std::vector<Point>> deadSquares = {};
    std::shared_ptr<const std::vector<Point>> packingOrder = {}; // Null unless the strategy follows one.
    CheckProgress progress = {};
};

// The callbacks come from the searching threads, but never two at once.
struct CheckRequest {
    Objective objective = Objective::AnySolution;
    Limits limits = {};
    int threads = 1; // With one, the same level always gives the same answer. 0 takes every core.
    const StrategyInfo* only = nullptr; // One of strategies(), to run it alone.
    std::stop_token stop = {};
    std::function<void(CheckProgress)> onProgress = {}; // Many times a second.
    std::function<void(SearchSample)> onSample = {};    // Every position at first, then ever fewer.
};

struct CheckResult {
    Verdict verdict = Verdict::Unknown;
    Solution solution = {};
    Objective proved = Objective::AnySolution; // What the solution is known to be best at.
    Finding reason = {};                       // For every verdict but Solved.
    const StrategyInfo* strategy = nullptr;    // The one that decided, unless a first look did.
    std::int64_t nodes = 0;
    Seconds elapsed{};
};

// Decides whether a Sokoban level can be solved. Any board is welcome, and a solution is replayed before
// it is returned. docs/checker.md explains how it works.
CheckResult checkLevel(const Board& board, const CheckRequest& request = {});

} // namespace gridwright
