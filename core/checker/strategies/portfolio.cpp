#include "core/base/error.h"
#include "core/checker/engines.h"
#include "core/checker/strategies/lineup.h"

namespace gridwright::checker {
namespace ENGINE {
namespace {

struct Entry {
    const StrategyInfo* info;
    std::unique_ptr<Strategy> strategy = {};
    Work spent = 0;
    std::shared_ptr<const std::vector<Point>> packingOrder = {};
};

// One thread's strategies. The one furthest behind its share goes next, so none can starve the rest, and an
// easy level is over before the dearer ones have even been set up.
class Portfolio {
public:
    Portfolio(const Layout& layout, Supervisor& supervisor, Seat seat)
        : m_supervisor(supervisor), m_puzzle(layout), m_lineup(m_puzzle, supervisor.objective())
    {
        int dealt = 0;
        for (const StrategyInfo& info : strategies()) {
            if (supervisor.allows(info) && m_lineup.suits(info.kind) && dealt++ % seat.count == seat.index)
                m_entries.push_back({.info = &info, .spent = m_lineup.handicapOf(info.kind) * info.share});
        }
    }

    void run()
    {
        if (m_entries.empty() || isLostAtFirstLook())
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
            } catch (const std::bad_alloc&) { // The others may get by with what this one frees.
                m_entries.erase(entry);
            }
        }
    }

private:
    // A deadlock in the level as it stands is the one kind that can point at squares.
    bool isLostAtFirstLook()
    {
        const Terrain& terrain = m_puzzle.terrain;
        Deadlocks& deadlocks = m_puzzle.deadlocks(Way::Forward);
        const auto deadlock = deadlocks.find(terrain.start.boxes, terrain.regionOf(terrain.start), 0);
        if (!deadlock)
            return false;
        m_puzzle.strategy = phrase("Checker", "First look");
        m_puzzle.visit(Way::Forward, terrain.start, deadlock);
        m_supervisor.conclude(
            {.verdict = Verdict::Unsolvable, .reason = deadlocks.explain(*deadlock, terrain.start)});
        return true;
    }

    Strategy::Result takeTurn(Entry& entry)
    {
        constexpr Work turnLength = 40'000;
        const Meter& meter = Meter::current();
        const Work start = meter.work();
        m_puzzle.strategy = entry.info->name;
        m_puzzle.packingOrder = entry.packingOrder;
        if (!entry.strategy)
            entry.strategy = m_lineup.make(entry.info->kind);
        Strategy::Result result;
        while (!result.isFinal() && meter.work() < start + turnLength * entry.info->share)
            result = entry.strategy->step();
        entry.spent += meter.work() - start;
        entry.packingOrder = m_puzzle.packingOrder;
        return result;
    }

    void conclude(const Strategy::Result& result, const StrategyInfo* strategy)
    {
        if (result.solution) {
            m_supervisor.conclude({.verdict = Verdict::Solved,
                                   .pushes = BoxMoves(m_puzzle.terrain).pushesAlong(*result.solution),
                                   .strategy = strategy});
            return;
        }
        const Message reason =
            plural("Checker", "All %Ln position(s) tried, and every way on ends in a deadlock.")
                .counting(*result.provedAfter);
        m_supervisor.conclude({.verdict = Verdict::Unsolvable, .reason = {reason}, .strategy = strategy});
    }

    Supervisor& m_supervisor;
    Puzzle m_puzzle;
    Lineup m_lineup;
    std::vector<Entry> m_entries;
};

} // namespace
} // namespace ENGINE

template <>
void runEngine<ENGINE_WORDS>(const Layout& layout, Supervisor& supervisor, Seat seat)
{
    const Meter meter(supervisor, layout.spotCount());
    try {
        ENGINE::Portfolio(layout, supervisor, seat).run();
    } catch (const Cancelled&) {
        return; // The supervisor knows why.
    } catch (const std::bad_alloc&) {
        return; // It knows that too, or else says so by default.
    }
}

} // namespace gridwright::checker
