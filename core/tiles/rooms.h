#pragma once

#include "core/base/grid.h"
#include "core/base/polygon.h"
#include "core/maze/tiling.h"

namespace gridwright {

// The outline of each room, in reading order and in the tiling's drawing. A pillar within a room is not cut
// out.
//
// A room of squares is floor that is at least two tiles wide both ways, and one of hexagons at least three.
// So corridors separate rooms.
std::vector<Polygon> roomsIn(const Tiling& tiling, const Grid<bool>& floor);

} // namespace gridwright
