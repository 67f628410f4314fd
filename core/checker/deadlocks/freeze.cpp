#include "core/checker/deadlocks/freeze.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

bool freezesOffGoal(const LevelMap& map, const TargetTables& forward, const Bitboard& boxes, Spot moved)
{
    assert(boxes.has(moved));
    const auto canSlide = [&](Direction direction) {
        const Spot ahead = map.next(moved, direction);
        const Spot behind = map.next(moved, opposite(direction));
        return map.floor.has(ahead) && map.floor.has(behind) && !boxes.has(ahead) && !boxes.has(behind) &&
               (forward.live.has(ahead) || forward.live.has(behind));
    };
    if (canSlide(Direction::Up) || canSlide(Direction::Right))
        return false;

    // Assume that every box is frozen, then repeatedly drop those that the remaining ones do not block.
    for (Bitboard frozen = boxes; frozen.has(moved);) {
        const Bitboard open = map.floor - frozen;
        const Bitboard landings = open & forward.live;
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= map.shifted(open, direction) & map.before(landings, direction);
        if (!free.meets(frozen))
            return !map.goals.covers(frozen);
        frozen -= free;
        ThreadBudget::current().spend(1);
    }
    return false;
}

Bitboard stuckBoxes(const LevelMap& map, const Bitboard& landings, Way way, Bitboard boxes, Bitboard region)
{
    for (;;) {
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= map.movable(boxes, region, landings, direction, way);
        boxes -= free;
        if (free.isEmpty() || boxes.isEmpty())
            return boxes;
        region = map.flood(region, map.floor - boxes);
    }
}

} // namespace gridwright::checker::ENGINE
