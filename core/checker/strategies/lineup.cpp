#include "core/checker/strategies/lineup.h"

namespace gridwright::checker::ENGINE {

bool Lineup::suits(StrategyKind kind) const
{
    return kind == StrategyKind::Complete ||
           (m_objective == Objective::AnySolution && !m_puzzle.course(Way::Forward).isVast());
}

Work Lineup::handicapOf(StrategyKind kind) const
{
    const Work squares = m_puzzle.terrain.floor.count();
    return kind == StrategyKind::Complete ? 0 : squares * squares / 4;
}

std::unique_ptr<Strategy> Lineup::make(StrategyKind kind)
{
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
    return completeStrategy(m_puzzle, m_objective);
}

std::unique_ptr<Strategy> Lineup::packing(Sink sink, std::uint64_t seed)
{
    const auto follower = [this, seed](const Path& unpacking) {
        return packingGuide(m_puzzle, congestion(), unpacking, seed);
    };
    return pursuitStrategy(m_puzzle,
                           {Way::Backward, unpackingGuide(m_puzzle, congestion(), sink, seed), follower});
}

std::unique_ptr<Strategy> Lineup::loosening(Way way, Priority priority)
{
    const auto follower = [this, way, priority](const Path& loosened) {
        return gatheringGuide(m_puzzle, reversed(way), loosened.back().boxes, priority);
    };
    return pursuitStrategy(m_puzzle, {way, looseningGuide(m_puzzle, congestion(), way, priority), follower});
}

std::unique_ptr<Strategy> Lineup::gathering(Priority priority)
{
    const auto guide = [this, priority](Way way) {
        return gatheringGuide(m_puzzle, way, m_puzzle.course(way).targets, priority);
    };
    return pursuitStrategy(m_puzzle, {.scoutsWay = Way::Backward,
                                      .scout = guide(Way::Backward),
                                      .follower = [guide](const Path&) { return guide(Way::Forward); },
                                      .isFollowerIndependent = true});
}

Congestion& Lineup::congestion()
{
    if (!m_congestion)
        m_congestion.emplace(m_puzzle);
    return *m_congestion;
}

} // namespace gridwright::checker::ENGINE
