#pragma once

#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {

// Builds each kind of strategy from searches and evaluators. It must outlive the strategies that it makes.
class StrategyFactory {
public:
    StrategyFactory(SearchContext& context, Objective objective) : m_context(context), m_objective(objective)
    {
    }

    // Whether the strategy applies. Only the complete search can prove an optimum or handle a very large
    // level.
    bool suits(StrategyKind kind) const;

    // The work to count as already done by a strategy, which delays its first turn. Setting up an evaluator
    // cannot be interrupted and is slow on a large floor, so the complete search does about that much work
    // first.
    Work startDelayOf(StrategyKind kind) const;

    std::unique_ptr<Strategy> make(StrategyKind kind);

private:
    std::unique_ptr<Strategy> packing(Sink sink, std::uint64_t seed);
    std::unique_ptr<Strategy> loosening(Way way, Priority priority);
    std::unique_ptr<Strategy> gathering(Priority priority);
    Congestion& congestion();

    SearchContext& m_context;
    Objective m_objective;
    std::optional<Congestion> m_congestion; // Built on first use, since easy levels never need it.
};

} // namespace gridwright::checker::ENGINE
