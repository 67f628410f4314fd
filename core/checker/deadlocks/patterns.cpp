#include "core/checker/deadlocks/patterns.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"
#include "core/checker/search/position_tree.h"

#include <queue>

namespace gridwright::checker::ENGINE {

Patterns::Patterns(const Terrain& terrain, const Course& forward, CorralSearch& corrals)
    : m_terrain(terrain), m_forward(forward), m_corrals(corrals), m_patternsAt(terrain.layout.spotCount())
{
}

Bitboard Patterns::find(const Bitboard& boxes, Spot player, Spot moved) const
{
    Meter::current().spend(std::ssize(m_patternsAt[moved]) / 32);
    for (const Pattern& pattern : m_patternsAt[moved]) {
        if (boxes.covers(pattern.boxes) && pattern.region.has(player))
            return pattern.boxes;
    }
    return {};
}

bool Patterns::study(const Position& position, int mostNodes)
{
    for (Bitboard rest = position.boxes; const Spot box = rest.first(); rest.remove(box)) {
        if (!find(position.boxes, position.player, box).isEmpty())
            return true;
    }
    if (fateOf(position, mostNodes) != Fate::Lost)
        return false;
    learn(position, mostNodes);
    return true;
}

// Takes away, over and over, each box that the player can push to an empty goal past the others. Which boxes
// go is only a matter of strength: any that are left and lost prove the whole position lost.
void Patterns::dropFreeBoxes(Position& position, Bitboard& region) const
{
    for (;;) {
        // This overlooks that a box can stand in its own pusher's way, so it needs no search for each box.
        Bitboard feeders = m_terrain.goals & region;
        for (Bitboard fresh = feeders; !fresh.isEmpty(); feeders |= fresh) {
            Bitboard wider;
            for (const Direction direction : allDirections)
                wider |= m_terrain.before(fresh, direction) & m_terrain.shifted(region, direction);
            fresh = wider & (region - feeders);
            Meter::current().spend(1);
        }
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= m_terrain.movable(position.boxes, region, feeders, direction, Way::Forward);
        if (free.isEmpty())
            break;
        position.boxes -= free;
        region = m_terrain.regionOf(position);
    }
    position.player = region.first();
}

Patterns::Fate Patterns::fateOf(Position position, int mostNodes)
{
    Bitboard region = m_terrain.regionOf(position);
    dropFreeBoxes(position, region);
    if (m_terrain.goals.covers(position.boxes))
        return Fate::Clears;
    Verdict& verdict = m_known[position];
    if (verdict.fate == Fate::Unknown && verdict.budget < mostNodes)
        verdict = {search(position, mostNodes), mostNodes};
    return verdict.fate;
}

Patterns::Fate Patterns::search(const Position& start, int mostNodes)
{
    PositionTree seen;
    std::priority_queue<std::pair<int, NodeId>, Vector<std::pair<int, NodeId>>> open;
    seen.insert(start, noNode);
    for (open.emplace(0, 0); !open.empty(); --mostNodes) {
        if (mostNodes == 0)
            return Fate::Unknown;
        const Position position = seen[open.top().second];
        open.pop();
        const Pushes pushes =
            pushesWorthTrying(m_terrain, m_forward, position.boxes, m_terrain.regionOf(position), {});
        for (const Direction direction : allDirections) {
            for (Bitboard rest = pushes[direction]; const Spot from = rest.first(); rest.remove(from)) {
                const Spot to = m_terrain.next(from, direction);
                Position child{position.boxes.without(from).with(to), from};
                if (freezesOffGoal(m_terrain, m_forward, child.boxes, to) ||
                    !find(child.boxes, from, to).isEmpty())
                    continue;
                Bitboard region = m_terrain.regionOf(child);
                if (!m_corrals.findHopeless(child.boxes, CorralSearch::Boxes::Some, region, Bitboard::of(to))
                         .isEmpty())
                    continue;
                dropFreeBoxes(child, region);
                if (m_terrain.goals.covers(child.boxes))
                    return Fate::Clears;
                if (seen.insert(child, noNode))
                    open.emplace(region.count() - 1000 * child.boxes.count(), seen.size() - 1);
            }
        }
    }
    return Fate::Lost;
}

// The fewer boxes a pattern keeps, the more positions it matches.
void Patterns::learn(Position position, int mostNodes)
{
    Bitboard region = m_terrain.regionOf(position);
    dropFreeBoxes(position, region);
    Bitboard(position.boxes).forEach([&](Spot box) {
        if (fateOf({position.boxes.without(box), position.player}, mostNodes) == Fate::Lost)
            position.boxes.remove(box);
    });
    const Pattern pattern{position.boxes, m_terrain.regionOf(position)};
    pattern.boxes.forEach([&](Spot box) { m_patternsAt[box].push_back(pattern); });
}

} // namespace gridwright::checker::ENGINE
