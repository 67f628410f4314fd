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

    Board appliedTo(Board board) const;
    Message description() const;
};

struct FixRequest {
    std::vector<Point> blamed = {}; // Edits near these are tried first.
    std::size_t mostFixes = 12;
    Seconds time{20};
    std::stop_token stop = {};
    std::function<void(double share)> onProgress = {};
    std::function<void(const Fix&)> onFix = {};
};

// Each has been solved, and each is for a different wall, box or goal, or one of two for the same.
std::vector<Fix> suggestFixes(const Board& level, const FixRequest& request);

} // namespace gridwright
