#pragma once

#include "core/sokoban/lurd.h"

namespace gridwright {

// What a designer may want to mend in a level that can be solved. Decoration outside the player's area is
// left out.
struct Audit {
    std::vector<Point> idleBoxes = {};   // The solution never moves them.
    std::vector<Point> spareFloor = {};  // The solution still works with all of it walled off.
    std::vector<Point> deadSquares = {}; // A box there can reach no goal, even alone.
};

Audit auditOf(const Board& level, const Solution& solution);

} // namespace gridwright
