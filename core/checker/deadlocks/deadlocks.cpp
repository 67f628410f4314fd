#include "core/checker/deadlocks/deadlocks.h"

#include "core/checker/deadlocks/freeze.h"

namespace gridwright::checker::ENGINE {
namespace {

// Undo a solution in which `frozen` never moves, taking each box away once it has been pulled. What is left
// can never be pushed into place, so it must be there already. Sound because taking boxes away only frees
// others, and because the caller tries every region in which the player could finish.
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

Message sentenceFor(const Shortage& shortage)
{
    if (shortage.targets.isEmpty())
        return plural("Checker", "%Ln box(es) can never be pushed to a goal.").counting(1);
    if (shortage.boxes.isEmpty())
        return phrase("Checker", "No box can be pushed to this goal.");
    const Message boxes = plural("Sokoban", "%Ln box(es)").counting(shortage.boxes.count());
    const Message goals = plural("Sokoban", "%Ln goal(s)").counting(shortage.targets.count());
    return shortage.boxes.count() > shortage.targets.count()
               ? phrase("Checker", "These %1 can reach only %2.").arg(boxes).arg(goals)
               : phrase("Checker", "These %1 are within reach of only %2.").arg(goals).arg(boxes);
}

} // namespace

std::optional<Deadlock> Deadlocks::find(const Bitboard& boxes, const Bitboard& region, Spot moved)
{
    using enum Deadlock::Kind;
    // Other boxes only ever get in the way, so a square that is dead for a lone box is dead for any.
    if (!m_course.live.covers(boxes))
        return Deadlock{DeadSquare, boxes - m_course.live};
    const Bitboard frozen = stuckBoxes(m_terrain, m_course.live, m_course.way, boxes, region);
    if (!m_course.targets.covers(frozen))
        return Deadlock{Frozen, frozen - m_course.targets};
    if (m_course.isVast())
        return std::nullopt;

    // No solution moves the frozen boxes, so they count as walls from here on.
    const Aftermath& aftermath = aftermathOf(frozen);
    if (const auto shortage = aftermath.supply.findShortage(boxes - frozen, m_course.targets - frozen))
        return Deadlock{Shortage, shortage->boxes | shortage->targets};
    if (m_course.way == Way::Backward)
        return std::nullopt;

    if (!aftermath.endings.empty() &&
        std::ranges::none_of(aftermath.endings, [&](const Bitboard& needed) { return boxes.covers(needed); }))
        return Deadlock{CutOffGoals, aftermath.endings.front() - boxes};
    if (const Bitboard pattern = m_patterns.find(boxes, region.first(), moved); !pattern.isEmpty())
        return Deadlock{Pattern, pattern};
    // A push can close a corral that the box touches only through another box.
    const Bitboard near = moved == 0 ? boxes : m_terrain.neighbours(Bitboard::of(moved)).with(moved);
    if (const Bitboard corral = m_corrals.findHopeless(boxes, CorralSearch::Boxes::All, region, near);
        !corral.isEmpty())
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

Finding Deadlocks::explain(const Deadlock& deadlock, const Position& position)
{
    const int count = deadlock.squares.count();
    const auto say = [&](const Message& text) { return Finding{text, m_terrain.pointsOf(deadlock.squares)}; };
    if (m_course.way == Way::Backward)
        return {phrase("Checker", "The marked boxes cannot all be pulled back to where boxes start."),
                m_terrain.pointsOf(deadlock.squares & position.boxes)};
    switch (deadlock.kind) {
    case Deadlock::Kind::DeadSquare:
        return say(plural("Checker", "%Ln box(es) can never be pushed to a goal.").counting(count));
    case Deadlock::Kind::Frozen:
        return explainFreeze(deadlock, position);
    case Deadlock::Kind::CutOffGoals:
        return say(plural("Checker", "%Ln goal(s) can never be filled along with the rest.").counting(count));
    case Deadlock::Kind::Shortage:
        return explainShortage(position);
    case Deadlock::Kind::Corral:
        return say(phrase("Checker", "This area can never be opened without losing a box."));
    case Deadlock::Kind::Pattern:
        break;
    }
    return say(phrase("Checker", "These boxes cannot all reach goals, even with the others gone."));
}

Finding Deadlocks::explainFreeze(const Deadlock& deadlock, const Position& position) const
{
    const Bitboard immovable = deadlock.squares & stuckBoxes(m_terrain, m_terrain.floor, Way::Forward,
                                                             position.boxes, m_terrain.regionOf(position));
    if (!immovable.isEmpty())
        return {plural("Checker", "%Ln box(es) frozen off the goals.").counting(immovable.count()),
                m_terrain.pointsOf(immovable)};
    return {plural("Checker", "Every push of %Ln box(es) loses: it leaves a box where it can reach no goal.")
                .counting(deadlock.squares.count()),
            m_terrain.pointsOf(deadlock.squares)};
}

Finding Deadlocks::explainShortage(const Position& position)
{
    std::optional<Shortage> shortage = supplyAround({}).smallestShortage(position.boxes, m_course.targets);
    const bool needsFrozenBoxes = !shortage;
    if (needsFrozenBoxes) {
        const Bitboard frozen =
            stuckBoxes(m_terrain, m_course.live, Way::Forward, position.boxes, m_terrain.regionOf(position));
        shortage = supplyAround(frozen).smallestShortage(position.boxes - frozen, m_course.targets - frozen);
    }
    const Message text = sentenceFor(*shortage);
    return {needsFrozenBoxes
                ? phrase("Checker", "Some boxes must stay on their goals, and are in the way. %1").arg(text)
                : text,
            m_terrain.pointsOf(shortage->boxes | shortage->targets)};
}

} // namespace gridwright::checker::ENGINE
