#include "core/checker/optimal/move_search.h"
#include "core/checker/search/push_search.h"
#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

// If the level starts solved, a backward search cannot tell the start from the end. A very large level has no
// distance tables.
bool canSearchBackward(SearchContext& context)
{
    return !context.startsSolved() && !context.tables(Way::Forward).isTooLarge();
}

class CompleteStrategy : public Strategy {
public:
    CompleteStrategy(SearchContext& context, Objective objective)
        : m_context(context), m_objective(objective), m_forward(context, Way::Forward, objective)
    {
    }

    Result step() override
    {
        // The directions alternate every few dozen positions, which is slow enough to follow in Watch mode.
        constexpr Work turnLength = 1000;
        if (m_lead > turnLength && canSearchBackward(m_context)) {
            if (!m_backward)
                startBackward();
            m_isForward = !m_isForward;
            m_lead = -m_lead;
        }
        PushSearch& search = m_isForward ? m_forward : *m_backward;
        if (search.isExhausted())
            return {.provedAfter = search.positionsTried()};
        const Work before = ThreadBudget::current().work();
        Result result{.solution = search.step()};
        m_lead += ThreadBudget::current().work() - before;
        return result;
    }

private:
    void startBackward()
    {
        m_backward.emplace(m_context, Way::Backward, m_objective);
        if (m_objective == Objective::AnySolution) {
            m_forward.meet(*m_backward);
            m_backward->meet(m_forward);
        }
    }

    SearchContext& m_context;
    Objective m_objective;
    PushSearch m_forward;
    std::optional<PushSearch> m_backward;
    bool m_isForward = true;
    Work m_lead = 0; // How much more work the current direction has done than the other.
};

class FewestMovesStrategy : public Strategy {
public:
    explicit FewestMovesStrategy(SearchContext& context) : m_search(context, canSearchBackward(context)) {}

    Result step() override
    {
        if (!m_search.isFinished()) {
            m_search.step();
            return {};
        }
        if (auto solution = m_search.solution())
            return {.solution = std::move(solution)};
        return {.provedAfter = m_search.positionsTried()};
    }

private:
    MoveSearch m_search;
};

} // namespace

std::unique_ptr<Strategy> completeStrategy(SearchContext& context, Objective objective)
{
    if (objective == Objective::FewestMoves)
        return std::make_unique<FewestMovesStrategy>(context);
    return std::make_unique<CompleteStrategy>(context, objective);
}

} // namespace gridwright::checker::ENGINE
