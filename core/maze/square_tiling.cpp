#include "core/maze/tiling.h"

namespace gridwright {
namespace {

// Sides are numbered like directions.
class SquareTiling final : public Tiling {
public:
    using Tiling::Tiling;

    Port sideCount() const override { return 4; }

    Neighbour across(Point point, Port side) const override
    {
        return {point + static_cast<Direction>(side), static_cast<Port>(side ^ 2U)};
    }

    int leastSteps(Point from, Point to) const override { return manhattanDistance(from, to); }

    Vector2 extent() const override { return {1.0 * size().width, 1.0 * size().height}; }
    Vector2 centreOf(Point point) const override { return {point.x + 0.5, point.y + 0.5}; }
    Point pointUnder(Vector2 place) const override { return {roundedDown(place.x), roundedDown(place.y)}; }

    std::vector<Vector2> sideOf(Point point, Port side) const override
    {
        constexpr std::array<Vector2, 4> corners{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
        return {centreOf(point) + corners[side], centreOf(point) + corners[(side + 1) % 4]};
    }
};

} // namespace

std::unique_ptr<Tiling> squareTiling(Size size)
{
    return std::make_unique<SquareTiling>(size);
}

} // namespace gridwright
