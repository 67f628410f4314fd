#include "core/checker/deadlocks/deadlocks.h"

#include "core/checker/deadlocks/freeze.h"

namespace gridwright::checker::ENGINE {
namespace {

// Undo a solution in which `frozen` never moves, taking each box away once it has been pulled. What is left
// can never be pushed into place, so it must be there already.
Bitboard unpullable(const Terrain& terrain, const Bitboard& frozen, Spot player)
{
    for (Bitboard boxes = terrain.goals - frozen;;) {
        const Bitboard region = terrain.flood(player, terrain.floor - boxes - frozen);
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= terrain.movable(boxes, region, terrain.floor, direction, Way::Backward);
        if (free.isEmpty())
            return boxes;
        boxes -= free;
    }
}

} // namespace

std::optional<Deadlock> Deadlocks::find(const Bitboard& boxes, const Bitboard& region, Spot moved)
{
    using enum Deadlock::Kind;
    if (!m_course.live.covers(boxes))
        return Deadlock{DeadSquare, boxes - m_course.live};
    const Bitboard frozen = stuckBoxes(m_terrain, m_course, boxes, region);
    if (!m_course.targets.covers(frozen))
        return Deadlock{Frozen, frozen - m_course.targets};
    if (m_course.isVast())
        return std::nullopt;

    const Aftermath& aftermath = aftermathOf(frozen);
    if (const auto shortage = aftermath.supply.findShortage(boxes - frozen, m_course.targets - frozen))
        return Deadlock{Shortage, shortage->boxes | shortage->targets, shortage->boxes.count()};
    if (m_course.way == Way::Backward)
        return std::nullopt;

    if (!aftermath.endings.empty() &&
        std::ranges::none_of(aftermath.endings, [&](const Bitboard& needed) { return boxes.covers(needed); }))
        return Deadlock{CutOffGoals, aftermath.endings.front() - boxes};
    if (const Bitboard pattern = m_patterns.find(boxes, region.first(), moved); !pattern.isEmpty())
        return Deadlock{Pattern, pattern};
    // A push can close a corral that the box touches only through another box.
    const Bitboard near = moved == 0 ? boxes : m_terrain.neighbours(Bitboard::of(moved)).with(moved);
    if (const Bitboard corral = m_corrals.findHopeless(boxes, region, near); !corral.isEmpty())
        return Deadlock{Corral, corral};
    return std::nullopt;
}

const Deadlocks::Aftermath& Deadlocks::aftermathOf(const Bitboard& frozen)
{
    if (const auto known = m_aftermaths.find(frozen); known != m_aftermaths.end())
        return known->second;
    Aftermath aftermath{
        Supply(LoneBox(m_terrain, m_terrain.floor - frozen), m_course.targets - frozen, m_course.way), {}};
    if (m_course.way == Way::Forward) {
        m_terrain.forEachRegion(m_terrain.floor - m_terrain.goals, [&](const Bitboard& ending) {
            aftermath.endings.push_back(unpullable(m_terrain, frozen, ending.first()));
        });
        std::ranges::sort(aftermath.endings, {},
                          [](const Bitboard& boxes) { return std::pair(boxes.count(), boxes.hash()); });
    }
    return m_aftermaths.emplace(frozen, std::move(aftermath)).first->second;
}

Finding Deadlocks::explain(const Deadlock& deadlock) const
{
    const int count = deadlock.squares.count();
    const auto say = [&](const Message& text) { return Finding{text, m_terrain.pointsOf(deadlock.squares)}; };
    if (m_course.way == Way::Backward)
        return say(phrase("Checker", "The marked boxes cannot all be pulled back to where boxes start."));
    switch (deadlock.kind) {
    case Deadlock::Kind::DeadSquare:
        return say(plural("Checker", "%Ln box(es) can never be pushed to a goal.").counting(count));
    case Deadlock::Kind::Frozen:
        return say(plural("Checker", "%Ln box(es) frozen off the goals.").counting(count));
    case Deadlock::Kind::CutOffGoals:
        return say(plural("Checker", "%Ln goal(s) can never be filled along with the rest.").counting(count));
    case Deadlock::Kind::Shortage:
        if (deadlock.rivals == 1)
            return say(plural("Checker", "%Ln box(es) can never be pushed to a goal.").counting(1));
        return say(phrase("Checker", "These %1 can reach only %2.")
                       .arg(plural("Sokoban", "%Ln box(es)").counting(deadlock.rivals))
                       .arg(plural("Sokoban", "%Ln goal(s)").counting(deadlock.rivals - 1)));
    case Deadlock::Kind::Corral:
        return say(phrase("Checker", "This area can never be opened without losing a box."));
    case Deadlock::Kind::Pattern:
        break;
    }
    return say(phrase("Checker", "These boxes cannot all reach goals, even with the others gone."));
}

} // namespace gridwright::checker::ENGINE
