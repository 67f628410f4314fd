#include "core/base/error.h"
#include "core/checker/engine_per_size.h"
#include "core/checker/strategies/strategy_factory.h"

#include <cassert>

namespace gridwright::checker {
namespace ENGINE {
namespace {

struct Entry {
    const StrategyInfo* info;
    std::unique_ptr<Strategy> strategy = {};
    Work spent = 0;
    std::shared_ptr<const std::vector<Point>> packingOrder = {};
};

// Schedules the strategies of one thread. The one furthest behind its share of the work runs next, so none
// starves. Each is built on its first turn, so an easy level is solved before the costly ones are set up.
class Portfolio {
public:
    Portfolio(const Layout& layout, Supervisor& supervisor, ThreadSlot slot)
        : m_supervisor(supervisor), m_context(layout), m_factory(m_context, supervisor.objective())
    {
        int dealt = 0;
        for (const StrategyInfo& info : strategies()) {
            if (supervisor.allows(info) && m_factory.suits(info.kind) && dealt++ % slot.count == slot.index)
                m_entries.push_back({.info = &info, .spent = m_factory.startDelayOf(info.kind) * info.share});
        }
    }

    void run()
    {
        if (m_entries.empty() || isStartDeadlocked())
            return;
        while (!m_entries.empty()) {
            const auto entry = std::ranges::min_element(
                m_entries, {}, [](const Entry& each) { return each.spent / each.info->share; });
            try {
                const Strategy::Result result = takeTurn(*entry);
                if (result.solution || result.provedAfter) {
                    conclude(result, entry->info);
                    return;
                }
                if (result.givesUp)
                    m_entries.erase(entry);
            } catch (const std::bad_alloc&) { // Dropping it frees memory for the others.
                m_entries.erase(entry);
            }
        }
    }

private:
    // Tests the starting position for a deadlock. Unlike an exhausted search, this can tell the user which
    // squares are at fault.
    bool isStartDeadlocked()
    {
        const LevelMap& map = m_context.map;
        Deadlocks& deadlocks = m_context.deadlocks(Way::Forward);
        const auto deadlock = deadlocks.find(map.start.boxes, map.regionOf(map.start), 0);
        if (!deadlock)
            return false;
        m_context.strategy = phrase("Checker", "First look");
        m_context.visit(Way::Forward, map.start, deadlock);
        m_supervisor.conclude(
            {.verdict = Verdict::Unsolvable, .reason = deadlocks.explain(*deadlock, map.start)});
        return true;
    }

    Strategy::Result takeTurn(Entry& entry)
    {
        constexpr Work turnLength = 40'000;
        const ThreadBudget& budget = ThreadBudget::current();
        const Work start = budget.work();
        m_context.strategy = entry.info->name;
        m_context.packingOrder = entry.packingOrder;
        if (!entry.strategy)
            entry.strategy = m_factory.make(entry.info->kind);
        Strategy::Result result;
        while (!result.isFinal() && budget.work() < start + turnLength * entry.info->share)
            result = entry.strategy->step();
        entry.spent += budget.work() - start;
        entry.packingOrder = m_context.packingOrder;
        return result;
    }

    void conclude(const Strategy::Result& result, const StrategyInfo* strategy)
    {
        if (result.solution) {
            m_supervisor.conclude({.verdict = Verdict::Solved,
                                   .pushes = BoxMoves(m_context.map).pushesAlong(*result.solution),
                                   .strategy = strategy});
            return;
        }
        assert(strategy->kind == StrategyKind::Complete); // No other strategy can prove this.
        const Message reason =
            plural("Checker", "All %Ln position(s) tried, and every way on ends in a deadlock.")
                .counting(*result.provedAfter);
        m_supervisor.conclude({.verdict = Verdict::Unsolvable, .reason = {reason}, .strategy = strategy});
    }

    Supervisor& m_supervisor;
    SearchContext m_context;
    StrategyFactory m_factory;
    std::vector<Entry> m_entries;
};

} // namespace
} // namespace ENGINE

template <>
void runEngine<ENGINE_WORDS>(const Layout& layout, Supervisor& supervisor, ThreadSlot slot)
{
    assert(slot.index >= 0 && slot.index < slot.count);
    const ThreadBudget budget(supervisor, layout.spotCount());
    try {
        ENGINE::Portfolio(layout, supervisor, slot).run();
    } catch (const Cancelled&) {
        return; // The supervisor already has the result.
    } catch (const std::bad_alloc&) {
        return; // Supervisor::outcome() reports the lack of memory.
    }
}

} // namespace gridwright::checker
