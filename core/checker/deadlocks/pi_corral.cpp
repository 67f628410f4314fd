#include "core/checker/deadlocks/pi_corral.h"

namespace gridwright::checker::ENGINE {
namespace {

struct Corral {
    Bitboard area;
    Bitboard fence;
};

// Takes in whatever hides one of the fence's first pushes from the player, until nothing does. False once
// the player can push a fence box anywhere but inwards.
bool encloseFully(const Terrain& terrain, const Course& forward, const Bitboard& boxes,
                  const Bitboard& region, Corral& corral)
{
    for (;;) {
        Meter::current().spend(1);
        corral.fence |= terrain.neighbours(corral.area) & boxes;
        const Bitboard outside = terrain.floor - corral.area - corral.fence;
        Bitboard hiding;
        for (const Direction direction : allDirections) {
            const Bitboard possible = corral.fence & terrain.shifted(outside, direction) &
                                      terrain.before(forward.live - corral.fence, direction);
            const Bitboard stands = terrain.before(possible, direction);
            const Bitboard outwards = terrain.shifted(possible, direction) - corral.area;
            if (terrain.shifted(terrain.shifted(stands & region, direction), direction)
                    .meets(outwards & region))
                return false;
            hiding |= (stands | outwards) - region;
        }
        if (hiding.isEmpty())
            return true;
        corral.fence |= hiding & boxes;
        for (hiding -= boxes; !hiding.isEmpty(); hiding -= corral.area)
            corral.area |= terrain.flood(hiding.first(), terrain.floor - boxes);
    }
}

int countOf(const Pushes& pushes)
{
    return pushes[0].count() + pushes[1].count() + pushes[2].count() + pushes[3].count();
}

} // namespace

Pushes pushesWorthTrying(const Terrain& terrain, const Course& forward, const Bitboard& boxes,
                         const Bitboard& region, const Bitboard& mustBeFilled)
{
    Pushes all;
    for (const Direction direction : allDirections)
        all[direction] = terrain.movable(boxes, region, forward.live, direction, Way::Forward);

    Pushes fewest = all;
    terrain.forEachRegion(terrain.floor - boxes - region, [&](const Bitboard& area) {
        Corral corral{area, {}};
        if (!encloseFully(terrain, forward, boxes, region, corral))
            return;
        if (terrain.goals.covers(corral.fence) && !corral.area.meets(mustBeFilled))
            return;
        Pushes inwards = all;
        for (Bitboard& pushable : inwards)
            pushable &= corral.fence;
        if (countOf(inwards) < countOf(fewest))
            fewest = inwards;
    });
    return fewest;
}

} // namespace gridwright::checker::ENGINE
