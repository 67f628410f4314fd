#include "core/maze/tiling.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace gridwright {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

// The second outer side exists only where the next ring has twice the cells. All six sides of the centre
// are outer ones.
enum Side : Port { Outer, SecondOuter, Clockwise, Inner, Anticlockwise };

// Row 0 is the centre, and each other row a ring that runs clockwise from the top. There are as many rings as
// fit the size.
class PolarTiling final : public Tiling {
public:
    explicit PolarTiling(Size size) : Tiling(size), m_starts{0, 1}
    {
        std::size_t length = 6;
        for (int ring = 1; ring < (std::min(size.width, size.height) + 1) / 2; ++ring) {
            if (13 * static_cast<std::size_t>(ring) >
                3 * length) // Cells would be half as wide again as deep.
                length *= 2;
            m_starts.push_back(m_starts.back() + length);
        }
    }

    int rowCount() const override { return static_cast<int>(m_starts.size()) - 1; }
    int rowLength(int y) const override { return static_cast<int>(m_starts[y + 1] - m_starts[y]); }
    std::size_t indexOf(Point point) const override { return m_starts[point.y] + point.x; }

    Point pointAt(std::size_t index) const override
    {
        const auto start = std::ranges::upper_bound(m_starts, index) - 1;
        return {static_cast<int>(index - *start), static_cast<int>(start - m_starts.begin())};
    }

    Port sideCount() const override { return 6; }

    Neighbour across(Point point, Port side) const override
    {
        const auto [x, y] = point;
        if (side < outerSides(y))
            return {{x * outerSides(y) + side, y + 1}, Inner};
        if (side == Clockwise)
            return {{(x + 1) % rowLength(y), y}, Anticlockwise};
        if (side == Anticlockwise)
            return {{(x + rowLength(y) - 1) % rowLength(y), y}, Clockwise};
        if (side == Inner)
            return {{x / outerSides(y - 1), y - 1}, static_cast<Port>(x % outerSides(y - 1))};
        return {{-1, -1}, 0};
    }

    int leastSteps(Point from, Point to) const override { return std::abs(to.y - from.y); }

    Vector2 extent() const override { return {2.0 * rowCount() - 1, 2.0 * rowCount() - 1}; }
    Vector2 centreOf(Point point) const override
    {
        return placeAt(point.y, (point.x + 0.5) / rowLength(point.y));
    }

    Point pointUnder(Vector2 place) const override
    {
        const Vector2 away = place - extent() * 0.5;
        const int ring = roundedDown(away.length() + 0.5);
        if (ring >= rowCount())
            return {0, ring};
        const double turns = std::atan2(away.x, -away.y) / fullTurn + 1;
        return {roundedDown(turns * rowLength(ring)) % rowLength(ring), ring};
    }

    std::vector<Vector2> sideOf(Point point, Port side) const override
    {
        const double width = 1.0 / rowLength(point.y);
        const double from = point.x * width;
        const double inner = point.y - 0.5;
        if (const int parts = outerSides(point.y); std::cmp_less(side, parts))
            return arc(inner + 1, from + side * width / parts, width / parts);
        if (side == Clockwise)
            return {placeAt(inner + 1, from + width), placeAt(inner, from + width)};
        if (side == Anticlockwise)
            return {placeAt(inner, from), placeAt(inner + 1, from)};
        return side == Inner ? arc(inner, from + width, -width) : std::vector<Vector2>();
    }

private:
    int outerSides(int ring) const
    {
        if (ring == 0)
            return 6;
        return ring + 1 < rowCount() ? rowLength(ring + 1) / rowLength(ring) : 1;
    }

    Vector2 placeAt(double radius, double turns) const
    {
        return extent() * 0.5 + Vector2{std::sin(turns * fullTurn), -std::cos(turns * fullTurn)} * radius;
    }

    std::vector<Vector2> arc(double radius, double from, double turns) const
    {
        const int pieces = 1 + static_cast<int>(std::abs(turns) * 100);
        std::vector<Vector2> line(pieces + 1);
        for (int piece = 0; piece <= pieces; ++piece)
            line[piece] = placeAt(radius, from + turns * piece / pieces);
        return line;
    }

    std::vector<std::size_t> m_starts; // Of each row, and then the number of cells.
};

} // namespace

std::unique_ptr<Tiling> polarTiling(Size size)
{
    return std::make_unique<PolarTiling>(size);
}

} // namespace gridwright
