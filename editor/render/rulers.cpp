#include "editor/render/rulers.h"

#include <QFontMetricsF>
#include <QPainter>

namespace gridwright {
namespace {

double digitHeight(const PixelArea& area)
{
    return std::max(std::min(10.0, area.textHeight), std::min(area.textHeight, 0.36 * area.scale));
}

// The least of 1, 2, 5, 10 and so on that leaves each number this much room.
int numberingInterval(double pixelsApart, double room)
{
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power * pixelsApart >= room || power > 100'000)
                return factor * power;
        }
    }
}

} // namespace

double rulerHeight(const PixelArea& area)
{
    return 1.2 * digitHeight(area) + wallWidthAt(area.scale) / 2.0;
}

void paintRulers(QPainter& painter, const PixelArea& area, const RuledGrid& grid)
{
    QFont font;
    font.setPixelSize(qRound(digitHeight(area)));
    const auto textOf = [&](int index) {
        return QString::number(grid.firstNumber + index * grid.numberStep);
    };
    const auto widthOf = [&](int count) {
        return QFontMetricsF(font).horizontalAdvance(textOf(count - 1)) + 0.5 * font.pixelSize();
    };
    const QSizeF label(widthOf(grid.count.height), 1.2 * font.pixelSize());
    const QRectF bounds(grid.bounds.topLeft() * area.scale, grid.bounds.size() * area.scale);
    const QRectF view(area.pixels.adjusted(2, 2, 0, 0));
    const double wall = wallWidthAt(area.scale) / 2.0;
    const QRectF above(bounds.left(), std::max(bounds.top() - wall - label.height(), view.top()),
                       bounds.width(), label.height());
    const QRectF beside(std::max(bounds.left() - wall - label.width(), view.left()), bounds.top(),
                        label.width(), bounds.height());
    if (above.bottom() > bounds.bottom() || beside.right() > bounds.right())
        return;

    painter.save();
    painter.setFont(font);
    painter.setPen(area.theme.wall);
    painter.fillRect(above & view, area.theme.backdrop);
    const QPointF first = grid.firstCentre * area.scale;
    const QPointF apart = grid.pitch * area.scale;
    const auto write = [&](QPointF centre, int index) {
        if (view.contains(centre))
            painter.drawText(QRectF(centre, QSizeF()).adjusted(-1, -1, 1, 1),
                             Qt::AlignCenter | Qt::TextDontClip, textOf(index));
    };
    const int columnInterval = numberingInterval(apart.x(), widthOf(grid.count.width));
    for (int x = 0; x < grid.count.width; x += columnInterval)
        write({first.x() + x * apart.x(), above.center().y()}, x);
    painter.fillRect(beside & view, area.theme.backdrop);
    const int rowInterval = numberingInterval(apart.y(), label.height());
    for (int y = 0; y < grid.count.height; y += rowInterval)
        write({beside.center().x(), first.y() + y * apart.y()}, y);
    painter.restore();
}

} // namespace gridwright
