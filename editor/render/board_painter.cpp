#include "editor/render/board_painter.h"

#include <cmath>

namespace gridwright {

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
