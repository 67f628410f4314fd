#include "core/checker/evaluators/packing_plan.h"

#include <cassert>
#include <tuple>

namespace gridwright::checker::ENGINE {

PackingPlan::PackingPlan(SearchContext& context, const Path& unpacking) : m_context(context), m_stages(1)
{
    assert(!unpacking.empty());
    // The boxes that the backward search did not remove come first: those on starting squares, then the rest
    // by falling distance from a starting square.
    const TargetTables& backward = context.tables(Way::Backward);
    Vector<Spot> leftOver;
    unpacking.back().boxes.forEach([&](Spot box) { leftOver.push_back(box); });
    std::ranges::sort(leftOver, {}, [&](Spot box) {
        return std::tuple(backward.nearest(box) != 0, -backward.nearest(box), box);
    });
    for (const Spot box : leftOver)
        addStage(m_stages.back().boxes.with(box));
    for (auto position = unpacking.rbegin() + 1; position != unpacking.rend(); ++position)
        addStage(position->boxes);

    std::vector<Point> order;
    for (std::size_t stage = 0; stage + 1 < m_stages.size(); ++stage) {
        m_stages[stage].next = (m_stages[stage + 1].boxes - m_stages[stage].boxes).first();
        order.push_back(context.map.layout.pointOf(m_stages[stage].next));
    }
    m_order = std::make_shared<std::vector<Point>>(std::move(order));
    m_distances.resize(m_stages.size());
    findOutOfPlanSquares();
}

const Vector<Distance>& PackingPlan::distancesToNext(int stage)
{
    if (m_distances[stage].empty()) {
        Vector<Distance> distances(m_context.map.layout.spotCount(), unreachable);
        m_context.loneBox.spread(
            Bitboard::of(m_stages[stage].next), Way::Backward, [&](Spot box, Direction, int moves) {
                distances[box] = static_cast<Distance>(std::min<int>(distances[box], moves));
            });
        m_distances[stage] = std::move(distances);
    }
    return m_distances[stage];
}

// Two moves of one box in a row make one stage.
void PackingPlan::addStage(const Bitboard& boxes)
{
    if (m_stages.size() > 1) {
        const Bitboard& earlier = m_stages[m_stages.size() - 2].boxes;
        if ((boxes - earlier).count() <= 1)
            m_stages.pop_back();
    }
    if (!m_stages.back().boxes.covers(boxes))
        m_stages.push_back({boxes});
}

void PackingPlan::findOutOfPlanSquares()
{
    const LevelMap& map = m_context.map;
    Bitboard settled = map.goals; // The boxes that no later stage moves.
    Bitboard wanted;
    Vector<Bitboard> cutOff(m_stages.size());
    for (std::size_t stage = m_stages.size() - 1; stage-- > 0;) {
        settled &= m_stages[stage].boxes;
        wanted |= m_stages[stage + 1].boxes - m_stages[stage].boxes;
        const Bitboard open = map.floor - settled;
        cutOff[stage] = (m_context.tables(Way::Forward).live & open) -
                        LoneBox(map, open).reach(wanted & open, Way::Backward);
    }

    // Each stage also uses the next stage that cuts off more squares, so that boxes leave those squares in
    // time.
    Bitboard ahead;
    for (std::size_t stage = m_stages.size() - 1; stage-- > 0;) {
        if (!cutOff[stage].covers(cutOff[stage + 1]))
            ahead = cutOff[stage + 1];
        m_stages[stage].outOfPlan = (ahead | cutOff[stage]) - m_stages[stage].boxes;
    }
}

} // namespace gridwright::checker::ENGINE
