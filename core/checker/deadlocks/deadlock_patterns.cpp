#include "core/checker/deadlocks/deadlock_patterns.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"
#include "core/checker/search/position_tree.h"

#include <cassert>
#include <queue>

namespace gridwright::checker::ENGINE {

DeadlockPatterns::DeadlockPatterns(const LevelMap& map, const TargetTables& forward, CorralSearch& corrals)
    : m_map(map), m_forward(forward), m_corrals(corrals), m_patternsAt(map.layout.spotCount())
{
}

Bitboard DeadlockPatterns::find(const Bitboard& boxes, Spot player, Spot moved) const
{
    ThreadBudget::current().spend(std::ssize(m_patternsAt[moved]) / 32);
    for (const Pattern& pattern : m_patternsAt[moved]) {
        if (boxes.covers(pattern.boxes) && pattern.region.has(player))
            return pattern.boxes;
    }
    return {};
}

bool DeadlockPatterns::proveDeadlock(const Position& position, int mostNodes)
{
    for (Bitboard rest = position.boxes; const Spot box = rest.first(); rest.remove(box)) {
        if (!find(position.boxes, position.player, box).isEmpty())
            return true;
    }
    if (statusOf(position, mostNodes) != Status::Deadlocked)
        return false;
    learn(position, mostNodes);
    return true;
}

void DeadlockPatterns::exchange(Pool& pool)
{
    const std::scoped_lock lock(pool.mutex);
    while (m_takenFromPool < pool.patterns.size())
        store(pool.patterns[m_takenFromPool++]);
    for (; !m_unshared.empty(); m_unshared.pop_back()) {
        pool.patterns.push_back(m_unshared.back());
        ++m_takenFromPool;
    }
}

// Repeatedly removes each box that the player can push to an empty goal past the others. Sound whichever
// boxes are removed: if the rest are deadlocked, so is the whole position.
void DeadlockPatterns::dropFreeBoxes(Position& position, Bitboard& region) const
{
    for (;;) {
        // This ignores that a box can block the player who pushes it, so one flood serves all boxes.
        Bitboard feeders = m_map.goals & region;
        for (Bitboard fresh = feeders; !fresh.isEmpty(); feeders |= fresh) {
            Bitboard wider;
            for (const Direction direction : allDirections)
                wider |= m_map.before(fresh, direction) & m_map.shifted(region, direction);
            fresh = wider & (region - feeders);
            ThreadBudget::current().spend(1);
        }
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= m_map.movable(position.boxes, region, feeders, direction, Way::Forward);
        if (free.isEmpty())
            break;
        position.boxes -= free;
        region = m_map.flood(region, m_map.floor - position.boxes);
    }
    position.player = region.first();
}

DeadlockPatterns::Status DeadlockPatterns::statusOf(Position position, int mostNodes)
{
    Bitboard region = m_map.regionOf(position);
    dropFreeBoxes(position, region);
    if (m_map.goals.covers(position.boxes))
        return Status::Solvable;
    CacheEntry& entry = m_known[position];
    if (entry.status == Status::Unknown && entry.budget < mostNodes)
        entry = {search(position, mostNodes), mostNodes};
    return entry.status;
}

DeadlockPatterns::Status DeadlockPatterns::search(const Position& start, int mostNodes)
{
    PositionTree seen;
    std::priority_queue<std::pair<int, NodeId>, Vector<std::pair<int, NodeId>>> open;
    seen.insert(start, noNode);
    for (open.emplace(0, 0); !open.empty(); --mostNodes) {
        if (mostNodes == 0)
            return Status::Unknown;
        const Position position = seen[open.top().second];
        open.pop();
        const Pushes pushes =
            pushesWorthTrying(m_map, m_forward, position.boxes, m_map.regionOf(position), {});
        for (const Direction direction : allDirections) {
            for (Bitboard rest = pushes[direction]; const Spot from = rest.first(); rest.remove(from)) {
                const Spot to = m_map.next(from, direction);
                Position child{position.boxes.without(from).with(to), from};
                if (freezesOffGoal(m_map, m_forward, child.boxes, to) ||
                    !find(child.boxes, from, to).isEmpty())
                    continue;
                Bitboard region = m_map.regionOf(child);
                if (!m_corrals.findDeadlock(child.boxes, CorralSearch::Boxes::Some, region, Bitboard::of(to))
                         .isEmpty())
                    continue;
                dropFreeBoxes(child, region);
                if (m_map.goals.covers(child.boxes))
                    return Status::Solvable;
                if (seen.insert(child, noNode))
                    open.emplace(region.count() - 1000 * child.boxes.count(), seen.size() - 1);
            }
        }
    }
    return Status::Deadlocked;
}

// Stores a deadlock after removing each box that it does not need, so that it matches more positions.
void DeadlockPatterns::learn(Position position, int mostNodes)
{
    Bitboard region = m_map.regionOf(position);
    dropFreeBoxes(position, region);
    Bitboard(position.boxes).forEach([&](Spot box) {
        if (statusOf({position.boxes.without(box), position.player}, mostNodes) == Status::Deadlocked)
            position.boxes.remove(box);
    });
    assert(!m_map.goals.covers(position.boxes));
    m_unshared.push_back({position.boxes, m_map.regionOf(position)});
    store(m_unshared.back());
}

void DeadlockPatterns::store(const Pattern& pattern)
{
    pattern.boxes.forEach([&](Spot box) { m_patternsAt[box].push_back(pattern); });
}

} // namespace gridwright::checker::ENGINE
