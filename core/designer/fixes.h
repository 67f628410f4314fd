#pragma once

#include "core/checker/checker.h"

namespace gridwright {

// One edit that makes a level solvable.
struct Fix {
    enum class Kind : std::uint8_t { RemoveWall, MoveBox, MoveGoal };

    Kind kind = Kind::RemoveWall;
    Point from = {};
    Point to = {}; // For a wall, the same as `from`.
    Solution solution = {};
    bool hasFewestPushes = false; // Whether that is proved of the solution.

    Board appliedTo(Board board) const;
    Message description() const;
    // "17 pushes (fewest)", or "At most 39 pushes".
    Message figures() const;
};

struct FixRequest {
    std::vector<Point> blamed = {}; // Edits near these are tried first.
    std::size_t mostFixes = 12;
    Seconds time{20}; // For finding them. SolutionOptimiser takes up to a second more for each.
    std::stop_token stop = {};
    std::function<void(double share)> onProgress = {};
    // With each fix as it is found, and again once its solution has been shortened.
    std::function<void(std::size_t index, const Fix&)> onFix = {};
};

// Each has been solved, and each is for a different wall, box or goal, or one of two for the same.
std::vector<Fix> suggestFixes(const Board& level, const FixRequest& request);

} // namespace gridwright
