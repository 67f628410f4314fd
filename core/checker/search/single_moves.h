#pragma once

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"

#include <cassert>

// Move generation for the searches over single pushes or pulls.
namespace gridwright::checker::ENGINE {

// Every move that keeps its box off the dead squares.
inline Pushes liveMoves(const LevelMap& map, const TargetTables& tables, const Bitboard& boxes,
                        const Bitboard& region)
{
    Pushes moves;
    for (const Direction direction : allDirections)
        moves[direction] = map.movable(boxes, region, tables.live, direction, tables.way);
    return moves;
}

// The same with PI-corral pruning, which applies only to pushes. See pushesWorthTrying().
inline Pushes movesWorthTrying(const LevelMap& map, const TargetTables& tables, const Bitboard& boxes,
                               const Bitboard& region, const Bitboard& mustBeFilled)
{
    return tables.way == Way::Forward ? pushesWorthTrying(map, tables, boxes, region, mustBeFilled)
                                      : liveMoves(map, tables, boxes, region);
}

// The position after a move, with its player normalised. Empty if the move causes a freeze deadlock.
inline std::optional<Position> positionAfter(const LevelMap& map, const TargetTables& tables,
                                             const Bitboard& boxes, const Bitboard& region, Spot from,
                                             Direction direction)
{
    ThreadBudget::current().spend(2);
    const Spot to = map.next(from, direction);
    assert(boxes.has(from) && map.floor.has(to) && !boxes.has(to));
    assert(tables.way == Way::Forward ? region.has(map.next(from, opposite(direction)))
                                      : region.has(to) && region.has(map.next(to, direction)));
    const Bitboard others = boxes.without(from);
    Position child{others.with(to), tables.way == Way::Forward ? from : map.next(to, direction)};
    if (tables.way == Way::Forward && freezesOffGoal(map, tables, child.boxes, to))
        return std::nullopt;
    // Most moves neither join nor split regions, and then the new region needs no flood fill.
    const Bitboard lifted = map.floor - others;
    const bool isPlain = map.isEasyToPass(from, lifted) && map.isEasyToPass(to, lifted);
    child.player = (isPlain ? region.with(from).without(to) : map.regionOf(child)).first();
    return child;
}

} // namespace gridwright::checker::ENGINE
