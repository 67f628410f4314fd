#pragma once

#include "core/base/point.h"
#include "editor/render/theme.h"

#include <QImage>
#include <QPainter>

namespace gridwright {

// A part of a board to paint, in device pixels from the board's top-left corner.
struct PixelArea {
    QRect pixels;
    double scale; // Pixels to a cell.
    const Theme& theme;
    double textHeight = 13; // The pixel size of the font beside the board.

    PixelArea seenFrom(QPoint origin) const { return {pixels.translated(-origin), scale, theme, textHeight}; }

    // Cells share their rounded edges, so they meet without seams at any scale.
    int edge(int cell) const { return qRound(cell * scale); }
    QRect rectOf(Point cell) const
    {
        return {QPoint(edge(cell.x), edge(cell.y)), QPoint(edge(cell.x + 1) - 1, edge(cell.y + 1) - 1)};
    }
    QRect rectOf(Size board) const { return {0, 0, edge(board.width), edge(board.height)}; }

    // The cells in the area, and those beside it whose walls and lines reach in.
    template <typename Function>
    void forEachCell(Size board, const Function& visit) const
    {
        const int right = std::min(board.width - 1, static_cast<int>(pixels.right() / scale) + 1);
        const int bottom = std::min(board.height - 1, static_cast<int>(pixels.bottom() / scale) + 1);
        for (int y = std::max(0, static_cast<int>(pixels.top() / scale) - 1); y <= bottom; ++y) {
            for (int x = std::max(0, static_cast<int>(pixels.left() / scale) - 1); x <= right; ++x)
                visit(Point{x, y});
        }
    }

    // For cells too small to draw: `colourOf(cell, pixel)` gives each pixel of `image` that is on the board.
    template <typename Function>
    void shade(QImage& image, Size board, Function colourOf) const
    {
        const QRect covered = pixels & rectOf(board);
        for (int y = covered.top(); y <= covered.bottom(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y - pixels.top()));
            const int row = std::min(board.height - 1, static_cast<int>((y + 0.5) / scale));
            for (int x = covered.left(); x <= covered.right(); ++x) {
                const int column = std::min(board.width - 1, static_cast<int>((x + 0.5) / scale));
                line[x - pixels.left()] = colourOf(Point{column, row}, Point{x, y});
            }
        }
    }
};

// Below this many pixels a cell, shapes cannot be told apart and are not worth their time.
inline constexpr double leastDrawnScale = 4;

// Thin walls grow more slowly in large cells, which have numbers to hold.
inline int wallWidthAt(double scale)
{
    return std::max(1, qRound(std::min(0.13 * scale, 5 + 0.04 * scale)));
}

// Paints one kind of board in two layers: ground that is worth caching, and pieces that are not.
class BoardPainter {
public:
    virtual ~BoardPainter() = default;

    // In scene units. The next three have defaults for a board that is one rectangle of squares.
    virtual Size boardSize() const = 0;
    virtual Size sizeInCells() const { return boardSize(); }
    virtual QRectF boundsOf(Point cell) const { return {QPointF(cell.x, cell.y), QSizeF(1, 1)}; }
    virtual QString nameOfCellAt(QPointF position) const; // Empty off the board.

    // `image` covers the area exactly, is 32 bits deep, and starts as backdrop.
    virtual void paintGround(QImage& image, const PixelArea& area) const = 0;
    virtual void paintPieces(QPainter& painter, const PixelArea& area) const = 0;
    // The ground again, for a vector picture. Unless this is overridden, it is one bitmap there.
    virtual void paintGroundAsShapes(QPainter& painter, const PixelArea& area) const;
};

bool drawsVectors(const QPainter& painter);

// A name in a band of pixels, as large as fits there.
void paintCaption(QPainter& painter, const PixelArea& area, const QRectF& band, const QString& text);

// The whole board, as large as fits, in the middle of a transparent picture.
QImage pictureOf(const BoardPainter& painter, QSize pixels, const Theme& theme);

} // namespace gridwright
