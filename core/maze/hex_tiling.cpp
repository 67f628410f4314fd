#include "core/maze/tiling.h"

#include <numbers>

namespace gridwright {
namespace {

constexpr double hexRadius = std::numbers::inv_sqrt3;
constexpr double hexRowHeight = 1.5 * hexRadius;

// Hexagons stand on a corner, and odd rows are shifted half a cell to the right. Side 0 is the upper right.
class HexTiling final : public Tiling {
public:
    using Tiling::Tiling;

    Port sideCount() const override { return 6; }

    Neighbour across(Point point, Port side) const override
    {
        constexpr std::array<Point, 6> fromEvenRow{{{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
        const Point step = fromEvenRow[side];
        return {point + step + Point{step.y == 0 ? 0 : point.y & 1, 0}, static_cast<Port>((side + 3) % 6)};
    }

    int leastSteps(Point from, Point to) const override
    {
        const int down = to.y - from.y;
        const int slant = to.x - to.y / 2 - (from.x - from.y / 2);
        return (std::abs(down) + std::abs(slant) + std::abs(down + slant)) / 2;
    }

    Vector2 extent() const override
    {
        return {size().width + 0.5, size().height * hexRowHeight + hexRadius / 2};
    }

    Vector2 centreOf(Point point) const override
    {
        return {point.x + ((point.y & 1) == 0 ? 0.5 : 1), point.y * hexRowHeight + hexRadius};
    }

    // A point belongs to the hexagon with the nearest centre, which is in one of two rows.
    Point pointUnder(Vector2 place) const override
    {
        const auto nearestIn = [&](int y) { return Point{roundedDown(place.x - 0.5 * (y & 1)), y}; };
        const Point upper = nearestIn(roundedDown((place.y - hexRadius) / hexRowHeight));
        const Point lower = nearestIn(upper.y + 1);
        const Vector2 toUpper = centreOf(upper) - place;
        const Vector2 toLower = centreOf(lower) - place;
        return dot(toUpper, toUpper) <= dot(toLower, toLower) ? upper : lower;
    }

    std::vector<Vector2> sideOf(Point point, Port side) const override
    {
        constexpr std::array<Vector2, 6> corners{{{0, -hexRadius},
                                                  {0.5, -hexRadius / 2},
                                                  {0.5, hexRadius / 2},
                                                  {0, hexRadius},
                                                  {-0.5, hexRadius / 2},
                                                  {-0.5, -hexRadius / 2}}};
        return {centreOf(point) + corners[side], centreOf(point) + corners[(side + 1) % 6]};
    }
};

} // namespace

std::unique_ptr<Tiling> hexTiling(Size size)
{
    return std::make_unique<HexTiling>(size);
}

} // namespace gridwright
