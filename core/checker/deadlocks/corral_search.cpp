#include "core/checker/deadlocks/corral_search.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"
#include "core/checker/search/position_tree.h"

namespace gridwright::checker::ENGINE {

Bitboard CorralSearch::findHopeless(const Bitboard& boxes, Boxes known, const Bitboard& region,
                                    const Bitboard& near)
{
    const Bitboard closed = m_terrain.floor - boxes - region;
    Bitboard hopeless;
    const auto test = [&](const Bitboard& area, const Bitboard& fence) {
        if (hopeless.isEmpty() && isHopeless(fence, boxes, known, region.first()))
            hopeless = area | fence;
    };
    for (Bitboard seeds = m_terrain.neighbours(near & boxes) & closed;
         !seeds.isEmpty() && hopeless.isEmpty();) {
        const Bitboard area = m_terrain.flood(seeds.first(), closed);
        seeds -= area;
        const Bitboard fence = m_terrain.neighbours(area) & boxes;
        test(area, fence);

        // Then again with whatever may be propping the fence up: boxes beside it, and corrals behind it.
        const Bitboard beside = m_terrain.neighbours(fence);
        Bitboard wider = area;
        for (Bitboard more = (beside & closed) - area; !more.isEmpty(); more -= wider)
            wider |= m_terrain.flood(more.first(), closed);
        if (const Bitboard propped = fence | ((m_terrain.neighbours(wider) | beside) & boxes);
            propped != fence)
            test(wider, propped);
    }
    return hopeless;
}

bool CorralSearch::isHopeless(Bitboard fence, const Bitboard& boxes, Boxes known, Spot player)
{
    const Bitboard region = m_terrain.flood(player, m_terrain.floor - fence);
    fence |= boxes - region; // Now all that the fence encloses is known from the key.
    const Position key{fence, region.first()};
    const Bitboard area = m_terrain.floor - fence - region;
    const bool mustFillGoals = known == Boxes::All && area.meets(m_terrain.goals);
    Entry& entry = m_known[mustFillGoals ? 1 : 0][key];

    // Effort goes where it is asked for: each time the queries have quadrupled, so has the budget.
    constexpr int firstBudget = 24;
    const auto queries = static_cast<unsigned>(++entry.queries);
    if (entry.prospect == Prospect::Unknown && std::has_single_bit(queries) &&
        std::countr_zero(queries) % 2 == 0 && queries != 4)
        entry.prospect = search(key, area, mustFillGoals, firstBudget + 2 * entry.queries);
    return entry.prospect == Prospect::Hopeless;
}

CorralSearch::Prospect CorralSearch::search(const Position& start, const Bitboard& area, bool mustFillGoals,
                                            int mostNodes)
{
    // The boxes outside the fence can fill the corral's goals only after the player has been in it.
    const Bitboard goalsInside = area & m_terrain.goals;
    const auto isOpened = [&](const Position& position, const Bitboard& region) {
        return (!goalsInside.isEmpty() && region.meets(area)) ||
               (m_terrain.goals.covers(position.boxes) &&
                (!mustFillGoals || position.boxes.covers(goalsInside)));
    };
    if (isOpened(start, {}))
        return Prospect::Opens;

    PositionTree seen;
    Vector<Position> stack{start};
    seen.insert(start, noNode);
    for (; !stack.empty(); --mostNodes) {
        if (mostNodes == 0)
            return Prospect::Unknown;
        const Position position = std::move(stack.back());
        stack.pop_back();
        const Pushes pushes =
            pushesWorthTrying(m_terrain, m_forward, position.boxes, m_terrain.regionOf(position), {});
        for (const Direction direction : allDirections) {
            for (Bitboard rest = pushes[direction]; const Spot from = rest.first(); rest.remove(from)) {
                const Spot to = m_terrain.next(from, direction);
                Position child{position.boxes.without(from).with(to), from};
                if (freezesOffGoal(m_terrain, m_forward, child.boxes, to))
                    continue;
                Bitboard region = m_terrain.regionOf(child);
                if (!dropEscapedBoxes(child, region, area) || isOpened(child, region))
                    return Prospect::Opens;
                if (seen.insert(child, noNode))
                    stack.push_back(std::move(child));
            }
        }
    }
    return Prospect::Hopeless;
}

// False if nothing is left of the corral. A box inside it stays, or its goal would seem to be empty.
bool CorralSearch::dropEscapedBoxes(Position& position, Bitboard& region, const Bitboard& area) const
{
    const Bitboard closed = m_terrain.floor - position.boxes - region;
    if (!closed.meets(area))
        return false;
    const Bitboard fence = m_terrain.neighbours(closed) & position.boxes;
    if (const Bitboard escaped = position.boxes - fence - m_terrain.neighbours(fence) - area;
        !escaped.isEmpty()) {
        position.boxes -= escaped;
        region = m_terrain.regionOf(position);
    }
    position.player = region.first();
    return true;
}

} // namespace gridwright::checker::ENGINE
