#pragma once

#include "core/checker/evaluators/evaluators.h"

namespace gridwright::checker::ENGINE {

// A search that runs in small steps, so that one thread can interleave several.
class Strategy {
public:
    struct Result {
        std::optional<Path> solution = {};
        std::optional<std::int64_t> provedAfter = {}; // Proved unsolvable, after this many positions.
        bool givesUp = false;

        bool isFinal() const { return solution || provedAfter || givesUp; }
    };

    virtual ~Strategy() = default;

    // Expands about one position.
    virtual Result step() = 0;
};

// Searches single pushes from the start and single pulls from the goals. No other strategy can prove a level
// unsolvable or a solution optimal.
std::unique_ptr<Strategy> completeStrategy(SearchContext& context, Objective objective);

// Restarts a strategy with one seed after another, each time with a larger work limit. A search seldom
// recovers from a bad early choice, and the deadlocks that it learned are kept across restarts.
std::unique_ptr<Strategy>
restartingStrategy(std::function<std::unique_ptr<Strategy>(std::uint64_t seed)> make);

// Describes two feature searches in opposite directions. The planner searches from one end. The follower
// searches from the other, with an evaluator made from the planner's best path.
struct BidirectionalSpec {
    Way plannerWay;
    std::unique_ptr<Evaluator> planner;
    std::function<std::unique_ptr<Evaluator>(const Path& bestPath)> follower;
    bool isFollowerIndependent = false; // The follower ignores that path, so it never restarts.
};
std::unique_ptr<Strategy> bidirectionalStrategy(SearchContext& context, BidirectionalSpec spec);

} // namespace gridwright::checker::ENGINE
