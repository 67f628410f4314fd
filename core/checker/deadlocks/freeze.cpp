#include "core/checker/deadlocks/freeze.h"

namespace gridwright::checker::ENGINE {

bool freezesOffGoal(const Terrain& terrain, const Course& forward, const Bitboard& boxes, Spot moved)
{
    const auto canSlide = [&](Direction direction) {
        const Spot ahead = terrain.next(moved, direction);
        const Spot behind = terrain.next(moved, opposite(direction));
        return terrain.floor.has(ahead) && terrain.floor.has(behind) && !boxes.has(ahead) &&
               !boxes.has(behind) && (forward.live.has(ahead) || forward.live.has(behind));
    };
    if (canSlide(Direction::Up) || canSlide(Direction::Right))
        return false;

    // Suspect every box, then acquit those that the remaining suspects do not pin.
    for (Bitboard suspects = boxes; suspects.has(moved);) {
        const Bitboard open = terrain.floor - suspects;
        const Bitboard landings = open & forward.live;
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= terrain.shifted(open, direction) & terrain.before(landings, direction);
        if (!free.meets(suspects))
            return !terrain.goals.covers(suspects);
        suspects -= free;
        Meter::current().spend(1);
    }
    return false;
}

Bitboard stuckBoxes(const Terrain& terrain, const Bitboard& landings, Way way, Bitboard boxes,
                    Bitboard region)
{
    for (;;) {
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= terrain.movable(boxes, region, landings, direction, way);
        boxes -= free;
        if (free.isEmpty() || boxes.isEmpty())
            return boxes;
        region = terrain.flood(region.first(), terrain.floor - boxes);
    }
}

} // namespace gridwright::checker::ENGINE
