#include "core/checker/deadlocks/deadlocks.h"

#include "core/checker/deadlocks/freeze.h"

#include <cassert>

namespace gridwright::checker::ENGINE {
namespace {

// The goals that must be filled already, if `frozen` never moves and the player is to finish at `player`.
// Starting from the solved position, it repeatedly removes every box that can be pulled. No push can ever put
// a box on one of the remaining goals.
//
// Sound because removing boxes only makes other pulls easier, and because the caller tries every region in
// which the player could finish.
Bitboard unpullable(const LevelMap& map, const Bitboard& frozen, Spot player)
{
    for (Bitboard boxes = map.goals - frozen;;) {
        const Bitboard region = map.flood(player, map.floor - boxes - frozen);
        Bitboard free;
        for (const Direction direction : allDirections)
            free |= map.movable(boxes, region, map.floor, direction, Way::Backward);
        if (free.isEmpty())
            return boxes;
        boxes -= free;
    }
}

Message sentenceFor(const HallViolator& violator)
{
    if (violator.targets.isEmpty())
        return plural("Checker", "%Ln box(es) can never be pushed to a goal.").counting(1);
    if (violator.boxes.isEmpty())
        return phrase("Checker", "No box can be pushed to this goal.");
    const Message boxes = plural("Sokoban", "%Ln box(es)").counting(violator.boxes.count());
    const Message goals = plural("Sokoban", "%Ln goal(s)").counting(violator.targets.count());
    return violator.boxes.count() > violator.targets.count()
               ? phrase("Checker", "These %1 can reach only %2.").arg(boxes).arg(goals)
               : phrase("Checker", "These %1 are within reach of only %2.").arg(goals).arg(boxes);
}

} // namespace

std::optional<Deadlock> Deadlocks::find(const Bitboard& boxes, const Bitboard& region, Spot moved)
{
    assert(!region.isEmpty() && !region.meets(boxes));
    using enum Deadlock::Kind;
    // Dead squares. Sound because other boxes are only obstacles: if a lone box cannot reach a target from a
    // square, no box can.
    if (!m_tables.live.covers(boxes))
        return Deadlock{DeadSquare, boxes - m_tables.live};
    // Freeze deadlock. Sound because no solution moves these boxes, so each must be on a target already.
    const Bitboard frozen = stuckBoxes(m_map, m_tables.live, m_tables.way, boxes, region);
    if (!m_tables.targets.covers(frozen))
        return Deadlock{Frozen, frozen - m_tables.targets};
    if (m_tables.isTooLarge())
        return std::nullopt;

    // Bipartite deadlock. No solution moves the frozen boxes, so it is sound to treat them as walls.
    const FrozenAnalysis& analysis = analysisOf(frozen);
    if (const auto violator = analysis.matching.findViolator(boxes - frozen, m_tables.targets - frozen))
        return Deadlock{NoMatching, violator->boxes | violator->targets};
    if (m_tables.way == Way::Backward)
        return std::nullopt;

    // Goals that can no longer be filled. See unpullable() for why this is sound.
    if (!analysis.requiredGoals.empty() &&
        std::ranges::none_of(analysis.requiredGoals,
                             [&](const Bitboard& needed) { return boxes.covers(needed); }))
        return Deadlock{CutOffGoals, analysis.requiredGoals.front() - boxes};
    // Learned patterns and corral deadlocks. Their classes say why they are sound.
    if (const Bitboard pattern = m_patterns.find(boxes, region.first(), moved); !pattern.isEmpty())
        return Deadlock{Pattern, pattern};
    // A push can close a corral that the box touches only through another box.
    const Bitboard near = moved == 0 ? boxes : m_map.neighbours(Bitboard::of(moved)).with(moved);
    if (const Bitboard corral = m_corrals.findDeadlock(boxes, CorralSearch::Boxes::All, region, near);
        !corral.isEmpty())
        return Deadlock{Corral, corral};
    return std::nullopt;
}

bool Deadlocks::rejectsPart(const Bitboard& boxes, const Bitboard& region, Spot moved)
{
    if (m_tables.way == Way::Backward || moved == 0)
        return false;
    return !m_patterns.find(boxes, region.first(), moved).isEmpty() ||
           !m_corrals
                .findDeadlock(boxes, CorralSearch::Boxes::Some, region,
                              m_map.neighbours(Bitboard::of(moved)).with(moved))
                .isEmpty();
}

const Deadlocks::FrozenAnalysis& Deadlocks::analysisOf(const Bitboard& frozen)
{
    assert(m_tables.targets.covers(frozen));
    if (const auto known = m_analyses.find(frozen); known != m_analyses.end())
        return known->second;
    FrozenAnalysis analysis{
        GoalMatching(LoneBox(m_map, m_map.floor - frozen), m_tables.targets - frozen, m_tables.way), {}};
    if (m_tables.way == Way::Forward) {
        m_map.forEachRegion(m_map.floor - m_map.goals, [&](const Bitboard& finalRegion) {
            analysis.requiredGoals.push_back(unpullable(m_map, frozen, finalRegion.first()));
        });
        std::ranges::sort(analysis.requiredGoals, {},
                          [](const Bitboard& boxes) { return std::pair(boxes.count(), boxes.hash()); });
    }
    return m_analyses.emplace(frozen, std::move(analysis)).first->second;
}

Finding Deadlocks::explain(const Deadlock& deadlock, const Position& position)
{
    const int count = deadlock.squares.count();
    const auto say = [&](const Message& text) { return Finding{text, m_map.pointsOf(deadlock.squares)}; };
    if (m_tables.way == Way::Backward)
        return {phrase("Checker", "The marked boxes cannot all be pulled back to where boxes start."),
                m_map.pointsOf(deadlock.squares & position.boxes)};
    switch (deadlock.kind) {
    case Deadlock::Kind::DeadSquare:
        return say(plural("Checker", "%Ln box(es) can never be pushed to a goal.").counting(count));
    case Deadlock::Kind::Frozen:
        return explainFreeze(deadlock, position);
    case Deadlock::Kind::CutOffGoals:
        return say(plural("Checker", "%Ln goal(s) can never be filled along with the rest.").counting(count));
    case Deadlock::Kind::NoMatching:
        return explainNoMatching(position);
    case Deadlock::Kind::Corral:
        return say(phrase("Checker", "This area can never be opened without losing a box."));
    case Deadlock::Kind::Pattern:
        break;
    }
    return say(phrase("Checker", "These boxes cannot all reach goals, even with the others gone."));
}

Finding Deadlocks::explainFreeze(const Deadlock& deadlock, const Position& position) const
{
    const Bitboard immovable = deadlock.squares & stuckBoxes(m_map, m_map.floor, Way::Forward, position.boxes,
                                                             m_map.regionOf(position));
    if (!immovable.isEmpty())
        return {plural("Checker", "%Ln box(es) frozen off the goals.").counting(immovable.count()),
                m_map.pointsOf(immovable)};
    return {plural("Checker", "Every push of %Ln box(es) loses: it leaves a box where it can reach no goal.")
                .counting(deadlock.squares.count()),
            m_map.pointsOf(deadlock.squares)};
}

Finding Deadlocks::explainNoMatching(const Position& position)
{
    std::optional<HallViolator> violator = matchingFor({}).smallestViolator(position.boxes, m_tables.targets);
    const bool needsFrozenBoxes = !violator;
    if (needsFrozenBoxes) {
        const Bitboard frozen =
            stuckBoxes(m_map, m_tables.live, Way::Forward, position.boxes, m_map.regionOf(position));
        violator = matchingFor(frozen).smallestViolator(position.boxes - frozen, m_tables.targets - frozen);
    }
    assert(violator);
    const Message text = sentenceFor(*violator);
    return {needsFrozenBoxes
                ? phrase("Checker", "Some boxes must stay on their goals, and are in the way. %1").arg(text)
                : text,
            m_map.pointsOf(violator->boxes | violator->targets)};
}

} // namespace gridwright::checker::ENGINE
