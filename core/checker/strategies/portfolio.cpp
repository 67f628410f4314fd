#include "core/base/error.h"
#include "core/checker/engine_per_size.h"
#include "core/checker/strategies/strategy_factory.h"

#include <cassert>
#include <thread>

namespace gridwright::checker {
namespace ENGINE {
namespace {

// Ends a search thread quietly. The supervisor has the result already, or will report the lack of memory.
template <typename Function>
void runUntilStopped(Function search)
{
    try {
        search();
    } catch (const Cancelled&) {
        return;
    } catch (const std::bad_alloc&) {
        return;
    }
}

// Schedules the strategies of one thread. The one furthest behind its share of the work runs next, so none
// starves. Each is built on its first turn, so an easy level is solved before the costly ones are set up.
class Portfolio {
public:
    Portfolio(const Layout& layout, Supervisor& supervisor, SharedKnowledge& shared)
        : m_supervisor(supervisor), m_context(layout, shared), m_factory(m_context, supervisor.objective())
    {
    }

    void add(const Task& task) { m_entries.push_back({task}); }

    // Runs the first thread. It starts the others once the complete search has had a head start.
    void lead(int threads)
    {
        const std::vector<Task> tasks = m_factory.tasksFor(threads);
        if (tasks.empty() || isStartDeadlocked())
            return;
        add(tasks.front());
        const Work headStart = tasks.front().info->kind == StrategyKind::Complete ? m_factory.headStart() : 0;
        // Other threads cost the complete search no time, and so need not wait as long.
        const Work untilHelpers = 80'000 + 20 * Work{m_context.map.floor.count()};
        if (runFor(threads == 1 ? headStart : std::min(headStart, untilHelpers)))
            return;
        if (tasks.size() > 1 && m_supervisor.objective() == Objective::AnySolution)
            m_context.shared.meetings.open(m_supervisor.memoryLimit() / 8);

        std::vector<std::vector<Task>> hands = dealt(tasks, threads);
        std::vector<std::jthread> helpers;
        for (std::vector<Task>& hand : hands | std::views::drop(1)) {
            try {
                helpers.emplace_back(
                    [this, &hand] { help(m_context.map.layout, m_supervisor, m_context.shared, hand); });
            } catch (const std::system_error&) { // The system has no more threads to give.
                hands.front().insert(hands.front().end(), hand.begin(), hand.end());
            }
        }
        if (runFor(headStart))
            return;
        for (const Task& task : hands.front() | std::views::drop(1))
            add(task);
        runFor(forever);
    }

private:
    static constexpr Work forever = std::numeric_limits<Work>::max();

    struct Entry {
        Task task;
        std::unique_ptr<Strategy> strategy = {};
        Work spent = 0;
        std::shared_ptr<const std::vector<Point>> packingOrder = {};
    };

    static void help(const Layout& layout, Supervisor& supervisor, SharedKnowledge& shared,
                     const std::vector<Task>& tasks)
    {
        const ThreadBudget budget(supervisor, layout.spotCount());
        runUntilStopped([&] {
            Portfolio portfolio(layout, supervisor, shared);
            for (const Task& task : tasks)
                portfolio.add(task);
            portfolio.runFor(forever);
        });
    }

    // Gives each task to the thread with the least share of the work so far.
    static std::vector<std::vector<Task>> dealt(const std::vector<Task>& tasks, int threads)
    {
        std::vector<std::vector<Task>> hands(std::min<std::size_t>(threads, tasks.size()));
        std::vector<int> loads(hands.size());
        for (const Task& task : tasks) {
            const auto lightest = std::ranges::min_element(loads);
            *lightest += task.share;
            hands[lightest - loads.begin()].push_back(task);
        }
        return hands;
    }

    // Returns true if it has decided the level.
    bool runFor(Work work)
    {
        while (!m_entries.empty() && ThreadBudget::current().work() < work) {
            const auto entry = std::ranges::min_element(
                m_entries, {}, [](const Entry& each) { return each.spent / each.task.share; });
            try {
                const Strategy::Result result = takeTurn(*entry);
                if (result.solution || result.provedAfter) {
                    conclude(result, entry->task.info);
                    return true;
                }
                if (result.givesUp)
                    m_entries.erase(entry);
            } catch (const std::bad_alloc&) { // Dropping it frees memory for the others.
                m_entries.erase(entry);
            }
        }
        return false;
    }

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
        constexpr Work turnLength = 20'000;
        const ThreadBudget& budget = ThreadBudget::current();
        const Work start = budget.work();
        m_context.strategy = entry.task.info->name;
        m_context.packingOrder = entry.packingOrder;
        m_context.deadlocks(Way::Forward).exchangePatterns(m_context.shared.patterns);
        if (!entry.strategy)
            entry.strategy = m_factory.make(entry.task);
        Strategy::Result result;
        while (!result.isFinal() && budget.work() < start + turnLength * entry.task.share)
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
void runEngine<ENGINE_WORDS>(const Layout& layout, Supervisor& supervisor, int threads)
{
    assert(threads > 0);
    const ThreadBudget budget(supervisor, layout.spotCount());
    ENGINE::SharedKnowledge shared;
    ENGINE::runUntilStopped([&] { ENGINE::Portfolio(layout, supervisor, shared).lead(threads); });
}

} // namespace gridwright::checker
