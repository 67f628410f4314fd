#include "core/checker/deadlocks/corral_search.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"
#include "core/checker/search/position_tree.h"

#include <cassert>

namespace gridwright::checker::ENGINE {
namespace {

// Tells from a position and the player's region whether the corral in `area` is no longer a deadlock.
// The boxes outside the barrier can fill the corral's goals only after the player has been in it.
auto openingTestFor(const Bitboard& goals, const Bitboard& area, bool mustFillGoals)
{
    return [&goals, &area, mustFillGoals, goalsInside = area & goals](const Position& position,
                                                                      const Bitboard& region) {
        return (!goalsInside.isEmpty() && region.meets(area)) ||
               (goals.covers(position.boxes) && (!mustFillGoals || position.boxes.covers(goalsInside)));
    };
}

} // namespace

Bitboard CorralSearch::findDeadlock(const Bitboard& boxes, Boxes known, const Bitboard& region,
                                    const Bitboard& near)
{
    const Bitboard closed = m_map.floor - boxes - region;
    Bitboard deadlocked;
    const auto test = [&](const Bitboard& area, const Bitboard& barrier) {
        if (deadlocked.isEmpty() && isDeadlocked(barrier, boxes, known, region))
            deadlocked = area | barrier;
    };
    for (Bitboard seeds = m_map.neighbours(near & boxes) & closed;
         !seeds.isEmpty() && deadlocked.isEmpty();) {
        const Bitboard area = m_map.flood(seeds.first(), closed);
        seeds -= area;
        const Bitboard barrier = m_map.neighbours(area) & boxes;
        test(area, barrier);

        // Try again with what may be blocking the barrier: the boxes beside it and the corrals behind it.
        const Bitboard beside = m_map.neighbours(barrier);
        Bitboard wider = area;
        for (Bitboard more = (beside & closed) - area; !more.isEmpty(); more -= wider)
            wider |= m_map.flood(more.first(), closed);
        if (const Bitboard widerBarrier = barrier | ((m_map.neighbours(wider) | beside) & boxes);
            widerBarrier != barrier)
            test(wider, widerBarrier);
    }
    return deadlocked;
}

bool CorralSearch::isDeadlocked(Bitboard barrier, const Bitboard& boxes, Boxes known, const Bitboard& reached)
{
    const Bitboard region = m_map.flood(reached, m_map.floor - barrier);
    barrier |= boxes - region; // Include enclosed boxes, so that the key determines the result.
    const Position key{barrier, region.first()};
    const Bitboard area = m_map.floor - barrier - region;
    const bool mustFillGoals = known == Boxes::All && area.meets(m_map.goals);
    Entry& entry = m_known[mustFillGoals ? 1 : 0][key];

    // An undecided corral is searched again, with a larger node limit, on its 16th, 64th, 256th query and so
    // on. Frequent corrals thus get the most effort.
    constexpr int firstBudget = 24;
    const auto queries = static_cast<unsigned>(++entry.queries);
    if (entry.status == Status::Unknown && std::has_single_bit(queries) &&
        std::countr_zero(queries) % 2 == 0 && queries != 4)
        entry.status = search(key, area, mustFillGoals, firstBudget + 2 * entry.queries);
    return entry.status == Status::Deadlocked;
}

CorralSearch::Status CorralSearch::search(const Position& start, const Bitboard& area, bool mustFillGoals,
                                          int mostNodes)
{
    const auto isOpened = openingTestFor(m_map.goals, area, mustFillGoals);
    if (isOpened(start, {}))
        return Status::Opens;

    assert(!area.meets(start.boxes) && !area.has(start.player));
    PositionTree seen;
    Vector<Position> stack{start};
    seen.insert(start, noNode);
    for (; !stack.empty() && mostNodes != 0; --mostNodes) {
        const Position position = std::move(stack.back());
        stack.pop_back();
        const Pushes pushes =
            pushesWorthTrying(m_map, m_forward, position.boxes, m_map.regionOf(position), {});
        for (const Direction direction : allDirections) {
            for (Bitboard rest = pushes[direction]; const Spot from = rest.first(); rest.remove(from)) {
                const Spot to = m_map.next(from, direction);
                Position child{position.boxes.without(from).with(to), from};
                if (freezesOffGoal(m_map, m_forward, child.boxes, to))
                    continue;
                Bitboard region = m_map.regionOf(child);
                if (!dropEscapedBoxes(child, region, area) || isOpened(child, region))
                    return Status::Opens;
                if (seen.insert(child, noNode))
                    stack.push_back(std::move(child));
            }
        }
    }
    return stack.empty() ? Status::Deadlocked : Status::Unknown;
}

// Removes the boxes that have left the barrier, which can only make the corral easier to open. A box inside
// the corral is kept, or its goal would look empty. Returns false if the whole corral is now open.
bool CorralSearch::dropEscapedBoxes(Position& position, Bitboard& region, const Bitboard& area) const
{
    const Bitboard closed = m_map.floor - position.boxes - region;
    if (!closed.meets(area))
        return false;
    const Bitboard barrier = m_map.neighbours(closed) & position.boxes;
    if (const Bitboard escaped = position.boxes - barrier - m_map.neighbours(barrier) - area;
        !escaped.isEmpty()) {
        position.boxes -= escaped;
        region = m_map.flood(region, m_map.floor - position.boxes);
    }
    position.player = region.first();
    return true;
}

} // namespace gridwright::checker::ENGINE
