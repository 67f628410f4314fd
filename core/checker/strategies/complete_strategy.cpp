#include "core/checker/search/push_search.h"
#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

class CompleteStrategy : public Strategy {
public:
    CompleteStrategy(Puzzle& puzzle, Objective objective) : m_forward(puzzle, Way::Forward, objective)
    {
        // Pulls cannot tell a solved start from the solved end. In counting moves they cost more than they
        // save.
        if (objective == Objective::FewestMoves || puzzle.startsSolved() ||
            puzzle.course(Way::Forward).isVast())
            return;
        m_backward.emplace(puzzle, Way::Backward, objective);
        if (objective == Objective::AnySolution) {
            m_forward.meet(*m_backward);
            m_backward->meet(m_forward);
        }
    }

    Result step() override
    {
        // The directions take turns of a few dozen positions, which the eye can follow.
        constexpr Work turnLength = 1000;
        if (m_backward && m_lead > turnLength) {
            m_isForward = !m_isForward;
            m_lead = -m_lead;
        }
        PushSearch& search = m_isForward ? m_forward : *m_backward;
        if (search.isExhausted())
            return {.provedAfter = search.positionsTried()};
        const Work before = Meter::current().work();
        Result result{.solution = search.step()};
        m_lead += Meter::current().work() - before;
        return result;
    }

private:
    PushSearch m_forward;
    std::optional<PushSearch> m_backward;
    bool m_isForward = true;
    Work m_lead = 0; // Of the direction whose turn it is.
};

} // namespace

std::unique_ptr<Strategy> completeStrategy(Puzzle& puzzle, Objective objective)
{
    return std::make_unique<CompleteStrategy>(puzzle, objective);
}

} // namespace gridwright::checker::ENGINE
