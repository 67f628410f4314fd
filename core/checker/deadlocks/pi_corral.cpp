#include "core/checker/deadlocks/pi_corral.h"

#include <cassert>

namespace gridwright::checker::ENGINE {
namespace {

struct Corral {
    Bitboard area;
    Bitboard barrier;
};

// Merges into the corral the boxes and corrals that keep the player from a possible push of the barrier,
// until none is left. Returns false if the player can push a barrier box anywhere but inwards.
bool encloseFully(const LevelMap& map, const TargetTables& forward, const Bitboard& boxes,
                  const Bitboard& region, Corral& corral)
{
    for (;;) {
        ThreadBudget::current().spend(1);
        corral.barrier |= map.neighbours(corral.area) & boxes;
        const Bitboard outside = map.floor - corral.area - corral.barrier;
        Bitboard hiding;
        for (const Direction direction : allDirections) {
            const Bitboard possible = corral.barrier & map.shifted(outside, direction) &
                                      map.before(forward.live - corral.barrier, direction);
            const Bitboard stands = map.before(possible, direction);
            const Bitboard outwards = map.shifted(possible, direction) - corral.area;
            if (map.shifted(map.shifted(stands & region, direction), direction).meets(outwards & region))
                return false;
            hiding |= (stands | outwards) - region;
        }
        if (hiding.isEmpty())
            return true;
        corral.barrier |= hiding & boxes;
        for (hiding -= boxes; !hiding.isEmpty(); hiding -= corral.area)
            corral.area |= map.flood(hiding.first(), map.floor - boxes);
    }
}

int countOf(const Pushes& pushes)
{
    return pushes[0].count() + pushes[1].count() + pushes[2].count() + pushes[3].count();
}

} // namespace

Pushes pushesWorthTrying(const LevelMap& map, const TargetTables& forward, const Bitboard& boxes,
                         const Bitboard& region, const Bitboard& mustBeFilled)
{
    assert(!region.isEmpty() && !region.meets(boxes));
    Pushes all;
    for (const Direction direction : allDirections)
        all[direction] = map.movable(boxes, region, forward.live, direction, Way::Forward);

    Pushes fewest = all;
    map.forEachRegion(map.floor - boxes - region, [&](const Bitboard& area) {
        Corral corral{area, {}};
        if (!encloseFully(map, forward, boxes, region, corral))
            return;
        assert(boxes.covers(corral.barrier) && !corral.area.meets(region));
        // A solution need not touch a corral that is already solved, so it justifies no pruning.
        if (map.goals.covers(corral.barrier) && !corral.area.meets(mustBeFilled))
            return;
        Pushes inwards = all;
        for (Bitboard& pushable : inwards)
            pushable &= corral.barrier;
        if (countOf(inwards) < countOf(fewest))
            fewest = inwards;
    });
    return fewest;
}

} // namespace gridwright::checker::ENGINE
