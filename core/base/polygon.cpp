#include "core/base/polygon.h"

#include <numbers>

namespace gridwright {
namespace {

constexpr double tolerance = 1e-9;

// Positive where the way from `a` through `b` to `c` turns clockwise.
double turnOf(Vector2 a, Vector2 b, Vector2 c)
{
    return dot(rightOf(b - a), c - b);
}

bool isConvex(const Polygon& polygon)
{
    for (std::size_t at = 0, count = polygon.size(); at < count; ++at) {
        if (turnOf(polygon[at], polygon[(at + 1) % count], polygon[(at + 2) % count]) < -tolerance)
            return false;
    }
    return true;
}

// What lies to the right of the line from `a` to `b`, by Sutherland and Hodgman's method.
Polygon rightPartOf(const Polygon& convex, Vector2 a, Vector2 b)
{
    Polygon part;
    for (std::size_t at = 0; at < convex.size(); ++at) {
        const Vector2 from = convex[at];
        const Vector2 to = convex[(at + 1) % convex.size()];
        const double fromSide = turnOf(a, b, from);
        const double toSide = turnOf(a, b, to);
        if (fromSide >= 0)
            part.push_back(from);
        if ((fromSide < 0) != (toSide < 0))
            part.push_back(from + (to - from) * (fromSide / (fromSide - toSide)));
    }
    return part;
}

} // namespace

double lengthOf(const Polyline& line)
{
    double length = 0;
    for (std::size_t at = 1; at < line.size(); ++at)
        length += (line[at] - line[at - 1]).length();
    return length;
}

Vector2 pointAlong(const Polyline& line, double distance)
{
    for (std::size_t at = 1; at < line.size(); ++at) {
        const Vector2 step = line[at] - line[at - 1];
        if (distance < step.length())
            return line[at - 1] + unit(step) * distance;
        distance -= step.length();
    }
    return line.back();
}

Polyline sectionOf(const Polyline& line, double from, double to)
{
    Polyline section{pointAlong(line, from)};
    double distance = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        distance += (line[at] - line[at - 1]).length();
        if (distance > from + tolerance && distance < to - tolerance)
            section.push_back(line[at]);
    }
    section.push_back(pointAlong(line, to));
    return section;
}

Polygon regularPolygon(int corners, double radius)
{
    Polygon polygon(corners);
    for (int at = 0; at < corners; ++at)
        polygon[at] = directionAt(std::numbers::pi * (2.0 * at / corners - 0.5)) * radius;
    return polygon;
}

Polygon simplified(const Polygon& polygon)
{
    Polygon distinct;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        if ((polygon[at] - polygon[(at + 1) % polygon.size()]).length() > tolerance)
            distinct.push_back(polygon[at]);
    }
    Polygon corners;
    for (std::size_t at = 0, count = distinct.size(); at < count; ++at) {
        if (std::abs(turnOf(distinct[(at + count - 1) % count], distinct[at], distinct[(at + 1) % count])) >
            tolerance)
            corners.push_back(distinct[at]);
    }
    return corners;
}

Polygon fanOf(Polygon polygon, Vector2 centre)
{
    if (!isConvex(polygon)) {
        polygon.push_back(polygon.front());
        polygon.insert(polygon.begin(), centre);
    }
    return polygon;
}

std::vector<Polygon> convexPartsOf(const Polygon& polygon, Vector2 centre)
{
    if (isConvex(polygon))
        return {polygon};
    std::vector<Polygon> parts(polygon.size());
    for (std::size_t at = 0; at < polygon.size(); ++at)
        parts[at] = {centre, polygon[at], polygon[(at + 1) % polygon.size()]};
    return parts;
}

// Each side of the hole in turn cuts off a piece that lies beyond it.
std::vector<Polygon> withoutHole(Polygon polygon, const Polygon& hole)
{
    std::vector<Polygon> pieces;
    for (std::size_t at = 0; at < hole.size(); ++at) {
        const Vector2 from = hole[at];
        const Vector2 to = hole[(at + 1) % hole.size()];
        if (Polygon beyond = simplified(rightPartOf(polygon, to, from)); !beyond.empty())
            pieces.push_back(std::move(beyond));
        polygon = rightPartOf(polygon, from, to);
    }
    return pieces;
}

} // namespace gridwright
