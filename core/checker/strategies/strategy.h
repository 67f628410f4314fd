#pragma once

#include "core/checker/evaluators/evaluators.h"
#include "core/checker/search/feature_search.h"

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
// unsolvable.
std::unique_ptr<Strategy> completeStrategy(SearchContext& context, Objective objective);

// For fewest pushes. Proves a lower bound with relaxed searches, and looks for a solution that meets it.
std::unique_ptr<Strategy> boundingStrategy(SearchContext& context);

// Restarts a strategy with one attempt after another, each with a larger work limit. A search seldom
// recovers from a bad early choice, and the deadlocks that it learned are kept across restarts.
std::unique_ptr<Strategy>
restartingStrategy(Work firstLimit, std::function<std::unique_ptr<Strategy>(std::uint64_t attempt)> make);

// Describes two feature searches in opposite directions. The planner searches from one end. The follower
// searches from the other, with an evaluator made from the planner's best path.
struct BidirectionalSpec {
    Way plannerWay;
    Exploration exploration;
    std::unique_ptr<Evaluator> planner;
    std::function<std::unique_ptr<Evaluator>(const Path& bestPath)> follower;
    bool isFollowerIndependent = false; // The follower ignores that path, so it never restarts.
};
std::unique_ptr<Strategy> bidirectionalStrategy(SearchContext& context, BidirectionalSpec spec);

// Describes feature searches that take turns from the two ends. The first in each direction uses an opener.
// Each later one carries on from the last one's best path, and follows the best position from the other end.
struct ConvergingSpec {
    Exploration exploration;
    std::function<std::unique_ptr<Evaluator>(Way)> opener;
    std::function<std::unique_ptr<Evaluator>(Way, const Bitboard& targets)> follower;
};
std::unique_ptr<Strategy> convergingStrategy(SearchContext& context, ConvergingSpec spec);

} // namespace gridwright::checker::ENGINE
