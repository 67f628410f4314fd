#pragma once

#include "core/checker/checker.h"
#include "core/checker/floor.h"

namespace gridwright::checker {

struct SearchOutcome {
    Verdict verdict = Verdict::Unknown;
    std::vector<Push> pushes = {};
    Message reason = {};
    std::int64_t nodes = 0;
};

// Best-first search over single pushes. It drops only positions that are certainly lost, so running out
// of them proves the level unsolvable. With an objective it is A*, and its solution is a best one.
SearchOutcome searchCompletely(const Floor& floor, const CheckRequest& request, const Budget& budget);

} // namespace gridwright::checker
