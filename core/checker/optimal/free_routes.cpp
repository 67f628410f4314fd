#include "core/checker/optimal/free_routes.h"

namespace gridwright::checker::ENGINE {

FreeRoutes::FreeRoutes(const LevelMap& map, const TargetTables& tables, const ReducedCosts& costs)
    : m_map(map), m_tables(tables)
{
    for (const Direction direction : allDirections) {
        const Bitboard landings = map.before(tables.live, direction);
        const Bitboard withRoom = tables.way == Way::Forward
                                      ? map.shifted(map.floor, direction)
                                      : map.before(map.before(map.floor, direction), direction);
        (tables.live & landings & withRoom).forEach([&](Spot from) {
            if (costs.of(from, direction, tables.way) == 0)
                m_free[direction].add(from);
        });
    }
}

Spot FreeRoutes::findFreeBox(const Bitboard& candidates, const Bitboard& boxes, const Bitboard& region)
{
    if (const Spot arrived = (candidates & m_tables.targets).first())
        return arrived;
    Bitboard movable;
    for (const Direction direction : allDirections)
        movable |= m_free[direction] & m_map.movable(boxes, region, m_tables.live, direction, m_tables.way);
    for (movable &= candidates; const Spot box = movable.first(); movable.remove(box)) {
        if (reachesTarget(box, boxes, region))
            return box;
    }
    return 0;
}

// A depth-first search over the box's square and the player's side of it.
bool FreeRoutes::reachesTarget(Spot box, const Bitboard& boxes, const Bitboard& region)
{
    const Bitboard lifted = m_map.floor - boxes.without(box);
    const Bitboard area = m_map.isEasyToPass(box, lifted) ? region.with(box) : m_map.flood(region, lifted);
    PerDirection<Bitboard> seen;
    const auto moveOn = [&](Spot from, const Bitboard& walkable) {
        ThreadBudget::current().spend(1);
        for (const Direction direction : allDirections) {
            const Direction side = m_tables.way == Way::Forward ? opposite(direction) : direction;
            const Spot to = m_map.next(from, direction);
            if (m_free[direction].has(from) && walkable.has(m_map.next(from, side)) && area.has(to) &&
                area.has(m_map.next(to, side)) && !seen[side].has(to)) {
                seen[side].add(to);
                m_stack.emplace_back(to, side);
            }
        }
    };
    m_stack.clear();
    moveOn(box, region);
    while (!m_stack.empty()) {
        const auto [at, side] = m_stack.back();
        m_stack.pop_back();
        const Bitboard walkable =
            m_map.isEasyToPass(at, area) ? area : m_map.flood(m_map.next(at, side), area.without(at));
        if (m_tables.targets.has(at) && (m_tables.way == Way::Backward || walkable.has(box)))
            return true;
        moveOn(at, walkable);
    }
    return false;
}

} // namespace gridwright::checker::ENGINE
