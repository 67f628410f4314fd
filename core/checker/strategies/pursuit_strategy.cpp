#include "core/checker/search/feature_search.h"
#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

// Scout and follower work in rounds that double in length. When the scout has found something better, the
// follower starts afresh towards that.
class PursuitStrategy : public Strategy {
public:
    PursuitStrategy(Puzzle& puzzle, Pursuit pursuit)
        : m_puzzle(puzzle),
          m_pursuit(std::move(pursuit)),
          m_scout(puzzle, m_pursuit.scoutsWay, *m_pursuit.scout)
    {
        for (const Position& root : puzzle.roots(reversed(m_pursuit.scoutsWay))) {
            if (!puzzle.startsSolved())
                m_otherEnd.insert(root, noNode);
        }
        m_scout.meet(m_otherEnd);
    }

    Result step() override
    {
        const bool canScout = !m_scout.isExhausted() && !m_scout.tree()[m_scout.best()].boxes.isEmpty();
        if (m_isScouting && (m_workLeft <= 0 || !canScout))
            follow();
        if (!m_isScouting && (m_workLeft <= 0 || m_follower->isExhausted())) {
            if (m_follower->isExhausted())
                return {.givesUp = true};
            m_round *= 2;
            m_workLeft = m_round;
            m_isScouting = true;
            return {};
        }
        const Work before = Meter::current().work();
        Result result{.solution = (m_isScouting ? m_scout : *m_follower).step()};
        m_workLeft -= Meter::current().work() - before;
        return result;
    }

private:
    void follow()
    {
        m_isScouting = false;
        m_workLeft = 2 * m_round; // The follower has the harder half.
        if (m_follower && (m_followed == m_scout.best() || m_pursuit.isFollowerIndependent))
            return;
        m_followed = m_scout.best();
        m_follower.reset();
        m_followersGuide = m_pursuit.follower(m_scout.tree().pathTo(m_followed));
        m_follower.emplace(m_puzzle, reversed(m_pursuit.scoutsWay), *m_followersGuide);
        m_follower->meet(m_scout.tree());
        m_scout.meet(m_follower->tree());
    }

    Puzzle& m_puzzle;
    Pursuit m_pursuit;
    FeatureSearch m_scout;
    PositionTree m_otherEnd; // What the scout can meet before there is a follower.
    std::unique_ptr<Guide> m_followersGuide;
    std::optional<FeatureSearch> m_follower;
    NodeId m_followed = noNode;
    Work m_round = 100'000;
    Work m_workLeft = m_round;
    bool m_isScouting = true;
};

} // namespace

std::unique_ptr<Strategy> pursuitStrategy(Puzzle& puzzle, Pursuit pursuit)
{
    return std::make_unique<PursuitStrategy>(puzzle, std::move(pursuit));
}

} // namespace gridwright::checker::ENGINE
