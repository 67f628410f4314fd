#include "core/checker/guides/packing_plan.h"

#include <tuple>

namespace gridwright::checker::ENGINE {

PackingPlan::PackingPlan(Puzzle& puzzle, const Path& unpacking) : m_puzzle(puzzle), m_stages(1)
{
    // What could not be unpacked comes first: whatever is in place already, then the most remote.
    const Course& backward = puzzle.course(Way::Backward);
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
        order.push_back(puzzle.terrain.layout.pointOf(m_stages[stage].next));
    }
    m_order = std::make_shared<std::vector<Point>>(std::move(order));
    m_distances.resize(m_stages.size());
    findDoomedSquares();
}

const Vector<Distance>& PackingPlan::distancesToNext(int stage)
{
    if (m_distances[stage].empty()) {
        Vector<Distance> distances(m_puzzle.terrain.layout.spotCount(), unreachable);
        m_puzzle.loneBox.spread(
            Bitboard::of(m_stages[stage].next), Way::Backward, [&](int moves, const LoneBox::Stances& layer) {
                for (const Bitboard& squares : layer)
                    squares.forEach([&](Spot spot) {
                        distances[spot] = std::min(distances[spot], static_cast<Distance>(moves));
                    });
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

void PackingPlan::findDoomedSquares()
{
    const Terrain& terrain = m_puzzle.terrain;
    Bitboard settled = terrain.goals; // The boxes that no later stage moves.
    Bitboard wanted;
    Vector<Bitboard> cutOff(m_stages.size());
    for (std::size_t stage = m_stages.size() - 1; stage-- > 0;) {
        settled &= m_stages[stage].boxes;
        wanted |= m_stages[stage + 1].boxes - m_stages[stage].boxes;
        const Bitboard open = terrain.floor - settled;
        cutOff[stage] = (m_puzzle.course(Way::Forward).live & open) -
                        LoneBox(terrain, open).reach(wanted & open, Way::Backward);
    }

    // Each stage looks ahead to the next that cuts more off, so that boxes leave while they still can.
    Bitboard ahead;
    for (std::size_t stage = m_stages.size() - 1; stage-- > 0;) {
        if (!cutOff[stage].covers(cutOff[stage + 1]))
            ahead = cutOff[stage + 1];
        m_stages[stage].doomed = (ahead | cutOff[stage]) - m_stages[stage].boxes;
    }
}

} // namespace gridwright::checker::ENGINE
