#include "editor/render/skin.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCache>
#include <QDir>
#include <QImageReader>
#include <QPainter>

#include <algorithm>

namespace gridwright {

namespace {

constexpr int columns = 4;
constexpr int leastTileSide = 4;
constexpr int mostTileSide = 512;

std::shared_ptr<const Skin> skinInUse;

QSize tileSizeOf(QSize sheet)
{
    const int width = sheet.width() / columns;
    if (sheet.width() % columns == 0 && width >= leastTileSide && width <= mostTileSide) {
        if (const int rows = sheet.height() / width;
            sheet.height() % width == 0 && rows >= 4 && rows <= 12 && rows % 2 == 0)
            return {width, width};
        // Old sheets of four rows may have tiles that are a little oblong.
        if (const int height = sheet.height() / 4;
            sheet.height() % 4 == 0 && 4 * std::min(width, height) > 3 * std::max(width, height))
            return {width, height};
    }
    throw Error(phrase("Skin", "A skin is 4 square tiles wide and 4, 6, 8, 10 or 12 tall, with tiles of %1 "
                               "to %2 pixels. This picture is %3 pixels, which does not divide that way.")
                    .arg(leastTileSide)
                    .arg(mostTileSide)
                    .arg(sizeText({sheet.width(), sheet.height()})));
}

// Sheets paint each piece on its floor, which would slide along with it.
void clearGround(QImage& piece, const QImage& ground)
{
    for (const auto [x, y] : pointsOf({piece.width(), piece.height()})) {
        if (piece.pixel(x, y) == ground.pixel(x, y))
            piece.setPixel(x, y, 0);
    }
}

} // namespace

Skin::Skin(const QImage& sheet)
{
    const QSize size = tileSizeOf(sheet.size());
    const int rows = std::min(6, sheet.height() / size.height()); // The rest is animation.
    for (const auto [column, row] : pointsOf({columns, rows})) {
        QImage tile = sheet.copy({QPoint(column * size.width(), row * size.height()), size})
                          .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (row >= 4 || (row < 2 && column > 0))
            clearGround(tile, m_tiles[row % 2 == 0 ? 0 : columns]);
        m_tiles.push_back(tile);
    }
}

Skin Skin::fromFile(const QString& path)
{
    try {
        QImageReader reader(path);
        reader.setDecideFormatFromContent(true);
        if (reader.size().isValid())
            tileSizeOf(reader.size()); // Before a huge picture is decoded.
        const QImage sheet = reader.read();
        if (sheet.isNull())
            throw Error(phrase("Skin", "It cannot be read as a picture: %1.")
                            .arg(reader.errorString().toStdString()));
        return Skin(sheet);
    } catch (const Error& error) {
        throw Error(
            phrase("Files", "%1: %2").arg(QDir::toNativeSeparators(path).toStdString()).arg(error.message()));
    }
}

QImage Skin::player(Direction facing, bool isOnGoal, int side) const
{
    const int row = isOnGoal ? 1 : 0;
    if (std::ssize(m_tiles) == std::ptrdiff_t{4} * columns)
        return tile(1, row, side);
    return tile((4 - static_cast<int>(facing)) % 4, 4 + row, side); // The sheet goes anticlockwise.
}

void Skin::paintWall(QPainter& painter, const QRect& cell, Point corner, bool across, bool down,
                     bool diagonal) const
{
    const int half = cell.width() / 2;
    const QRect quarter(corner.x < 0 ? 0 : half, corner.y < 0 ? 0 : half,
                        corner.x < 0 ? half : cell.width() - half,
                        corner.y < 0 ? half : cell.height() - half);
    const QPoint place = cell.topLeft() + quarter.topLeft();
    const int side = std::max(cell.width(), cell.height());
    painter.drawImage(place, tile(down ? 0 : 1, across ? 2 : 3, side), quarter);
    if (across && down && diagonal) // The cap is centred on a block of four.
        painter.drawImage(
            place, tile(2, 2, side),
            QRect(QPoint(corner.x < 0 ? side - half : 0, corner.y < 0 ? side - half : 0), quarter.size()));
}

QImage Skin::tile(int column, int row, int side) const
{
    thread_local QCache<std::pair<qint64, int>, QImage> scaled(200);
    const QImage& original = m_tiles[row * columns + column];
    const std::pair key(original.cacheKey(), side);
    if (!scaled.contains(key)) {
        const bool isPixelArt = side >= 2 * original.width();
        scaled.insert(
            key, new QImage(original.scaled(side, side, Qt::IgnoreAspectRatio,
                                            isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation)));
    }
    return *scaled.object(key);
}

std::shared_ptr<const Skin> currentSkin()
{
    return skinInUse;
}

void setCurrentSkin(std::shared_ptr<const Skin> skin)
{
    skinInUse = std::move(skin);
}

} // namespace gridwright
