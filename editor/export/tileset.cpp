#include "editor/export/tileset.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "editor/render/sprites.h"

#include <QPainter>
#include <QtMath>

#include <bit>
#include <numbers>
#include <numeric>

namespace gridwright {
namespace tileset {
namespace {

using Piece = TiledMap::Piece;

int chosenFrom(std::span<const Tileset::Tile> tiles, Point place)
{
    if (tiles.size() == 1)
        return tiles.front().id;
    const auto addChance = [](double sum, const Tileset::Tile& tile) { return sum + tile.probability; };
    Random random(static_cast<std::uint64_t>(place.y) << 32U | static_cast<std::uint32_t>(place.x));
    double left = std::accumulate(tiles.begin(), tiles.end(), 0.0, addChance) * random.below(10'000) / 10'000;
    for (const Tileset::Tile& tile : tiles) {
        left -= tile.probability;
        if (left < 0)
            return tile.id;
    }
    return tiles.front().id;
}

// A corner counts only between two sides that are wall too.
Tileset::Joins joinsAt(const Grid<Piece>& pieces, Point place)
{
    const auto isWall = [&](Point tile) { return pieces.contains(tile) && pieces[tile] == Piece::Wall; };
    unsigned joins = 0;
    for (unsigned side = 0; side < 4; ++side) {
        const Point beside = place + allDirections[side];
        const Direction next = allDirections[(side + 1) % 4];
        if (isWall(beside))
            joins |= (isWall(place + next) && isWall(beside + next) ? 3U : 1U) << 2 * side;
    }
    return static_cast<Tileset::Joins>(joins);
}

// A wrong side shows more than all four corners.
std::vector<Tileset::Tile> bestWallsFor(const Tileset& tileset, Tileset::Joins joins)
{
    const auto faultsOf = [&](const Tileset::Tile& tile) {
        const unsigned wrong = (tile.joins ^ joins) & tileset.knownJoins;
        return std::popcount(wrong) + 4 * std::popcount(wrong & Tileset::allSides);
    };
    std::vector<Tileset::Tile> walls = tileset.tiles[Piece::Wall];
    const int fewest = std::ranges::min(walls | std::views::transform(faultsOf));
    std::erase_if(walls, [&](const Tileset::Tile& tile) { return faultsOf(tile) > fewest; });
    return walls;
}

// Tiled needs a hexagon's width, height and side to be even.
QSize ownTileSize(int cellSize, bool isHexagonal)
{
    const int width = cellSize + cellSize % 2;
    return isHexagonal ? QSize(width, 4 * qRound(width * std::numbers::inv_sqrt3 / 2))
                       : QSize(cellSize, cellSize);
}

void drawGround(QPainter& painter, const QRect& place, const QColor& colour, bool isHexagonal)
{
    const QColor& line = lightTheme().gridLine;
    if (!isHexagonal) {
        painter.fillRect(place, colour);
        painter.fillRect(place.adjusted(0, 0, 1 - place.width(), 0), line);
        painter.fillRect(place.adjusted(1, 0, 0, 1 - place.height()), line);
        return;
    }
    const QPolygonF hexagon = (QTransform::fromScale(place.width(), place.height()) *
                               QTransform::fromTranslate(place.x(), place.y()))
                                  .map(hexagonOutline());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(hexagon);
    painter.setClipRegion(hexagon.toPolygon());
    painter.setPen(line);
    painter.drawPolygon(hexagon);
    painter.setClipping(false);
}

} // namespace
} // namespace tileset

int Tileset::idOf(const TiledMap::Object& object) const
{
    const QPoint corner = object.outline.front().toPoint();
    return tileset::chosenFrom(tiles[object.look], {corner.x(), corner.y()});
}

Grid<int> Tileset::numbersOf(const Grid<TiledMap::Piece>& pieces) const
{
    std::map<Joins, std::vector<Tile>> wallsFor;
    Grid<int> numbers(pieces.size());
    for (const Point place : pointsOf(pieces.size())) {
        if (pieces[place] == TiledMap::Wall && knownJoins != 0) {
            const auto [walls, isNew] = wallsFor.try_emplace(tileset::joinsAt(pieces, place));
            if (isNew)
                walls->second = tileset::bestWallsFor(*this, walls->first);
            numbers[place] = 1 + tileset::chosenFrom(walls->second, place);
        } else if (pieces[place] != TiledMap::Nothing) {
            numbers[place] = 1 + tileset::chosenFrom(tiles[pieces[place]], place);
        }
    }
    return numbers;
}

void Tileset::requireTilesFor(const TiledMap& map) const
{
    std::array<bool, TiledMap::pieceCount + 1> isNeeded{};
    for (const auto& [pieces, objects] : map.floorLayers) {
        for (const TiledMap::Piece piece : pieces)
            isNeeded[piece] = true;
        for (const TiledMap::Object& object : objects)
            isNeeded[object.look] = true;
    }
    std::string missing;
    for (int piece = TiledMap::Floor; piece <= TiledMap::pieceCount; ++piece) {
        if (isNeeded[piece] && tiles[piece].empty())
            missing.append(missing.empty() ? "" : ", ").append(TiledMap::roles[piece - 1]);
    }
    if (!missing.empty())
        throw Error(phrase("Export",
                           "The tileset has no tile for: %1. In Tiled, select a tile and type its role "
                           "as its Class.")
                        .arg(missing));
}

Tileset ownTileset(int cellSize, bool isHexagonal)
{
    Tileset own{tileset::ownTileSize(cellSize, isHexagonal)};
    for (int piece = TiledMap::Floor; piece <= TiledMap::pieceCount; ++piece)
        own.tiles[piece] = {{piece - 1}};
    own.pictureOf = [size = own.tileSize, picture = pictureOfOwnTileset(cellSize, isHexagonal)](int id) {
        return picture.copy({QPoint(id * size.width(), 0), size});
    };
    return own;
}

QImage pictureOfOwnTileset(int cellSize, bool isHexagonal)
{
    using tileset::Piece;
    const Theme& theme = lightTheme();
    const QSize size = tileset::ownTileSize(cellSize, isHexagonal);
    QImage picture(size.width() * TiledMap::pieceCount, size.height(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const auto placeOf = [size](int piece) { return QRect(QPoint((piece - 1) * size.width(), 0), size); };
    for (int piece = Piece::Floor; piece <= TiledMap::pieceCount; ++piece) {
        const QColor floor = piece == Piece::Rough ? theme.terrain.lighter(160) : theme.warehouseFloor;
        if (piece != Piece::Box)
            tileset::drawGround(painter, placeOf(piece),
                                piece == Piece::Wall && isHexagonal ? theme.brick : floor, isHexagonal);
    }

    const int side = size.width();
    const auto draw = [&](Piece piece, const QImage& sprite) {
        painter.drawImage(placeOf(piece).topLeft() + QPoint(0, (size.height() - side) / 2), sprite);
    };
    constexpr unsigned joinedAllRound = 0xf;
    if (!isHexagonal)
        draw(Piece::Wall, wallSprite(joinedAllRound, side, theme));
    for (const Piece stairs : {Piece::StairsUp, Piece::StairsDown, Piece::StairsBoth})
        draw(stairs, stairsSprite(stairs != Piece::StairsDown, stairs != Piece::StairsUp, side, theme));
    draw(Piece::Goal, artSprite(Art::Goal, side));
    draw(Piece::Box, artSprite(Art::Box, side));
    return picture;
}

QImage pictureOf(const TiledMap& map, const Tileset& tileset, QSize pixels)
{
    const QPointF end = map.cornerOf({map.size().width, map.size().height - 1});
    const QSizeF extent(map.size().width + (map.isHexagonal ? 0.5 : 0), end.y() + 1); // In tiles.
    const QSize room(qFloor(pixels.width() / extent.width()), qFloor(pixels.height() / extent.height()));
    const QSize tile =
        tileset.tileSize.scaled(room.boundedTo(tileset.tileSize), Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image(qCeil(extent.width() * tile.width()), qCeil(extent.height() * tile.height()),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    std::map<int, QImage> pictures;
    const auto draw = [&](QPointF corner, int id) {
        const auto [picture, isNew] = pictures.try_emplace(id);
        if (isNew)
            picture->second =
                tileset.pictureOf(id).scaled(tile, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(qFloor(corner.x() * tile.width()), qFloor(corner.y() * tile.height()),
                          picture->second);
    };
    const Grid<int> numbers = tileset.numbersOf(map.floorLayers.front().tiles);
    for (const Point point : pointsOf(map.size())) {
        if (numbers[point] > 0)
            draw(map.cornerOf(point), numbers[point] - 1);
    }
    for (const TiledMap::Object& object : map.floorLayers.front().objects) {
        if (object.look != TiledMap::Nothing)
            draw(object.outline.front(), tileset.idOf(object));
    }
    painter.end();
    return image.width() > pixels.width() || image.height() > pixels.height()
               ? image.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

} // namespace gridwright
