#include "editor/render/maze_painter.h"

namespace gridwright {

void paintFog(const Raster& raster, const MazeLook& look)
{
    const PixelArea& area = look.area;
    const QRgb fog = mixed(area.theme.uncarved.rgb(), area.theme.backdrop.rgb(), 90);
    const auto isHidden = [&](CellId cell) {
        return cell != noCell && !(*look.source.seen)[indexOf(cell)] && look.tileOf(cell) != Tile::Void;
    };
    if (area.scale < leastDrawnScale) {
        const QRect covered = raster.pixels() & area.rectOf(look.geometry.extent());
        for (int y = covered.top(); y <= covered.bottom(); ++y) {
            for (int x = covered.left(); x <= covered.right(); ++x) {
                if (isHidden(look.geometry.cellUnder({(x + 0.5) / area.scale, (y + 0.5) / area.scale})))
                    *raster.at(x, y) = fog;
            }
        }
        return;
    }
    const QTransform toPixels = QTransform::fromScale(area.scale, area.scale);
    for (const CellId cell : look.cellsNear(1.5)) {
        if (!isHidden(cell))
            continue;
        if (look.topology.hasSquareCells()) {
            const Vector2 centre = look.geometry.centreOf(cell);
            raster.fill(area.rectOf(Point{roundedDown(centre.x), roundedDown(centre.y)}), fog);
        } else {
            raster.fill(toPixels.map(outlineOf(look.topology, cell)), fog);
        }
    }
}

} // namespace gridwright
