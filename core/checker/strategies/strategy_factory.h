#pragma once

#include "core/checker/strategies/strategy.h"
#include "core/checker/strategies/variant.h"

namespace gridwright::checker::ENGINE {

// A strategy that some thread is to run.
struct Task {
    const StrategyInfo* info;
    int share;
    // Tells apart the tasks of one strategy. Each copy of a restarting strategy has seeds of its own, and the
    // second copy of the complete search is the bounding strategy.
    int copy = 0;
};

// Builds each kind of strategy from searches and evaluators. It must outlive the strategies that it makes.
class StrategyFactory {
public:
    StrategyFactory(SearchContext& context, Objective objective) : m_context(context), m_objective(objective)
    {
    }

    // The strategies that the request allows and that suit the level, with enough copies of the restarting
    // ones to keep all threads busy.
    std::vector<Task> tasksFor(int threads) const;

    // How much work the complete search does before any other strategy starts. Setting up an evaluator is
    // slow on a large floor, and takes about that much.
    Work headStart() const;

    std::unique_ptr<Strategy> make(const Task& task);

private:
    std::unique_ptr<Strategy> attempt(StrategyKind kind, std::uint64_t seed);
    std::unique_ptr<Strategy> packing(Sink sink, Exploration exploration, std::uint64_t seed);
    std::unique_ptr<Strategy> loosening(Way way, const Variant& variant);
    std::unique_ptr<Strategy> gathering(Priority priority);
    std::unique_ptr<Strategy> converging(const Variant& variant);
    Congestion& congestion();

    SearchContext& m_context;
    Objective m_objective;
    std::optional<Congestion> m_congestion; // Built on first use, since easy levels never need it.
};

} // namespace gridwright::checker::ENGINE
