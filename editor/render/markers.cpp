#include "editor/render/markers.h"

#include "editor/render/sprites.h"

#include <QPainter>

namespace gridwright {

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
    }
    return image;
}

} // namespace gridwright
