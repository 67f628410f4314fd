#include "editor/render/maze_painter.h"

#include "core/maze/doorways.h"
#include "editor/render/rulers.h"
#include "editor/render/search_numbers.h"
#include "editor/render/sprites.h"

namespace gridwright {

QRect reachOf(const Topology& topology, CellId cell)
{
    const Vector2 centre = Geometry(topology).centreOf(cell);
    const int margin = topology.spec().shape == Shape::Square ? 0 : 1;
    return QRect(roundedDown(centre.x), roundedDown(centre.y), 1, 1)
        .adjusted(-margin, -margin, margin, margin);
}

QPolygonF outlineOf(const Topology& topology, CellId cell)
{
    QPolygonF outline;
    for (Port side = 0; side < topology.sideCount(); ++side) {
        for (const auto [x, y] : Geometry(topology).sideOf(cell, side))
            outline += QPointF(x, y);
    }
    return outline;
}

void MazePainter::show(const Maze& maze, const Planes* marks, int furthest)
{
    m_source = {maze.sharedTopology(), maze.style(), &maze, marks, furthest};
}

void MazePainter::showCarving(SharedTopology topology, WallStyle style, const Planes& planes)
{
    m_source = {std::move(topology), style, nullptr, &planes};
}

QRectF MazePainter::boundsOf(Point cell) const
{
    const CellId id = topology().cellAt(cell);
    const Vector2 centre = id == noCell ? Vector2() : Geometry(topology()).centreOf(id);
    return id == noCell ? QRectF() : QRectF(centre.x - 0.5, centre.y - 0.5, 1, 1);
}

QString MazePainter::nameOfCellAt(QPointF position) const
{
    const CellId cell = cellUnder(position);
    return cell == noCell ? QString() : m_source.names().bare(cell);
}

void MazePainter::paintGround(QImage& image, const PixelArea& area) const
{
    paintLayers(Raster(image, area.pixels), MazeLook(m_source, area));
}

void MazePainter::paintGroundAsShapes(QPainter& painter, const PixelArea& area) const
{
    constexpr double leastScaleForShapes = 16; // Smaller cells are so many that viewers choke on them.
    if (area.scale >= leastScaleForShapes)
        paintLayers(Raster(painter, area.pixels), MazeLook(m_source, area));
    else
        BoardPainter::paintGroundAsShapes(painter, area);
}

void MazePainter::paintPieces(QPainter& painter, const PixelArea& area) const
{
    const MazeLook look(m_source, area);
    paintRoomLinks(painter, area);
    paintLatestWall(painter, look);
    if (m_source.maze) {
        paintDoorways(painter, look);
        paintEndpoints(painter, look);
    }
    if (m_source.program && m_source.planes) {
        paintVariable(painter, look);
        paintMouse(painter, look);
    }
    for (int floor = 0; floor < topology().floors(); ++floor)
        paintMargins(painter, area, floor);
}

// Rings have no rows or columns to number.
double MazePainter::rulerBand(const PixelArea& area) const
{
    return m_showsRulers && topology().spec().shape != Shape::Polar ? rulerHeight(area) : 0;
}

void MazePainter::paintLayers(const Raster& raster, const MazeLook& look) const
{
    if (topology().hasSquareCells())
        paintSquares(raster, look);
    else
        paintShapes(raster, look);
    paintSigns(raster, look);
    paintWallWeights(raster, look);
    if (m_source.seen)
        paintFog(raster, look);
}

void MazePainter::paintMargins(QPainter& painter, const PixelArea& area, int floor) const
{
    const Geometry geometry(topology());
    const Tiling& tiling = topology().tiling();
    const QRectF bounds(geometry.originOf(floor).x, geometry.originOf(floor).y, tiling.extent().x,
                        tiling.extent().y);
    if (topology().floors() > 1) {
        const double room = geometry.originOf(0).y * area.scale;
        paintCaption(painter, area,
                     QRectF(bounds.left() * area.scale, bounds.top() * area.scale - room,
                            bounds.width() * area.scale, room - rulerBand(area)),
                     tr("Floor %1").arg(floor));
    }
    if (rulerBand(area) == 0)
        return;
    // Cells two apart, since neighbours may be staggered or point opposite ways.
    const Vector2 first = tiling.centreOf({0, 0});
    const QPointF pitch((tiling.centreOf({2, 0}).x - first.x) / 2, (tiling.centreOf({0, 2}).y - first.y) / 2);
    const CellNames names = m_source.names();
    paintRulers(painter, area,
                {bounds, topology().size(), bounds.topLeft() + QPointF(first.x, first.y), pitch,
                 names.coordinate(0), names.coordinate(1) - names.coordinate(0)});
}

// They cover the wall, so that moving an endpoint leaves the cached ground as it is.
void MazePainter::paintDoorways(QPainter& painter, const MazeLook& look) const
{
    // A micromouse finds the outer wall closed.
    if (!look.hasThinWalls() || m_source.fadesWalls || look.area.scale < 2 * leastDrawnScale)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !topology().hasSquareCells());
    for (const Doorway& doorway : doorwaysOf(*m_source.maze)) {
        if (m_source.seen && !(*m_source.seen)[indexOf(doorway.wall.cell)])
            continue;
        const auto cover = [&](double depth, double width, QRgb colour) {
            const QPointF outward(doorway.outward.x, doorway.outward.y);
            const QPointF middle = look.pixelOf(doorway.middle);
            painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(middle - outward * depth, middle + outward * (look.wallWidth / 2.0 + 1.5));
        };
        const QRgb ground = look.groundOf(doorway.wall.cell);
        if (topology().isWeave()) { // Its cells stand apart, so the gap is an arm.
            cover(0.2 * look.area.scale, 0.74 * look.area.scale, look.wall);
            cover(0.25 * look.area.scale, 0.6 * look.area.scale, ground);
        } else {
            const std::vector<Vector2> side = look.geometry.sideOf(doorway.wall.cell, doorway.wall.port);
            cover(look.wallWidth / 2.0 + 1.5,
                  (side.back() - side.front()).length() * look.area.scale - look.wallWidth, ground);
        }
    }
    painter.restore();
}

