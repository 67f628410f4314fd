#include "editor/render/skin.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCache>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QVector3D>

#include <algorithm>

namespace gridwright {

namespace {

constexpr int usedColumns = 4;
constexpr int mostColumns = 24;
constexpr int leastTileSide = 4;
constexpr int mostTileSide = 512;

std::shared_ptr<const Skin> skinInUse;

// Empty unless the sheet divides into so many columns.
QSize tileSizeOf(QSize sheet, int columns)
{
    const int width = sheet.width() / columns;
    if (sheet.width() % columns != 0 || width < leastTileSide || width > mostTileSide)
        return {};
    if (const int rows = sheet.height() / width;
        sheet.height() % width == 0 && rows >= 4 && rows <= mostColumns)
        return {width, width};
    // Old sheets of four by four may have tiles that are a little oblong.
    const int height = sheet.height() / 4;
    const bool isOblong =
        columns == 4 && sheet.height() % 4 == 0 && 4 * std::min(width, height) > 3 * std::max(width, height);
    return isOblong ? QSize(width, height) : QSize();
}

std::vector<int> columnChoicesFor(QSize sheet)
{
    std::vector<int> choices;
    for (int columns = usedColumns; columns <= mostColumns; ++columns) {
        if (!tileSizeOf(sheet, columns).isEmpty())
            choices.push_back(columns);
    }
    if (choices.empty())
        throw Error(
            phrase("Skin",
                   "A skin is from 4 to 24 square tiles wide and high, with tiles of %1 to %2 pixels. "
                   "This picture is %3 pixels, which does not divide that way.")
                .arg(leastTileSide)
                .arg(mostTileSide)
                .arg(sizeText({sheet.width(), sheet.height()})));
    return choices;
}

// The mean colour of one of the sixteen parts of a tile.
QVector3D colourOf(const QImage& sheet, QSize tile, Point place, Point part)
{
    constexpr int samples = 6;
    QVector3D sum;
    for (const Point sample : pointsOf({samples, samples})) {
        const QRgb pixel = sheet.pixel(
            place.x * tile.width() + (part.x * samples + sample.x) * tile.width() / (4 * samples),
            place.y * tile.height() + (part.y * samples + sample.y) * tile.height() / (4 * samples));
        sum += QVector3D(QColor(pixel).redF(), QColor(pixel).greenF(), QColor(pixel).blueF());
    }
    return sum / (samples * samples);
}

// Cut rightly, the floor is even and shows in the corners of the pieces beside and below it, whose middles
// all differ from it. Lower is better.
float misfitOf(const QImage& sheet, int columns)
{
    const QSize tile = tileSizeOf(sheet.size(), columns);
    const auto difference = [&](Point place, const std::array<Point, 4>& parts) {
        float sum = 0;
        for (const Point part : parts)
            sum += colourOf(sheet, tile, place, part).distanceToPoint(colourOf(sheet, tile, {}, part)) / 4;
        return sum;
    };
    float unevenness = 0;
    for (const Point part : pointsOf({4, 4}))
        unevenness += colourOf(sheet, tile, {}, part).distanceToPoint(colourOf(sheet, tile, {}, {})) / 16;
    float inCorners = 0;
    float inMiddles = 1;
    for (const Point place : std::array<Point, 4>{{{1, 0}, {2, 0}, {1, 1}, {2, 1}}}) {
        inCorners += difference(place, {{{0, 0}, {3, 0}, {0, 3}, {3, 3}}}) / 4;
        inMiddles = std::min(inMiddles, difference(place, {{{1, 1}, {2, 1}, {1, 2}, {2, 2}}}));
    }
    return (2 * unevenness + inCorners + 0.02F) / (inMiddles + 0.002F);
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

Skin::Skin(const QImage& sheet, int columns)
    : m_columns(columns), m_columnChoices(columnChoicesFor(sheet.size()))
{
    if (std::ranges::count(m_columnChoices, columns) == 0)
        m_columns = std::ranges::min(m_columnChoices, {}, [&](int each) { return misfitOf(sheet, each); });
    const QSize size = tileSizeOf(sheet.size(), m_columns);
    // In other sheets, the fifth and sixth rows are frames of an animation.
    const int rows = sheet.height() / size.height();
    const bool hasFacings = rows == 6 || rows == 10;
    for (const auto [column, row] : pointsOf({usedColumns, hasFacings ? 6 : 4})) {
        QImage tile = sheet.copy({QPoint(column * size.width(), row * size.height()), size})
                          .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (row >= 4 || (row < 2 && column > 0))
            clearGround(tile, m_tiles[row % 2 == 0 ? 0 : usedColumns]);
        m_tiles.push_back(tile);
    }
}

Skin Skin::fromFile(const QString& path, int columns)
{
    try {
        QImageReader reader(path);
        reader.setDecideFormatFromContent(true);
        if (reader.size().isValid())
            columnChoicesFor(reader.size()); // Before a huge picture is decoded.
        const QImage sheet = reader.read();
        if (sheet.isNull())
            throw Error(phrase("Skin", "It cannot be read as a picture: %1.")
                            .arg(reader.errorString().toStdString()));
        return Skin(sheet, columns);
    } catch (const Error& error) {
        throw Error(
            phrase("Files", "%1: %2").arg(QDir::toNativeSeparators(path).toStdString()).arg(error.message()));
    }
}

QImage Skin::player(Direction facing, bool isOnGoal, int side) const
{
    const int row = isOnGoal ? 1 : 0;
    if (std::ssize(m_tiles) == std::ptrdiff_t{4} * usedColumns)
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
    const QImage& original = m_tiles[row * usedColumns + column];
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
