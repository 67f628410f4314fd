#include "core/model/footprint.h"
#include "core/model/materials.h"

#include <algorithm>
#include <numbers>

namespace gridwright {
namespace raised_path {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double halfWidth = 0.28;
constexpr double halfWidthAtShaft = 0.37; // With a rim round the opening.
constexpr double thickness = 0.14;

// The part of a path between the hub at the centre and one open side.
struct Arm {
    Polyline doorway;
    double angle;
    bool endsAtWall;
};

std::vector<Arm> armsOf(const Footprint& footprint)
{
    std::vector<Arm> arms;
    for (std::size_t at = 0; at < footprint.sides.size(); ++at) {
        const Footprint::Side& side = footprint.sides[at];
        if (!side.isOpen)
            continue;
        const double length = lengthOf(side.line);
        const double margin = length / 2 - std::min(halfWidth, 0.45 * length);
        const bool endsAtWall = footprint.after(at).startsAtWall;
        arms.push_back(
            {sectionOf(side.line, side.startsAtWall ? margin : 0, endsAtWall ? length - margin : length),
             angleOf(pointAlong(side.line, length / 2) - footprint.centre), endsAtWall});
    }
    return arms;
}

// Above 0, and at most a full turn.
double clockwiseBetween(double from, double to)
{
    return 2 * pi - std::fmod(from - to + 4 * pi, 2 * pi);
}

Polyline arcOf(Vector2 centre, double radius, double from, double sweep)
{
    const int pieces = static_cast<int>(std::ceil(sweep / (pi / 5) - 0.01));
    Polyline arc(pieces + 1);
    for (int at = 0; at <= pieces; ++at)
        arc[at] = centre + directionAt(from + sweep * at / std::max(1, pieces)) * radius;
    return arc;
}

// From the end of one doorway to the start of the next: round the hub, or into the crook between the arms.
Polyline edgeBetween(const Arm& arm, const Arm& next, Vector2 centre, double hubRadius)
{
    const Vector2 from = arm.doorway.back() - centre;
    const Vector2 to = next.doorway.front() - centre;
    const double gap = clockwiseBetween(arm.angle, next.angle);
    Polyline edge;
    if (gap > pi + 0.01) {
        edge = arcOf(centre, hubRadius, arm.angle + pi / 2, gap - pi);
    } else {
        const double bisector = angleOf(from) + clockwiseBetween(angleOf(from), angleOf(to)) / 2;
        const double reach = std::min({hubRadius / std::sin(gap / 2), from.length(), to.length()});
        edge = {centre + directionAt(bisector) * reach};
    }
    edge.insert(edge.begin(), arm.doorway.back());
    edge.push_back(next.doorway.front());
    return edge;
}

} // namespace
} // namespace raised_path

void addRaisedPath(Mesh& mesh, const Footprint& footprint)
{
    using raised_path::thickness;
    const double hubRadius =
        footprint.shaft == Footprint::Shaft::None ? raised_path::halfWidth : raised_path::halfWidthAtShaft;
    const std::vector<raised_path::Arm> arms = raised_path::armsOf(footprint);
    const Extruder edges(mesh, groundMaterial(footprint.cost), footprint.ground);
    Polygon outline;
    if (arms.empty()) {
        outline = raised_path::arcOf(footprint.centre, hubRadius, 0, 2 * std::numbers::pi);
        edges.addSides(outline, -thickness, 0);
    }
    for (std::size_t at = 0; at < arms.size(); ++at) {
        outline.insert(outline.end(), arms[at].doorway.begin(), arms[at].doorway.end());
        if (arms[at].endsAtWall) {
            const Polyline edge =
                edgeBetween(arms[at], arms[(at + 1) % arms.size()], footprint.centre, hubRadius);
            edges.addSides(edge, -thickness, 0);
            outline.insert(outline.end(), edge.begin(), edge.end());
        }
    }
    addSlab(mesh, footprint, outline, thickness);
}

} // namespace gridwright
