#include "core/maze/tiling.h"

#include <numbers>

namespace gridwright {
namespace {

constexpr double halfBase = 0.75;
constexpr double rowHeight = halfBase * std::numbers::sqrt3;

bool pointsUp(Point point)
{
    return ((point.x + point.y) & 1) == 0;
}

// The sides of one that points up are right, base and left. Of one that points down: base, right and left.
class TriangleTiling final : public Tiling {
public:
    using Tiling::Tiling;

    Port sideCount() const override { return 3; }

    Neighbour across(Point point, Port side) const override
    {
        constexpr std::array<Neighbour, 3> fromUpright{{{{1, 0}, 2}, {{0, 1}, 0}, {{-1, 0}, 1}}};
        constexpr std::array<Neighbour, 3> fromInverted{{{{0, -1}, 1}, {{1, 0}, 2}, {{-1, 0}, 0}}};
        const Neighbour step = (pointsUp(point) ? fromUpright : fromInverted)[side];
        return {point + step.point, step.back};
    }

    // Every step crosses one line out of three families of parallels.
    int leastSteps(Point from, Point to) const override
    {
        return std::abs(to.y - from.y) + std::abs(((to.x + to.y) >> 1) - ((from.x + from.y) >> 1)) +
               std::abs(((to.x - to.y + 1) >> 1) - ((from.x - from.y + 1) >> 1));
    }

    Vector2 extent() const override { return {(size().width + 1) * halfBase, size().height * rowHeight}; }

    Vector2 centreOf(Point point) const override
    {
        return {(point.x + 1) * halfBase, (point.y + (pointsUp(point) ? 2.0 : 1.0) / 3) * rowHeight};
    }

    // Each column, half a base wide, is shared by two triangles.
    Point pointUnder(Vector2 place) const override
    {
        const Point right{roundedDown(place.x / halfBase), roundedDown(place.y / rowHeight)};
        const double along = place.x / halfBase - right.x;
        const double down = place.y / rowHeight - right.y;
        return along >= (pointsUp(right) ? 1 - down : down) ? right : right + Direction::Left;
    }

    std::vector<Vector2> sideOf(Point point, Port side) const override
    {
        constexpr std::array<Point, 3> upright{{{1, 0}, {2, 1}, {0, 1}}};
        constexpr std::array<Point, 3> inverted{{{0, 0}, {2, 0}, {1, 1}}};
        const auto corner = [&](int index) {
            const Point at = point + (pointsUp(point) ? upright : inverted)[index % 3];
            return Vector2{at.x * halfBase, at.y * rowHeight};
        };
        return {corner(side), corner(side + 1)};
    }
};

} // namespace

std::unique_ptr<Tiling> triangleTiling(Size size)
{
    return std::make_unique<TriangleTiling>(size);
}

} // namespace gridwright
