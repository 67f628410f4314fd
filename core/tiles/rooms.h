#pragma once

#include "core/base/grid.h"
#include "core/base/rectangle.h"

namespace gridwright {

// The bounds of each room: floor that is at least two tiles wide both ways. Corridors one tile wide separate
// rooms.
std::vector<Rectangle> roomsIn(const Grid<bool>& floor);

} // namespace gridwright
