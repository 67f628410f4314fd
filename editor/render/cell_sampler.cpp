#include "editor/render/cell_sampler.h"

#include "core/base/grid.h"
#include "core/maze/geometry.h"

#include <cmath>
#include <numbers>

namespace gridwright {
namespace {

std::uint8_t stepsFor(double distance)
{
    return static_cast<std::uint8_t>(std::min(255, static_cast<int>(distance * CellSample::stepsInUnit)));
}

// Where the pixels lie on a floor.
struct FloorView {
    Vector2 placeOf(int x, int y) const
    {
        return {(x + 0.5) / scale - origin.x, (y + 0.5) / scale - origin.y};
    }

    const Tiling& tiling;
    std::size_t firstCell;
    Point origin;
    double scale;
    QRect pixels;
};

// Hexagons and triangles repeat after two columns and two rows. This is a picture of one such period.
class Period {
public:
    static constexpr int resolution = 128;

    struct Texel {
        std::int16_t column;
        std::int16_t row;
        std::array<Port, 2> sides;
        std::array<std::uint8_t, 2> distances;
    };

    explicit Period(const Tiling& tiling) : size(tiling.centreOf({2, 2}) - tiling.centreOf({0, 0}))
    {
        Point last{-9, -9};
        std::vector<std::vector<Vector2>> outline(tiling.sideCount());
        std::vector<std::pair<std::uint8_t, Port>> nearest(tiling.sideCount());
        for (const Point texel : pointsOf({resolution, resolution})) {
            const Vector2 place{(texel.x + 0.5) * size.x / resolution, (texel.y + 0.5) * size.y / resolution};
            const Point cell = tiling.pointUnder(place);
            for (Port side = 0; side < tiling.sideCount(); ++side) {
                if (cell != last)
                    outline[side] = tiling.sideOf(cell, side);
                const Vector2 along = outline[side][1] - outline[side][0];
                const double inwards = dot(place - outline[side][0], {-along.y, along.x}) / along.length();
                nearest[side] = {stepsFor(std::abs(inwards)), side};
            }
            last = cell;
            std::ranges::partial_sort(nearest, nearest.begin() + 2);
            texels.push_back({static_cast<std::int16_t>(cell.x),
                              static_cast<std::int16_t>(cell.y),
                              {nearest[0].second, nearest[1].second},
                              {nearest[0].first, nearest[1].first}});
        }
    }

    // The first column or row of the period that holds a coordinate, and the texel within it.
    static std::pair<int, int> split(double coordinate, double length)
    {
        const int texel = roundedDown(coordinate / length * resolution);
        const int within = texel & (resolution - 1);
        return {(texel - within) / resolution * 2, within};
    }

    Vector2 size;
    std::vector<Texel> texels;
};

class LatticeSampler : public CellSampler {
public:
    LatticeSampler(const FloorView& view, const Period& period)
        : m_view(view), m_period(period), m_size{view.tiling.rowLength(0), view.tiling.rowCount()}
    {
        for (int x = view.pixels.left(); x <= view.pixels.right(); ++x)
            m_columns.push_back(Period::split(view.placeOf(x, 0).x, period.size.x));
    }

    void sampleRow(int y, std::span<CellSample> samples) const override
    {
        const auto [firstRow, texelRow] = Period::split(m_view.placeOf(0, y).y, m_period.size.y);
        const std::span texels =
            std::span(m_period.texels).subspan(std::size_t{Period::resolution} * texelRow);
        const Size size = m_size;
        const std::size_t first = m_view.firstCell;
        for (auto sample = samples.begin(); const auto& [firstColumn, texelColumn] : m_columns) {
            const Period::Texel texel = texels[texelColumn];
            const Point point{firstColumn + texel.column, firstRow + texel.row};
            *sample++ = {size.contains(point) ? cellId(first + size.indexOf(point)) : noCell, texel.sides,
                         texel.distances};
        }
    }

private:
    FloorView m_view;
    const Period& m_period;
    Size m_size;
    std::vector<std::pair<int, int>> m_columns;
};

// Works out the radius and the angle of every few pixels, and interpolates between them.
class RingSampler : public CellSampler {
public:
    explicit RingSampler(const FloorView& view) : m_view(view), m_centre(view.tiling.extent() * 0.5)
    {
        const Tiling& tiling = view.tiling;
        for (int ring = 0; ring < tiling.rowCount(); ++ring) {
            const int length = tiling.rowLength(ring);
            const bool isSplit = ring + 1 < tiling.rowCount() && tiling.rowLength(ring + 1) > length;
            m_rings.push_back(
                {static_cast<std::uint32_t>(view.firstCell + tiling.indexOf({0, ring})),
                 static_cast<std::uint32_t>(length), isSplit ? 1U : 0U,
                 static_cast<std::uint32_t>(fullTurn * ring / length * CellSample::stepsInUnit)});
        }
    }

