#include "editor/render/maze_painter.h"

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
    return cell == noCell ? QString() : QString::fromStdString(topology().nameOf(cell, ", "));
}

void MazePainter::paintGround(QImage& image, const PixelArea& area) const
{
    const Raster raster(image, area.pixels);
    const MazeLook look(m_source, area);
    if (topology().hasSquareCells())
        paintSquares(raster, look);
    else
        paintShapes(raster, look);
    paintSigns(raster, look);
    if (m_source.seen)
        paintFog(raster, look);
}

void MazePainter::paintPieces(QPainter& painter, const PixelArea& area) const
{
    const Geometry geometry(topology());
    for (int floor = 0; topology().floors() > 1 && floor < topology().floors(); ++floor)
        paintCaption(painter, area, geometry.originOf(floor), geometry.originOf(0).y,
                     tr("Floor %1").arg(floor));
    paintRoomLinks(painter, area);
    if (m_source.maze)
        paintEndpoints(painter, area);
    if (m_source.program && m_source.planes) {
        const MazeLook look(m_source, area);
        paintVariable(painter, look);
        paintMouse(painter, look);
    }
}

void MazePainter::paintEndpoints(QPainter& painter, const PixelArea& area) const
{
    const Geometry geometry(topology());
    // They stay large enough to find, however far the view is zoomed out.
    constexpr int leastSide = 16;
    const int side = std::max(leastSide, qRound(area.scale * (topology().isWeave() ? 0.62 : 0.8)));
    const auto place = [&](Art art, CellId cell) {
        const Vector2 centre = geometry.centreOf(cell) * area.scale;
        painter.drawImage((QPointF(centre.x, centre.y) - QPointF(side, side) / 2).toPoint(),
                          artSprite(art, side));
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
