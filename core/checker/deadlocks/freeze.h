#pragma once

#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

// Whether pushing a box onto `moved` has made boxes block one another for good, not all of them on goals.
// It is cheap enough for every push.
//
// Sound because one of those boxes would have to move first. Each is held by walls, by the others, or by dead
// squares, even if the player could stand anywhere.
bool freezesOffGoal(const Terrain& terrain, const Course& forward, const Bitboard& boxes, Spot moved);

// The boxes that are left when every box that can move onto one of `landings` is taken away, over and over.
// Unlike the test above, this knows where the player can go.
//
// None of them ever moves in a solution that keeps to `landings`: the first to do so could also move with all
// the other boxes gone, and would have been taken away.
Bitboard stuckBoxes(const Terrain& terrain, const Bitboard& landings, Way way, Bitboard boxes,
                    Bitboard region);

} // namespace gridwright::checker::ENGINE
