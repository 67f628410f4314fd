#pragma once

#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

// For each direction, the boxes to try pushing that way.
using Pushes = PerDirection<Bitboard>;

// The pushes that a search must try. With only some of a position's boxes, `mustBeFilled` must be empty.
//
// A corral is floor that the player cannot reach. If one has to be opened, its fence can only be pushed
// inwards, and the player can make all of those pushes now, then some solution with fewest pushes starts
// with one of them, and no other push is returned.
//
// Sound because every solution makes one of those pushes before anything inside the corral changes. Making it
// first moves a box onto a square that no earlier push used, so those pushes can all still follow.
Pushes pushesWorthTrying(const Terrain& terrain, const Course& forward, const Bitboard& boxes,
                         const Bitboard& region, const Bitboard& mustBeFilled);

} // namespace gridwright::checker::ENGINE
