#pragma once

#include "core/checker/board/target_tables.h"

namespace gridwright::checker::ENGINE {

// For each direction, the boxes to try pushing that way.
using Pushes = PerDirection<Bitboard>;

// The pushes that a search must try, after dead-square and PI-corral pruning. If `boxes` is only part of a
// position, `mustBeFilled` must be empty.
//
// A corral is floor that the player cannot reach. It is a PI-corral if the boxes of its barrier can only be
// pushed inwards, and the player can make all those pushes now. If such a corral still needs a push, only the
// pushes into it are returned.
//
// Sound because every solution makes one of those pushes before anything inside the corral changes. Making it
// first moves a box to a square that no earlier push used, so the earlier pushes can all follow it. The
// number of pushes stays the same, but the number of moves may rise.
Pushes pushesWorthTrying(const LevelMap& map, const TargetTables& forward, const Bitboard& boxes,
                         const Bitboard& region, const Bitboard& mustBeFilled);

} // namespace gridwright::checker::ENGINE
