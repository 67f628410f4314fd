#include "editor/render/board_painter.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QtMath>

#include <cmath>

namespace gridwright {

QString BoardPainter::nameOfCellAt(QPointF position) const
{
    const Point cell{qFloor(position.x()), qFloor(position.y())};
    return boardSize().contains(cell) ? QString("%1, %2").arg(cell.x).arg(cell.y) : QString();
}

void BoardPainter::paintGroundAsShapes(QPainter& painter, const PixelArea& area) const
{
    QImage image(area.pixels.size(), QImage::Format_RGB32);
    image.fill(area.theme.backdrop);
    paintGround(image, area);
    painter.drawImage(area.pixels.topLeft(), image);
}

bool drawsVectors(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

void paintCaption(QPainter& painter, const PixelArea& area, const QRectF& band, const QString& text)
{
    const double height = std::min(1.1 * area.textHeight, 0.75 * band.height());
    if (height < 6)
        return;
    QFont font;
    font.setWeight(QFont::DemiBold);
    font.setPixelSize(qRound(height));
    const double fitting = height * band.width() / std::max(1, QFontMetrics(font).horizontalAdvance(text));
    font.setPixelSize(qRound(std::clamp(fitting, 0.7 * height, height)));
    painter.setFont(font);
    painter.setPen(area.theme.wall);
    painter.drawText(band.bottomLeft() - QPointF(0, 0.33 * height),
                     QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, 1.03 * band.width()));
}

QImage pictureOf(const BoardPainter& painter, QSize pixels, const Theme& theme)
{
    constexpr int margin = 4; // The outer wall of a maze straddles the board's edge.
    const Size board = painter.boardSize();
    const double fitting = std::min((pixels.width() - margin) / static_cast<double>(board.width),
                                    (pixels.height() - margin) / static_cast<double>(board.height));
    PixelArea area{QRect(QPoint(), pixels), fitting < 2 ? fitting : std::floor(fitting), theme};
    area.pixels.moveCenter(area.rectOf(board).center());

    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    painter.paintGround(image, area);
    QPainter pieces(&image);
    pieces.translate(-area.pixels.topLeft());
    painter.paintPieces(pieces, area);
    return image;
}

} // namespace gridwright
