#include "core/checker/search/push_search.h"
#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

class CompleteStrategy : public Strategy {
public:
    CompleteStrategy(SearchContext& context, Objective objective)
        : m_forward(context, Way::Forward, objective)
    {
        // There is no backward search in three cases. For fewest moves it costs more than it saves. If the
        // level starts solved, it cannot tell the start from the end. A very large level has no distance
        // tables.
        if (objective == Objective::FewestMoves || context.startsSolved() ||
            context.tables(Way::Forward).isTooLarge())
            return;
        m_backward.emplace(context, Way::Backward, objective);
        if (objective == Objective::AnySolution) {
            m_forward.meet(*m_backward);
            m_backward->meet(m_forward);
        }
    }

    Result step() override
    {
        // The directions alternate every few dozen positions, which is slow enough to follow in Watch mode.
        constexpr Work turnLength = 1000;
        if (m_backward && m_lead > turnLength) {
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
    PushSearch m_forward;
    std::optional<PushSearch> m_backward;
    bool m_isForward = true;
    Work m_lead = 0; // How much more work the current direction has done than the other.
};

} // namespace

std::unique_ptr<Strategy> completeStrategy(SearchContext& context, Objective objective)
{
    return std::make_unique<CompleteStrategy>(context, objective);
}

} // namespace gridwright::checker::ENGINE
