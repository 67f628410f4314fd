#include "editor/render/raster.h"

#include "editor/render/sprites.h"

#include <QVarLengthArray>
#include <QtMath>

#include <cmath>

namespace gridwright {

void Raster::fill(const QPolygonF& polygon, QRgb colour) const
{
    if (m_shapes) {
        m_shapes->setPen(QPen(QColor(colour), 0.5)); // Or viewers show seams.
        m_shapes->setBrush(QColor(colour));
        m_shapes->drawPolygon(polygon);
        return;
    }
    const QRect bounds = polygon.boundingRect().toAlignedRect() & m_pixels;
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        QVarLengthArray<int, 8> crossings;
        QPointF before = polygon.last();
        for (const QPointF corner : polygon) {
            const auto [upper, lower] =
                corner.y() < before.y() ? std::pair(corner, before) : std::pair(before, corner);
            if (const double down = y + 0.5 - upper.y(); down >= 0 && y + 0.5 < lower.y())
                crossings +=
                    qFloor(upper.x() + (lower.x() - upper.x()) * down / (lower.y() - upper.y()) + 0.5001);
            before = corner;
        }
        std::ranges::sort(crossings);
        for (qsizetype pair = 0; pair + 1 < crossings.size(); pair += 2)
            fill(crossings[pair], y, crossings[pair + 1] - crossings[pair], 1, colour);
    }
}

void Raster::line(QPointF from, QPointF to, double width, QRgb colour) const
{
    if (m_shapes) {
        m_shapes->setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap));
        m_shapes->drawLine(from, to + QPointF(0.01, 0)); // A line of no length has no ends either.
        return;
    }
    const double reach = width / 2 + 0.5;
    const QRect bounds =
        QRectF(from, to).normalized().adjusted(-reach, -reach, reach, reach).toAlignedRect() & m_pixels;
    const QPointF along = to - from;
    const double inverse = 1 / std::max(1e-9, QPointF::dotProduct(along, along));
    const bool isLevel = std::abs(along.y()) < 1;
    const double slope = isLevel ? 0 : along.x() / along.y();
    const double halfRun = isLevel ? std::abs(along.x()) + reach : reach * std::sqrt(1 + slope * slope);
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        // A slanting line touches only a short part of each row.
        const double middle = from.x() + slope * (y + 0.5 - from.y());
        const int right = qFloor(std::min<double>(bounds.right(), middle + halfRun));
        for (int x = qFloor(std::max<double>(bounds.left(), middle - halfRun - 1)); x <= right; ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - from;
            const QPointF away =
                offset - along * std::clamp(QPointF::dotProduct(offset, along) * inverse, 0.0, 1.0);
            if (const double squared = QPointF::dotProduct(away, away); squared < reach * reach)
                *at(x, y) = mixed(*at(x, y), colour,
                                  static_cast<unsigned>(256 * std::min(1.0, reach - std::sqrt(squared))));
        }
    }
}

void Raster::blend(QPoint topLeft, const QImage& sprite) const
{
    if (m_shapes) {
        m_shapes->drawImage(topLeft, sprite);
        return;
    }
    const QRect bounds = QRect(topLeft, sprite.size()) & m_pixels;
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        const QRgb* source = reinterpret_cast<const QRgb*>(sprite.constScanLine(y - topLeft.y())) +
                             (bounds.left() - topLeft.x());
        QRgb* target = at(bounds.left(), y);
        for (int x = 0; x < bounds.width(); ++x)
            target[x] = source[x] + mixed(target[x], 0, qAlpha(source[x]));
    }
}

void Raster::text(QPointF centre, const QString& text, int height, bool isLight) const
{
    if (m_shapes) {
        QFont font;
        font.setPixelSize(std::max(1, height));
        m_shapes->setFont(font);
        m_shapes->setPen(digitColour(isLight));
        m_shapes->drawText(QRectF(centre, QSizeF()).adjusted(-1, -1, 1, 1),
                           Qt::AlignCenter | Qt::TextDontClip, text);
        return;
    }
    int width = 0;
    for (const QChar digit : text)
        width += digitSprite(digit, height, isLight).width();
    for (int left = qRound(centre.x() - width / 2.0); const QChar digit : text) {
        const QImage sprite = digitSprite(digit, height, isLight);
        blend({left, qRound(centre.y() - sprite.height() / 2.0)}, sprite);
        left += sprite.width();
    }
}

} // namespace gridwright
