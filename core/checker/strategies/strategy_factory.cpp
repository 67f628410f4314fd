#include "core/checker/strategies/strategy_factory.h"

#include <cassert>

namespace gridwright::checker::ENGINE {
namespace {

bool restarts(StrategyKind kind)
{
    using enum StrategyKind;
    return kind != Complete && kind != Packing && kind != Gathering && kind != Clearing;
}

} // namespace

std::vector<Task> StrategyFactory::tasksFor(int threads) const
{
    // Only the complete search can prove an optimum or handle a very large level.
    const bool hasTables = !m_context.tables(Way::Forward).isTooLarge();
    const Supervisor& supervisor = ThreadBudget::current().supervisor();
    std::vector<Task> tasks;
    std::vector<Task> restarting;
    for (const StrategyInfo& info : strategies()) {
        const bool suits =
            info.kind == StrategyKind::Complete || (hasTables && m_objective == Objective::AnySolution);
        if (!suits || !supervisor.allows(info))
            continue;
        tasks.push_back({&info, info.share});
        if (restarts(info.kind))
            restarting.push_back(tasks.back());
    }
    if (m_objective == Objective::FewestPushes && hasTables && !supervisor.runsOneStrategy() &&
        !m_context.startsSolved())
        tasks.push_back({.info = tasks.front().info, .share = tasks.front().share, .copy = 1});
    for (std::size_t index = 0; std::ssize(tasks) < threads && !restarting.empty(); ++index) {
        Task& task = restarting[index % restarting.size()];
        ++task.copy;
        tasks.push_back(task);
    }
    return tasks;
}

Work StrategyFactory::headStart() const
{
    const Work squares = m_context.map.floor.count();
    return std::max<Work>(80'000, squares * squares / 4);
}

std::unique_ptr<Strategy> StrategyFactory::make(const Task& task)
{
    const StrategyKind kind = task.info->kind;
    if (kind == StrategyKind::Complete && task.copy > 0)
        return boundingStrategy(m_context);
    if (!restarts(kind))
        return attempt(kind, 0);
    const std::uint64_t firstSeed = static_cast<std::uint64_t>(task.copy) << 32U;
    return restartingStrategy(
        kind == StrategyKind::Repacking ? 1'000'000 : 2'500'000,
        [this, kind, firstSeed](std::uint64_t number) { return attempt(kind, firstSeed + number); });
}

std::unique_ptr<Strategy> StrategyFactory::attempt(StrategyKind kind, std::uint64_t seed)
{
    switch (kind) {
    case StrategyKind::Complete:
        break;
    case StrategyKind::Packing:
        return packing(Sink::LargestGroup, {.seeksNovelty = true}, 0);
    case StrategyKind::Repacking:
        return packing(seed % 3 == 0 ? Sink::AnyStart : Sink::LargestGroup, variantFor(seed + 1).exploration,
                       seed + 1);
    case StrategyKind::Loosening:
        return loosening(Way::Backward, variantFor(seed));
    case StrategyKind::Untangling:
        return loosening(Way::Forward, variantFor(seed));
    case StrategyKind::Converging: // With the same seed it would begin by repeating the two above.
        return converging(variantFor(seed + 2));
    case StrategyKind::Gathering:
        return gathering(Priority::Boxes);
    case StrategyKind::Clearing:
        return gathering(Priority::Room);
    case StrategyKind::Emptying:
        return loosening(Way::Backward, {.exploration = seed == 0 ? Exploration{.seeksNovelty = true}
                                                                  : variantFor(seed).exploration,
                                         .weights = std::nullopt,
                                         .priority = seed % 2 == 0 ? Priority::Boxes : Priority::Room,
                                         .seed = seed});
    }
    return completeStrategy(m_context, m_objective);
}

std::unique_ptr<Strategy> StrategyFactory::packing(Sink sink, Exploration exploration, std::uint64_t seed)
{
    const auto follower = [this, seed](const Path& unpacking) {
        return packingEvaluator(m_context, congestion(), unpacking, seed);
    };
    return bidirectionalStrategy(
        m_context,
        {Way::Backward, exploration, unpackingEvaluator(m_context, congestion(), sink, seed), follower});
}

std::unique_ptr<Strategy> StrategyFactory::loosening(Way way, const Variant& variant)
{
    const auto follower = [this, way, variant](const Path& loosened) {
        return distanceEvaluator(m_context, reversed(way), loosened.back().boxes, variant.priority);
    };
    return bidirectionalStrategy(
        m_context,
        {way, variant.exploration,
         mobilityEvaluator(m_context, congestion(), way, variant.weights, variant.seed), follower});
}

std::unique_ptr<Strategy> StrategyFactory::gathering(Priority priority)
{
    const auto evaluator = [this, priority](Way way) {
        return distanceEvaluator(m_context, way, m_context.tables(way).targets, priority);
    };
    return bidirectionalStrategy(m_context,
                                 {.plannerWay = Way::Backward,
                                  .exploration = {.weighting = Weighting::None, .seeksNovelty = true},
                                  .planner = evaluator(Way::Backward),
                                  .follower = [evaluator](const Path&) { return evaluator(Way::Forward); },
                                  .isFollowerIndependent = true});
}

std::unique_ptr<Strategy> StrategyFactory::converging(const Variant& variant)
{
    const auto opener = [this, variant](Way way) {
        return mobilityEvaluator(m_context, congestion(), way, variant.weights, variant.seed);
    };
    const auto follower = [this, variant](Way way, const Bitboard& targets) {
        return distanceEvaluator(m_context, way, targets, variant.priority);
    };
    return convergingStrategy(m_context, {variant.exploration, opener, follower});
}

Congestion& StrategyFactory::congestion()
{
    if (!m_congestion)
        m_congestion.emplace(m_context);
    return *m_congestion;
}

} // namespace gridwright::checker::ENGINE
