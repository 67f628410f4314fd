#include "core/checker/complete_search.h"

#include "core/checker/estimator.h"
#include "core/checker/position_table.h"
#include "core/checker/reach.h"

#include <queue>

namespace gridwright::checker {
namespace {

struct Node {
    PositionId parent = 0;
    int cost = 0; // Moves if those are the objective, or else pushes.
    Push push = {};
};

struct Candidate {
    int priority;
    int cost;
    PositionId id;

    // The heap yields its greatest: the lowest priority, then the furthest along, then the oldest.
    friend bool operator<(Candidate a, Candidate b)
    {
        return std::tie(b.priority, a.cost, b.id) < std::tie(a.priority, b.cost, a.id);
    }
};

// A position's key is its boxes in order, then the player.
class CompleteSearch {
public:
    CompleteSearch(const Floor& floor, const CheckRequest& request, const Budget& budget)
        : m_floor(floor),
          m_request(request),
          m_budget(budget),
          m_estimator(floor),
          m_freeze(floor),
          m_reach(floor),
          m_childReach(floor),
          m_table(floor.boxes().size() + 1),
          m_boxes(floor.spotCount())
    {
    }

    SearchOutcome run()
    {
        // The root's player is "wall", which no later position has. So a level that starts solved can come
        // back to its start, and be solved by that.
        m_key = m_floor.boxes();
        m_key.push_back(wall);
        offer({});

        while (!m_open.empty() && !m_reasonToStop) {
            const Candidate best = m_open.top();
            m_open.pop();
            if (best.cost != m_nodes[best.id].cost)
                continue;
            if (best.id != root && m_estimator.lowerBound(boxesOf(m_table.key(best.id))) == 0)
                return {.verdict = Verdict::Solved, .pushes = pushesTo(best.id), .nodes = m_expanded};
            expand(best.id);
        }
        if (m_reasonToStop)
            return {.reason = *m_reasonToStop, .nodes = m_expanded};
        return {.verdict = Verdict::Unsolvable,
                .reason = plural("Checker", "All %Ln position(s) tried, and every way on ends in a deadlock.")
                              .counting(m_expanded),
                .nodes = m_expanded};
    }

private:
    static constexpr PositionId root = 0;

    static std::span<const Spot> boxesOf(std::span<const Spot> key) { return key.first(key.size() - 1); }

    void expand(PositionId id)
    {
        const std::span<const Spot> key = m_table.key(id);
        for (const Spot box : boxesOf(key))
            m_boxes[box] = 1;
        m_reach.fillFrom(id == root ? m_floor.player() : key.back(), m_boxes);
        for (const Spot box : boxesOf(key)) {
            for (const Direction direction : allDirections)
                tryPush(id, {box, direction});
        }
        for (const Spot box : boxesOf(key))
            m_boxes[box] = 0;
        ++m_expanded;
    }

    void tryPush(PositionId parent, Push push)
    {
        const Spot behind = m_floor.next(push.box, opposite(push.direction));
        const Spot ahead = m_floor.next(push.box, push.direction);
        if (!m_reach.holds(behind) || m_floor.isDead(ahead) || m_boxes[ahead] != 0 || mustStop())
            return;

        std::swap(m_boxes[push.box], m_boxes[ahead]);
        if (!m_freeze.isDeadlock(ahead, m_boxes)) {
            const bool countsWalking = m_request.objective == Objective::FewestMoves;
            setKey(parent, push.box, ahead);
            if (!countsWalking) {
                m_childReach.fillFrom(push.box, m_boxes);
                m_key.back() = m_childReach.representative();
            }
            offer({parent, m_nodes[parent].cost + 1 + (countsWalking ? m_reach.stepsTo(behind) : 0), push});
        }
        std::swap(m_boxes[push.box], m_boxes[ahead]);
    }

    void setKey(PositionId parent, Spot from, Spot to)
    {
        const std::span<const Spot> boxes = boxesOf(m_table.key(parent));
        m_key.assign(boxes.begin(), boxes.end());
        m_key.erase(std::ranges::lower_bound(m_key, from));
        m_key.insert(std::ranges::lower_bound(m_key, to), to);
        m_key.push_back(from);
    }

    void offer(Node node)
    {
        const bool isOptimal = m_request.objective != Objective::AnySolution;
        const auto [id, isNew] = m_table.insert(m_key);
        if (isNew)
            m_nodes.push_back(node);
        else if (isOptimal && node.cost < m_nodes[id].cost)
            m_nodes[id] = node;
        else
            return;

        // Without an objective the guess leads, and the cost only keeps the solution from rambling.
        constexpr int guessWeight = 8;
        const int ahead = isOptimal ? m_estimator.lowerBound(boxesOf(m_key))
                                    : guessWeight * m_estimator.guess(boxesOf(m_key));
        m_open.push({node.cost + ahead, node.cost, id});
    }

    // Asked for each push rather than each position, because on a huge board one position has thousands.
    bool mustStop()
    {
        if (!m_reasonToStop) {
            m_reasonToStop = m_budget.reasonToStop(m_table.bytes() + m_nodes.size() * sizeof(Node) +
                                                   m_open.size() * sizeof(Candidate));
        }
        constexpr std::size_t spotsBetweenReports = 500'000;
        m_spotsSinceReport += m_floor.spotCount();
        if (m_spotsSinceReport >= spotsBetweenReports && m_request.onProgress) {
            m_spotsSinceReport = 0;
            m_request.onProgress({m_expanded, m_budget.elapsed()});
        }
        return m_reasonToStop.has_value();
    }

    std::vector<Push> pushesTo(PositionId id) const
    {
        std::vector<Push> pushes;
        for (; id != root; id = m_nodes[id].parent)
            pushes.push_back(m_nodes[id].push);
        std::ranges::reverse(pushes);
        return pushes;
    }

    const Floor& m_floor;
    const CheckRequest& m_request;
    const Budget& m_budget;
    Estimator m_estimator;
    FreezeDetector m_freeze;
    Reach m_reach;
    Reach m_childReach;
    PositionTable m_table;
    std::deque<Node> m_nodes;
    std::priority_queue<Candidate, std::deque<Candidate>> m_open;
    BoxFlags m_boxes;
    std::vector<Spot> m_key;
    std::optional<Message> m_reasonToStop;
    std::int64_t m_expanded = 0;
    std::size_t m_spotsSinceReport = 0;
};

} // namespace

SearchOutcome searchCompletely(const Floor& floor, const CheckRequest& request, const Budget& budget)
{
    return CompleteSearch(floor, request, budget).run();
}

} // namespace gridwright::checker
