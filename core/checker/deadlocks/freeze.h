#pragma once

#include "core/checker/board/target_tables.h"

namespace gridwright::checker::ENGINE {

// Whether the box just pushed to `moved` is part of a freeze deadlock: a group of boxes that block each
// other, not all of them on goals. It is cheap enough for every push.
//
// Sound because one box of the group would have to move first. Each is blocked by walls, by the rest of the
// group or by dead squares, even if the player could stand anywhere.
bool freezesOffGoal(const LevelMap& map, const TargetTables& forward, const Bitboard& boxes, Spot moved);

// The boxes that remain after repeatedly removing every box that can move onto one of `landings`. Unlike
// freezesOffGoal(), it allows for where the player can walk.
//
// Sound because no solution that keeps to `landings` moves any of them. The first to move could also move
// with the removed boxes gone, so it would have been removed too.
Bitboard stuckBoxes(const LevelMap& map, const Bitboard& landings, Way way, Bitboard boxes, Bitboard region);

} // namespace gridwright::checker::ENGINE
