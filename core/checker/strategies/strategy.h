#pragma once

#include "core/checker/guides/guides.h"

namespace gridwright::checker::ENGINE {

// A way of attacking a level that can be put down and taken up again.
class Strategy {
public:
    struct Result {
        std::optional<Path> solution = {};
        std::optional<std::int64_t> provedAfter = {}; // Unsolvable, after so many positions.
        bool givesUp = false;

        bool isFinal() const { return solution || provedAfter || givesUp; }
    };

    virtual ~Strategy() = default;

    // Does a little work: about one position's worth.
    virtual Result step() = 0;
};

// Single pushes from the start, and pulls from the goals. It is the only source of "unsolvable" after the
// first look, and of solutions that are proved best.
std::unique_ptr<Strategy> completeStrategy(Puzzle& puzzle, Objective objective);

// Tries one seed after another, each for a little longer. A search that has gone astray seldom comes back,
// and what it learned of deadlocks outlives it.
std::unique_ptr<Strategy>
restartingStrategy(std::function<std::unique_ptr<Strategy>(std::uint64_t seed)> make);

// A scout searches from one end, and a follower from the other end heads for the best that it has found.
struct Pursuit {
    Way scoutsWay;
    std::unique_ptr<Guide> scout;
    std::function<std::unique_ptr<Guide>(const Path& scouted)> follower;
    bool isFollowerIndependent = false; // It ignores what was scouted, and so need never start again.
};
std::unique_ptr<Strategy> pursuitStrategy(Puzzle& puzzle, Pursuit pursuit);

} // namespace gridwright::checker::ENGINE
