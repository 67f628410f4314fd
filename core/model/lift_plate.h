#pragma once

#include "core/base/polygon.h"
#include "core/model/mesh.h"

// Floors are joined by lifts. A ramp that climbs a whole floor within one cell would be too steep, and would
// block the corridor. A lift is a round plate that lies level with the floor, so one can also roll across it.
namespace gridwright {

inline constexpr double plateRadius = 0.27;
inline constexpr double plateThickness = 0.03;

// It is the same after a quarter turn, so a plate fits its opening however the two are turned.
Polygon plateOutline();

// Its top is at height 0. Its sign is a triangle for up, a dot for down, and a diamond for both.
Mesh plateMesh(bool goesUp, bool goesDown);

} // namespace gridwright
