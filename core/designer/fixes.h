#pragma once

#include "core/checker/checker.h"
#include "core/designer/edits.h"

namespace gridwright {

// One edit that makes a level solvable.
struct Fix : Edit {
    Solution solution = {};
    bool hasFewestPushes = false; // Whether the solution is proved to have the fewest pushes.

    // "17 pushes (fewest)", or "At most 39 pushes".
    Message figures() const;
};

struct FixRequest {
    std::vector<Point> blamed = {}; // Edits near these are tried first.
    std::size_t mostFixes = 12;
    Seconds time{20}; // For finding fixes. Shortening their solutions takes up to a second more for each.
    std::stop_token stop = {};
    std::function<void(double share)> onProgress = {};
    // Called when a fix is found, and again when its solution has been shortened.
    std::function<void(std::size_t index, const Fix&)> onFix = {};
};

// Finds single edits that make the level solvable. Each comes with a solution. At most two are for the same
// box or goal.
std::vector<Fix> suggestFixes(const Board& level, const FixRequest& request);

} // namespace gridwright
