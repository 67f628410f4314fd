#include "editor/render/board_painter.h"

#include <QtMath>

#include <cmath>

namespace gridwright {

QString BoardPainter::nameOfCellAt(QPointF position) const
{
    const Point cell{qFloor(position.x()), qFloor(position.y())};
    return boardSize().contains(cell) ? QString("%1, %2").arg(cell.x).arg(cell.y) : QString();
}

void paintCaption(QPainter& painter, const PixelArea& area, Point corner, int room, const QString& text)
{
    QFont font;
    const double usual = QFontInfo(font).pixelSize() * painter.device()->devicePixelRatio();
    const double height = std::min(1.1 * usual, 0.7 * room * area.scale);
    if (height < 6)
        return;
    font.setPixelSize(qRound(height));
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(area.theme.wall);
    painter.drawText(QPointF(area.edge(corner.x), area.edge(corner.y) - 0.5 * height), text);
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
