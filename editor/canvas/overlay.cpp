#include "editor/canvas/overlay.h"

#include "editor/render/board_painter.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace gridwright {

namespace {

QColor faded(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

void drawGhost(QPainter& painter, const Ghost& ghost, const QTransform& view, const Theme& theme)
{
    const QRectF area = view.mapRect(ghost.area);
    painter.setPen(QPen(theme.accent, std::max(1.5, 0.04 * view.m11())));
    painter.setBrush(faded(theme.accent, 0.25F));
    if (ghost.outline.isEmpty())
        painter.drawRoundedRect(area, 2, 2);
    else
        painter.drawPolygon(view.map(ghost.outline));
    if (const auto art = ghost.art) {
        painter.setOpacity(0.55);
        painter.drawImage(area, artSprite(*art, qCeil(area.width() * painter.device()->devicePixelRatio())));
        painter.setOpacity(1);
    }
}

// A frame with a badge, so that it does not rest on its colour.
void drawBlame(QPainter& painter, QRectF area, const Theme& theme)
{
    constexpr double leastSide = 10;
    const double growth = std::max(-1.5, (leastSide - area.width()) / 2);
    area.adjust(-growth, -growth, growth, growth);
    painter.setPen(QPen(theme.bad, 3));
    painter.setBrush(faded(theme.bad, 0.22F));
    painter.drawRoundedRect(area, 4, 4);
    if (area.width() < 24)
        return;
    const QPointF badge = area.topRight() + QPointF(-6, 6);
    painter.setBrush(theme.bad);
    painter.drawEllipse(badge, 6, 6);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(badge - QPointF(0, 4), badge + QPointF(0, 0.5));
    painter.drawPoint(badge + QPointF(0, 4));
}

// Dashes on a pale line, which show on any ground.
void drawDashed(QPainter& painter, const QPolygonF& line, const Theme& theme)
{
    for (const QPen& pen : {QPen(theme.floor, 2), QPen(theme.accent, 2, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

void drawCursor(QPainter& painter, QPointF centre, const Theme& theme)
{
    for (const QPen& pen : {QPen(theme.floor, 4), QPen(theme.accent, 2)}) {
        painter.setPen(pen);
        painter.drawLine(centre - QPointF(7, 0), centre + QPointF(7, 0));
        painter.drawLine(centre - QPointF(0, 7), centre + QPointF(0, 7));
    }
}

} // namespace

Markers markersOn(const std::vector<Point>& cells, Marker marker)
{
    Markers markers;
    for (const Point cell : cells)
        markers.emplace(marker, cell);
    return markers;
}

void Overlay::paint(QPainter& painter, const QRectF& exposed, const BoardPainter& board,
                    const Theme& theme) const
{
    const QTransform view = painter.worldTransform();
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);

    std::map<Marker, QImage> sprites;
    const int side = qCeil(view.m11() * painter.device()->devicePixelRatio());
    for (const auto& [marker, cell] : markers) {
        if (side < 2 * leastDrawnScale || !exposed.intersects(board.boundsOf(cell)))
            continue;
        if (!sprites.contains(marker))
            sprites[marker] = markerSprite(marker, side, theme);
        painter.drawImage(view.mapRect(board.boundsOf(cell)), sprites[marker]);
    }
    int left = 1000; // More marks than this tell nothing more, and would stall the frame.
    for (const Point cell : blamed) {
        if (exposed.intersects(board.boundsOf(cell)) && left-- > 0)
            drawBlame(painter, view.mapRect(board.boundsOf(cell)), theme);
    }
    for (const QLineF& axis : axes)
        drawDashed(painter, view.map(QPolygonF({axis.p1(), axis.p2()})), theme);
    drawDashed(painter, view.map(selection), theme);
    for (const Ghost& ghost : ghosts)
        drawGhost(painter, ghost, view, theme);
    if (cursor)
        drawCursor(painter, view.map(*cursor), theme);
    painter.restore();
}

} // namespace gridwright