    void sampleRow(int y, std::span<CellSample> samples) const override
    {
        const int left = m_view.pixels.left();
        const auto count = static_cast<int>(samples.size());
        const std::span rings(m_rings);
        Polar from = polarOf(left, y);
        for (int x = 0; x < count;) {
            // Over a run of n pixels, r pixels from the centre, the error is about n * n / 8r.
            const double radius = static_cast<double>(from.radius) / unit - 0.5;
            const int run =
                std::clamp(static_cast<int>(std::sqrt(radius * m_view.scale) * 0.7), 1, count - x);
            const Polar to = polarOf(left + x + run, y);
            const Polar step{
                (to.radius - from.radius) / run,
                static_cast<std::uint32_t>(static_cast<std::int32_t>(to.angle - from.angle) / run)};
            for (const int end = x + run; x < end; ++x) {
                if (const auto ring = static_cast<std::size_t>(from.radius >> 32U);
                    ring > 0 && ring < rings.size())
                    sampleOn(rings[ring], from, samples[x]);
                else
                    samples[x] = sampleOffRings(from);
                from = {from.radius + step.radius, from.angle + step.angle};
            }
            from = to;
        }
    }

private:
    static constexpr double fullTurn = 2 * std::numbers::pi;
    static constexpr double unit = 0x1p32;

    // As the polar tiling numbers them.
    enum Side : Port { Outer, SecondOuter, Clockwise, Inner, Anticlockwise };

    // Both have 32 bits after the point.
    struct Polar {
        std::int64_t radius; // Plus a half, so that its whole part is the ring.
        std::uint32_t angle; // In turns, clockwise from the top.
    };
    struct Ring {
        std::uint32_t firstCell;
        std::uint32_t length;
        std::uint32_t isSplit;   // 1 if its cells have two outer sides.
        std::uint32_t cellWidth; // In steps.
    };

    Polar polarOf(int x, int y) const
    {
        const Vector2 away = m_view.placeOf(x, y) - m_centre;
        const auto angle = static_cast<std::int64_t>(std::atan2(away.x, -away.y) * (unit / fullTurn));
        return {static_cast<std::int64_t>((std::sqrt(dot(away, away)) + 0.5) * unit),
                static_cast<std::uint32_t>(angle)};
    }

    // Which side is nearer is as good as random, so this selects by arithmetic.
    static void sampleOn(const Ring& ring, Polar place, CellSample& sample)
    {
        const std::uint64_t column = std::uint64_t{place.angle} * ring.length;
        const std::uint32_t depth = static_cast<std::uint32_t>(place.radius) >> 24U;
        const std::uint32_t along = static_cast<std::uint32_t>(column) >> 24U;
        const std::uint32_t isFarOut = depth / 128;
        const std::uint32_t isFarAlong = along / 128;
        const std::uint32_t width = ring.cellWidth;
        const std::uint32_t outer = isFarAlong & ring.isSplit;
        sample.cell = cellId(ring.firstCell + (column >> 32U));
        sample.sides[0] = static_cast<Port>(Inner + isFarOut * (outer - Inner));
        sample.sides[1] = static_cast<Port>(Anticlockwise - isFarAlong * (Anticlockwise - Clockwise));
        sample.distances[0] = static_cast<std::uint8_t>(depth ^ (isFarOut * 255));
        sample.distances[1] = static_cast<std::uint8_t>((along ^ (isFarAlong * 255)) * width / 256);
    }

    CellSample sampleOffRings(Polar place) const
    {
        const double rings = static_cast<double>(place.radius) / unit;
        if (rings >= 1)
            return {.distances = {stepsFor(rings - static_cast<double>(m_rings.size())), 255}};
        return {cellId(m_view.firstCell),
                {static_cast<Port>(std::uint64_t{place.angle} * 6 >> 32U), 0},
                {stepsFor(1 - rings), 255}};
    }

    FloorView m_view;
    Vector2 m_centre;
    std::vector<Ring> m_rings;
};

} // namespace

std::unique_ptr<CellSampler> CellSampler::make(const Topology& topology, int floor, double scale,
                                               const QRect& pixels)
{
    const FloorView view{topology.tiling(), floor * topology.cellsOnFloor(),
                         Geometry(topology).originOf(floor), scale, pixels};
    if (topology.spec().shape == Shape::Polar)
        return std::make_unique<RingSampler>(view);
    if (topology.spec().shape == Shape::Hex) {
        static const Period hexagons(view.tiling);
        return std::make_unique<LatticeSampler>(view, hexagons);
    }
    static const Period triangles(view.tiling);
    return std::make_unique<LatticeSampler>(view, triangles);
}

} // namespace gridwright
