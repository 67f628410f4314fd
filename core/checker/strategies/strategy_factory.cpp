#include "core/checker/strategies/strategy_factory.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

bool StrategyFactory::suits(StrategyKind kind) const
{
    return kind == StrategyKind::Complete ||
           (m_objective == Objective::AnySolution && !m_context.tables(Way::Forward).isTooLarge());
}

Work StrategyFactory::startDelayOf(StrategyKind kind) const
{
    const Work squares = m_context.map.floor.count();
    return kind == StrategyKind::Complete ? 0 : squares * squares / 4;
}

std::unique_ptr<Strategy> StrategyFactory::make(StrategyKind kind)
{
    assert(suits(kind));
    switch (kind) {
    case StrategyKind::Complete:
        break;
    case StrategyKind::Packing:
        return packing(Sink::LargestGroup, 0);
    case StrategyKind::Repacking:
        return restartingStrategy([this](std::uint64_t seed) {
            return packing(seed % 3 == 1 ? Sink::AnyStart : Sink::LargestGroup, seed);
        });
    case StrategyKind::Loosening:
        return loosening(Way::Backward, Priority::Room);
    case StrategyKind::Untangling:
        return loosening(Way::Forward, Priority::Room);
    case StrategyKind::Gathering:
        return gathering(Priority::Boxes);
    case StrategyKind::Clearing:
        return gathering(Priority::Room);
    case StrategyKind::Emptying:
        return loosening(Way::Backward, Priority::Boxes);
    }
    return completeStrategy(m_context, m_objective);
}

std::unique_ptr<Strategy> StrategyFactory::packing(Sink sink, std::uint64_t seed)
{
    const auto follower = [this, seed](const Path& unpacking) {
        return packingEvaluator(m_context, congestion(), unpacking, seed);
    };
    return bidirectionalStrategy(
        m_context, {Way::Backward, unpackingEvaluator(m_context, congestion(), sink, seed), follower});
}

std::unique_ptr<Strategy> StrategyFactory::loosening(Way way, Priority priority)
{
    const auto follower = [this, way, priority](const Path& loosened) {
        return distanceEvaluator(m_context, reversed(way), loosened.back().boxes, priority);
    };
    return bidirectionalStrategy(m_context,
                                 {way, mobilityEvaluator(m_context, congestion(), way, priority), follower});
}

std::unique_ptr<Strategy> StrategyFactory::gathering(Priority priority)
{
    const auto evaluator = [this, priority](Way way) {
        return distanceEvaluator(m_context, way, m_context.tables(way).targets, priority);
    };
    return bidirectionalStrategy(m_context,
                                 {.plannerWay = Way::Backward,
                                  .planner = evaluator(Way::Backward),
                                  .follower = [evaluator](const Path&) { return evaluator(Way::Forward); },
                                  .isFollowerIndependent = true});
}

Congestion& StrategyFactory::congestion()
{
    if (!m_congestion)
        m_congestion.emplace(m_context);
    return *m_congestion;
}

} // namespace gridwright::checker::ENGINE
