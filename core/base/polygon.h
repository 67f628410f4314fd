#pragma once

#include "core/base/vector2.h"

#include <vector>

namespace gridwright {

using Polyline = std::vector<Vector2>;

// Its corners run clockwise on a drawing, where y grows downwards.
using Polygon = std::vector<Vector2>;

inline Vector2 unit(Vector2 vector)
{
    return vector * (1 / vector.length());
}

// A quarter turn clockwise. For a side of a Polygon, that points inwards.
constexpr Vector2 rightOf(Vector2 direction)
{
    return {-direction.y, direction.x};
}

// Angles are in radians, clockwise from east.
inline Vector2 directionAt(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

inline double angleOf(Vector2 direction)
{
    return std::atan2(direction.y, direction.x);
}

double lengthOf(const Polyline& line);
Vector2 pointAlong(const Polyline& line, double distance);
// The part between two distances from its start.
Polyline sectionOf(const Polyline& line, double from, double to);

// Round the origin, with its first corner to the north.
Polygon regularPolygon(int corners, double radius);

// The same shape, without corners that repeat or lie on a straight side.
Polygon simplified(const Polygon& polygon);

// For both, `centre` must see every corner. The first corner of a fan sees all its others.
Polygon fanOf(Polygon polygon, Vector2 centre);
std::vector<Polygon> convexPartsOf(const Polygon& polygon, Vector2 centre);

// Convex pieces that cover what is left. Both arguments must be convex.
std::vector<Polygon> withoutHole(Polygon polygon, const Polygon& hole);

} // namespace gridwright
