#include "editor/render/maze_look.h"

#include <utility>

namespace gridwright {
namespace {

bool isWallBetween(const MazeLook& look, CellId a, CellId b)
{
    if (a == b || a == noCell || b == noCell || !look.hasThinWalls() ||
        (look.tileOf(a) == Tile::Void && look.tileOf(b) == Tile::Void))
        return false;
    return std::ranges::none_of(portsIn(look.portsOf(a)),
                                [&](Port port) { return look.topology.follow(a, port).cell == b; });
}

// For cells too small to draw: a pixel is darker where it meets one of a cell that is walled off from its
// own.
void shade(const Raster& raster, const MazeLook& look)
{
    const Size extent = look.geometry.extent();
    const QRect covered = raster.pixels() & look.area.rectOf(extent);
    const auto cellAt = [&](int x, int y) {
        return look.geometry.cellUnder({(x + 0.5) / look.area.scale, (y + 0.5) / look.area.scale});
    };
    const bool showsWalls = look.area.scale >= 2;
    std::vector<CellId> above;
    for (int x = covered.left(); x <= covered.right(); ++x)
        above.push_back(cellAt(x, covered.top() - 1));
    for (int y = covered.top(); y <= covered.bottom(); ++y) {
        CellId left = cellAt(covered.left() - 1, y);
        for (int x = covered.left(); x <= covered.right(); ++x) {
            const CellId cell = cellAt(x, y);
            const CellId upper = std::exchange(above[x - covered.left()], cell);
            const CellId before = std::exchange(left, cell);
            if (cell == noCell)
                continue;
            unsigned share = look.hasThinWalls() && look.tileOf(cell) != Tile::Void ? 48 : 0;
            if (showsWalls)
                share = isWallBetween(look, cell, before) || isWallBetween(look, cell, upper) ? 200 : 0;
            *raster.at(x, y) = mixed(look.groundOf(cell), look.wall, share);
        }
    }
}

struct Segment {
    QPointF from;
    QPointF to;
};

} // namespace

void paintShapes(const Raster& raster, const MazeLook& look)
{
    if (look.area.scale < leastDrawnScale) {
        shade(raster, look);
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
    const Theme& theme = look.area.theme;
    if (constexpr double leastScaleForGrid = 14; look.area.scale >= leastScaleForGrid) {
        for (const auto& [from, to] : gridLines)
            raster.line(from, to, 0.9,
                        mixed(theme.floor.rgb(), theme.gridLine.rgb(), 3 * theme.gridLine.alpha() / 2));
    }
    for (const auto& [from, to] : walls)
        raster.line(from, to, std::clamp(look.area.scale * 0.12, 1.0, look.wallWidth + 0.5), look.wall);
}

} // namespace gridwright
