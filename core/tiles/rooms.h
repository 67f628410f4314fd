#pragma once

#include "core/base/grid.h"
#include "core/base/rectangle.h"

namespace gridwright {

// The bounds of each open space: floor that is at least two tiles wide both ways. Corridors of one tile part
// them.
std::vector<Rectangle> roomsIn(const Grid<bool>& floor);

} // namespace gridwright
