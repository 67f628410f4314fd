#include "core/checker/optimal/guided_search.h"
#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

// Runs a relaxed search from the goals, then one from the start that waives the pushes charged so far, and
// then looks for a solution that meets the sum of their bounds.
class BoundingStrategy : public Strategy {
public:
    explicit BoundingStrategy(SearchContext& context)
        : m_context(context),
          m_costs(context),
          m_remainingCosts(m_costs),
          m_relaxed(std::in_place, context, Way::Backward, m_costs)
    {
    }

    Result step() override
    {
        if (m_guided)
            return m_guided->isExhausted() ? Result{.givesUp = true} : Result{.solution = m_guided->step()};
        if (!m_relaxed->isFinished()) {
            m_relaxed->step();
            return {};
        }
        Guide guide = m_relaxed->guide();
        // The complete search will prove such a level unsolvable.
        if (guide.empty() || m_costs.base() == Assignment::impossible)
            return {.givesUp = true};
        if (m_backward.empty()) {
            m_backward = std::move(guide);
            m_remainingCosts.waive(m_relaxed->chargedPushes());
            m_relaxed.emplace(m_context, Way::Forward, m_remainingCosts);
        } else {
            m_relaxed.reset();
            const int bound =
                m_costs.roundedUp(m_costs.base() + m_backward.back().penalty + guide.back().penalty);
            m_guided.emplace(m_context, m_costs, std::move(guide), std::move(m_backward), bound);
        }
        return {};
    }

private:
    SearchContext& m_context;
    ReducedCosts m_costs;
    ReducedCosts m_remainingCosts;
    std::optional<RelaxedSearch> m_relaxed;
    Guide m_backward;
    std::optional<GuidedSearch> m_guided;
};

} // namespace

std::unique_ptr<Strategy> boundingStrategy(SearchContext& context)
{
    return std::make_unique<BoundingStrategy>(context);
}

} // namespace gridwright::checker::ENGINE
