#include "core/checker/search/feature_search.h"
#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

// Alternates the planner and the follower, in rounds that double in length. When the planner has a new best
// position, the follower restarts with that as its target.
class BidirectionalStrategy : public Strategy {
public:
    BidirectionalStrategy(SearchContext& context, BidirectionalSpec spec)
        : m_context(context),
          m_spec(std::move(spec)),
          m_planner(context, m_spec.plannerWay, *m_spec.planner, m_spec.exploration)
    {
        for (const Position& root : context.roots(reversed(m_spec.plannerWay))) {
            if (!context.startsSolved())
                m_otherEnd.insert(root, noNode);
        }
        m_planner.meet(m_otherEnd);
    }

    Result step() override
    {
        const bool canPlan = !m_planner.isExhausted() && !m_planner.tree()[m_planner.best()].boxes.isEmpty();
        if (m_isPlanning && (m_workLeft <= 0 || !canPlan))
            follow();
        if (!m_isPlanning && (m_workLeft <= 0 || m_follower->isExhausted())) {
            if (m_follower->isExhausted())
                return {.givesUp = true};
            m_round *= 2;
            m_workLeft = m_round;
            m_isPlanning = true;
            return {};
        }
        const Work before = ThreadBudget::current().work();
        Result result{.solution = (m_isPlanning ? m_planner : *m_follower).step()};
        m_workLeft -= ThreadBudget::current().work() - before;
        return result;
    }

private:
    void follow()
    {
        m_isPlanning = false;
        m_workLeft = 2 * m_round; // The follower's task is harder.
        if (m_follower && (m_followed == m_planner.best() || m_spec.isFollowerIndependent))
            return;
        m_followed = m_planner.best();
        m_follower.reset();
        m_followerEvaluator = m_spec.follower(m_planner.tree().pathTo(m_followed));
        m_follower.emplace(m_context, reversed(m_spec.plannerWay), *m_followerEvaluator, m_spec.exploration);
        m_follower->meet(m_planner.tree());
        m_planner.meet(m_follower->tree());
    }

    SearchContext& m_context;
    BidirectionalSpec m_spec;
    FeatureSearch m_planner;
    PositionTree m_otherEnd; // The positions that the planner can meet before the follower exists.
    std::unique_ptr<Evaluator> m_followerEvaluator;
    std::optional<FeatureSearch> m_follower;
    NodeId m_followed = noNode;
    Work m_round = 100'000;
    Work m_workLeft = m_round;
    bool m_isPlanning = true;
};

} // namespace

std::unique_ptr<Strategy> bidirectionalStrategy(SearchContext& context, BidirectionalSpec spec)
{
    return std::make_unique<BidirectionalStrategy>(context, std::move(spec));
}

} // namespace gridwright::checker::ENGINE
