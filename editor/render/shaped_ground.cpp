#include "editor/render/cell_sampler.h"
#include "editor/render/maze_look.h"

#include <utility>

namespace gridwright {
namespace {

constexpr double gridLineWidth = 0.9;

double shapedWallWidth(const MazeLook& look)
{
    return std::clamp(look.area.scale * 0.12, 1.0, look.wallWidth + 0.5);
}

bool showsGridLines(const MazeLook& look)
{
    return look.area.scale >= 14;
}

QRgb gridLineColour(const Theme& theme)
{
    return mixed(theme.floor.rgb(), theme.gridLine.rgb(), 3 * theme.gridLine.alpha() / 2);
}

// Paints small cells pixel by pixel, which costs the same however many there are.
class Shader {
public:
    Shader(const Raster& raster, const MazeLook& look)
        : m_raster(raster), m_look(look), m_gridLine(gridLineColour(look.area.theme))
    {
        const double scale = look.area.scale;
        for (std::size_t steps = 0; steps < m_wallShares.size(); ++steps) {
            const double distance = (static_cast<double>(steps) + 0.5) * scale / CellSample::stepsInUnit;
            const auto shareOf = [&](double width) {
                return steps == 255
                           ? 0
                           : static_cast<unsigned>(256 * std::clamp(width / 2 + 0.5 - distance, 0.0, 1.0));
            };
            // With no pixel to spare for a wall, walls tint their cell.
            if (look.hasThinWalls())
                m_wallShares[steps] = scale < 2 ? 56 : shareOf(shapedWallWidth(look));
            m_gridShares[steps] = showsGridLines(look) ? shareOf(gridLineWidth) : 0;
        }
    }

    void paint() const
    {
        for (int floor = 0; floor < m_look.topology.floors(); ++floor)
            paintFloor(floor);
    }

private:
    // A row's samples between those of the rows above and below. Each has a spare one at both ends.
    using Rows = std::array<std::vector<CellSample>, 3>;

    void paintFloor(int floor) const
    {
        const Point origin = m_look.geometry.originOf(floor);
        const Vector2 extent = m_look.topology.tiling().extent();
        const QRectF whole(m_look.pixelOf({1.0 * origin.x, 1.0 * origin.y}),
                           m_look.pixelOf({origin.x + extent.x, origin.y + extent.y}));
        const QRect covered = whole.toAlignedRect().adjusted(-1, -1, 1, 1) & m_raster.pixels();
        if (covered.isEmpty())
            return;
        const auto sampler =
            CellSampler::make(m_look.topology, floor, m_look.area.scale, covered.adjusted(-1, 0, 1, 0));
        Rows rows;
        for (int y = covered.top() - 1; y <= covered.bottom() + 1; ++y) {
            std::ranges::rotate(rows, rows.begin() + 1);
            rows.back().resize(covered.width() + 2);
            sampler->sampleRow(y, rows.back());
            if (y > covered.top())
                paintRow(rows, m_raster.at(covered.left(), y - 1));
        }
    }

    bool isShown(CellId cell) const { return cell != noCell && m_look.tileOf(cell) != Tile::Void; }

    void paintRow(const Rows& rows, QRgb* pixel) const
    {
        const auto& [above, row, below] = rows;
        const bool hasGrid = showsGridLines(m_look);
        for (std::size_t x = 1, end = row.size() - 1; x < end; ++x, ++pixel) {
            const auto [cell, sides, distances] = row[x];
            if (!isShown(cell)) [[unlikely]] {
                // The outer half of a wall round the maze.
                if (const unsigned share = m_wallShares[distances[0]];
                    share > 0 && (isShown(above[x].cell) || isShown(below[x].cell) ||
                                  isShown(row[x - 1].cell) || isShown(row[x + 1].cell)))
                    *pixel = mixed(*pixel, m_look.wall, share);
                continue;
            }
            QRgb ground = m_look.groundOf(cell);
            if (hasGrid && (m_look.hasThinWalls() || m_look.tileOf(cell) == Tile::Floor))
                ground = mixed(ground, m_gridLine, m_gridShares[distances[0]]);
            const unsigned closed = ~unsigned{m_look.portsOf(cell)};
            *pixel = mixed(ground, m_look.wall,
                           std::max((closed >> sides[0] & 1U) * m_wallShares[distances[0]],
                                    (closed >> sides[1] & 1U) * m_wallShares[distances[1]]));
        }
    }

    const Raster& m_raster;
    const MazeLook& m_look;
    QRgb m_gridLine;
    // By a pixel's distance from a side, how much of it a line along that side covers, out of 256.
    std::array<unsigned, 256> m_wallShares{};
    std::array<unsigned, 256> m_gridShares{};
};

struct Segment {
    QPointF from;
    QPointF to;
};

} // namespace

void paintShapes(const Raster& raster, const MazeLook& look)
{
    if (raster.hasPixels() && look.area.scale < CellSampler::greatestScale) {
        Shader(raster, look).paint();
        return;
    }
    std::vector<Segment> walls;
    std::vector<Segment> gridLines;
    QPolygonF outline;
    for (const CellId cell : look.cellsNear(1.5)) {
        if (look.tileOf(cell) == Tile::Void)
            continue;
        outline.clear();
        for (Port side = 0; side < look.topology.sideCount(); ++side) {
            const Link link = look.topology.link(cell, side);
            const bool isOurs = !link || link.cell > cell || look.tileOf(link.cell) == Tile::Void;
            auto& segments = look.hasThinWalls() && !look.isOpen(cell, side) ? walls : gridLines;
            const std::vector<Vector2> line = look.geometry.sideOf(cell, side);
            for (std::size_t index = 1; index < line.size(); ++index) {
                outline += look.pixelOf(line[index - 1]);
                if (isOurs && (look.hasThinWalls() || look.tileOf(cell) == Tile::Floor))
                    segments.push_back({outline.last(), look.pixelOf(line[index])});
            }
        }
        raster.fill(outline, look.groundOf(cell));
    }
    if (showsGridLines(look)) {
        for (const auto& [from, to] : gridLines)
            raster.line(from, to, gridLineWidth, gridLineColour(look.area.theme));
    }
    for (const auto& [from, to] : walls)
        raster.line(from, to, shapedWallWidth(look), look.wall);
}

} // namespace gridwright
