#pragma once

#include "core/sokoban/lurd.h"

namespace gridwright {

// Possible flaws in a solvable level, judged from one solution. Squares outside the player's area are
// ignored.
struct Audit {
    std::vector<Point> idleBoxes = {};   // The solution never moves them.
    std::vector<Point> spareFloor = {};  // The solution still works with all of it walled off.
    std::vector<Point> deadSquares = {}; // A box there can reach no goal, even alone.
};

Audit auditOf(const Board& level, const Solution& solution);

} // namespace gridwright