void MazePainter::paintEndpoints(QPainter& painter, const MazeLook& look) const
{
    // They stay large enough to find, however far the view is zoomed out.
    constexpr int leastSide = 16;
    const double share = topology().isWeave() ? 0.62 : 0.8;
    const int side = std::max(leastSide, qRound(look.area.scale * (look.showsWeights() ? 0.42 : share)));
    const auto place = [&](Art art, CellId cell) {
        const QPointF centre = look.pixelOf(look.geometry.centreOf(cell));
        const QRectF box = showsSearchNumbers(look, cell)
                               ? endpointCorner(look, centre)
                               : QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side));
        if (drawsVectors(painter))
            paintArt(painter, art, box);
        else
            painter.drawImage(box.topLeft().toPoint(), artSprite(art, qRound(box.width())));
    };
    for (const CellId goal : m_source.maze->endpoints.goals)
        place(Art::Flag, goal);
    if (m_source.maze->endpoints.start && m_showsStart)
        place(Art::Start, *m_source.maze->endpoints.start);
}

void MazePainter::paintRoomLinks(QPainter& painter, const PixelArea& area) const
{
    if (!m_source.planes || !m_source.planes->has(Note::Links))
        return;
    const auto endAt = [&](std::size_t slot) {
        const Vector2 centre =
            Geometry(topology()).centreOf(cellId(m_source.planes->word(Note::Links, slot) - 1)) * area.scale;
        return QPointF(centre.x, centre.y);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(area.theme.of(Mark::Current).fill, 2));
    painter.setBrush(painter.pen().color());
    for (std::size_t slot = 0; m_source.planes->word(Note::Links, slot + 1) != 0; slot += 2) {
        painter.drawLine(endAt(slot), endAt(slot + 1));
        for (const std::size_t end : {slot, slot + 1})
            painter.drawEllipse(endAt(end), 3, 3);
    }
    painter.restore();
}

} // namespace gridwright
