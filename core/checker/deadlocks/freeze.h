#pragma once

#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

// Whether pushing a box onto `moved` has made boxes block one another for good, not all of them on goals.
// It is cheap enough for every push.
bool freezesOffGoal(const Terrain& terrain, const Course& forward, const Bitboard& boxes, Spot moved);

// The boxes that can never move again: those left when every box that can move is taken away, over and
// over. Unlike the test above, this knows where the player can go.
Bitboard stuckBoxes(const Terrain& terrain, const Course& course, Bitboard boxes, Bitboard region);

} // namespace gridwright::checker::ENGINE
