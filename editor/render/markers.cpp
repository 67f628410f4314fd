#include "editor/render/markers.h"

#include "editor/render/sprites.h"

#include <QPainter>

namespace gridwright {

namespace {

// Each has a pale rim, so that it shows on walls and boxes as on floor.
void drawEffect(QPainter& painter, Marker marker, const Theme& theme)
{
    painter.translate(12, 12);
    painter.setPen(QPen(theme.floor, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (marker == Marker::Neutral) {
        painter.setBrush(theme.uncarved);
        painter.drawEllipse(QPointF(), 2, 2);
    } else if (marker == Marker::Fatal) {
        for (const QPen& pen : {QPen(theme.floor, 3.2, Qt::SolidLine, Qt::RoundCap),
                                QPen(theme.bad, 1.6, Qt::SolidLine, Qt::RoundCap)}) {
            painter.setPen(pen);
            painter.drawLines(QList<QLineF>{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
        }
    } else {
        const double way = marker == Marker::Harder ? -1 : 1;
        painter.setBrush(marker == Marker::Harder ? theme.good : theme.accent);
        painter.drawPolygon(QPolygonF({{0, 6 * way}, {6, -4.5 * way}, {-6, -4.5 * way}}));
    }
}

void drawPadlock(QPainter& painter, const Theme& theme)
{
    for (const QPen& pen : {QPen(theme.floor, 2.4), QPen(theme.wall, 1)}) {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(3.7, 2.2, 3.6, 6), 1.8, 1.8);
        painter.setBrush(pen.color());
        painter.drawRect(QRectF(2.7, 5.5, 5.6, 3.6));
    }
}

} // namespace

QImage markerSprite(Marker marker, int side, const Theme& theme)
{
    if (marker == Marker::Dead)
        return deadSquareSprite(side, theme);

    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / 24.0, side / 24.0);
    if (marker == Marker::Chosen || marker == Marker::Target || marker == Marker::Vacated) {
        painter.setPen(QPen(theme.accent, 1.6, marker == Marker::Chosen ? Qt::SolidLine : Qt::DotLine));
        painter.drawRoundedRect(QRectF(1, 1, 22, 22), 3, 3);
    }
    if (marker == Marker::Destination || marker == Marker::Target) {
        painter.setPen(QPen(theme.floor, 0.6));
        painter.setBrush(theme.accent);
        painter.drawEllipse(QPointF(12, 12), 3, 3);
    } else if (marker == Marker::Idle) {
        painter.setPen(QPen(Qt::white, 0.8));
        painter.setBrush(theme.warning);
        painter.drawEllipse(QPointF(12, 12), 6.5, 6.5);
        painter.setPen(QPen(Qt::white, 2));
        painter.drawLines(QList<QLineF>{{10, 10, 10, 14}, {14, 10, 14, 14}});
    } else if (marker == Marker::Spare) {
        painter.setPen(QPen(theme.warning, 0.7));
        for (int start = -18; start < 24; start += 6)
            painter.drawLine(start, 24, start + 24, 0);
    } else if (marker == Marker::Locked) {
        drawPadlock(painter, theme);
    } else if (marker >= Marker::Harder) {
        drawEffect(painter, marker, theme);
    }
    return image;
}

} // namespace gridwright
