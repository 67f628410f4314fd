#include "editor/export/tiled_map.h"

#include "core/base/text.h"
#include "core/maze/reshaping.h"
#include "core/tiles/rooms.h"
#include "editor/render/sprites.h"

#include <QPainter>

namespace gridwright {

namespace {

using Piece = TiledMap::Piece;

TiledMap::Object pointAt(const char* type, Point cell)
{
    return {type, {cell.x + 0.5, cell.y + 0.5, 0, 0}};
}

void addRooms(TiledMap::FloorLayer& floorLayer)
{
    Grid<bool> floor(floorLayer.tiles.size());
    for (const Point point : pointsOf(floor.size()))
        floor[point] = floorLayer.tiles[point] != Piece::Nothing && floorLayer.tiles[point] != Piece::Wall;
    for (const auto [origin, size] : roomsIn(floor))
        floorLayer.objects.push_back({"room", QRectF(origin.x, origin.y, size.width, size.height)});
}

Piece pieceOf(const Maze& tiles, CellId cell)
{
    if (!tiles.isFloor(cell))
        return tiles.tiles()[cell] == Tile::Solid ? Piece::Wall : Piece::Nothing;
    const Topology& topology = tiles.topology();
    const bool goesUp = topology.floors() > 1 && tiles.passage(cell, topology.up());
    if (topology.floors() > 1 && tiles.passage(cell, topology.down()))
        return goesUp ? Piece::StairsBoth : Piece::StairsDown;
    if (goesUp)
        return Piece::StairsUp;
    return tiles.costOf(cell) > 1 ? Piece::Rough : Piece::Floor;
}

TiledMap mapOfTiles(const Maze& tiles, const ExportProgress& progress)
{
    const Topology& topology = tiles.topology();
    TiledMap map;
    for (int floor = 0; floor < topology.floors(); ++floor) {
        progress.reach(floor, topology.floors());
        TiledMap::FloorLayer& floorLayer =
            map.floorLayers.emplace_back(TiledMap::FloorLayer{Grid<Piece>(tiles.size())});
        for (const Point point : pointsOf(tiles.size()))
            floorLayer.tiles[point] = pieceOf(tiles, topology.cellAt(point, floor));
        addRooms(floorLayer);
    }
    const auto mark = [&](const char* type, CellId cell) {
        map.floorLayers[topology.floorOf(cell)].objects.push_back(pointAt(type, topology.pointOnFloor(cell)));
    };
    if (tiles.endpoints.start)
        mark("start", *tiles.endpoints.start);
    for (const CellId goal : tiles.endpoints.goals)
        mark("goal", goal);
    return map;
}

TiledMap mapOfLevel(const Board& board)
{
    const Grid<bool> interior = interiorOf(board);
    TiledMap::FloorLayer floorLayer{Grid<Piece>(board.size())};
    for (const Point point : pointsOf(board.size())) {
        if (board[point].wall || board[point].goal)
            floorLayer.tiles[point] = board[point].wall ? Piece::Wall : Piece::Goal;
        else if (interior[point])
            floorLayer.tiles[point] = Piece::Floor;
    }
    addRooms(floorLayer);
    for (const Point box : boxesOn(board))
        floorLayer.objects.push_back({"box", QRectF(box.x, box.y, 1, 1), Piece::Box});
    for (const Point goal : goalsOn(board))
        floorLayer.objects.push_back(pointAt("goal", goal));
    for (const Point player : playersOn(board))
        floorLayer.objects.push_back(pointAt("start", player));
    return {{std::move(floorLayer)}};
}

} // namespace

TiledMap tiledMapOf(const Content& content, const ExportProgress& progress)
{
    const auto* maze = std::get_if<Maze>(&content);
    if (!maze)
        return mapOfLevel(std::get<Collection>(content).levels.front().board);
    constexpr std::size_t mostTiles = 4'000'000;
    const bool isThin = maze->style() == WallStyle::Thin;
    requireAtMost(isThin ? mostTiles / 4 : mostTiles, maze->size(), maze->topology().floors());
    return isThin ? mapOfTiles(toTiles(*maze), progress) : mapOfTiles(*maze, progress);
}

QImage tilesetPicture(int side)
{
    const Theme& theme = lightTheme();
    QImage picture(side * TiledMap::pieceCount, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(theme.warehouseFloor);
    QPainter painter(&picture);
    const auto placeOf = [side](int piece) { return QRect((piece - 1) * side, 0, side, side); };
    painter.fillRect(placeOf(Piece::Rough), theme.terrain.lighter(160));
    for (int piece = Piece::Floor; piece <= TiledMap::pieceCount; ++piece) {
        painter.fillRect(placeOf(piece).adjusted(0, 0, 1 - side, 0), theme.gridLine);
        painter.fillRect(placeOf(piece).adjusted(1, 0, 0, 1 - side), theme.gridLine);
    }
    constexpr unsigned joinedAllRound = 0xf;
    painter.drawImage(placeOf(Piece::Wall), wallSprite(joinedAllRound, side, theme));
    for (const Piece stairs : {Piece::StairsUp, Piece::StairsDown, Piece::StairsBoth})
        painter.drawImage(placeOf(stairs),
                          stairsSprite(stairs != Piece::StairsDown, stairs != Piece::StairsUp, side, theme));
    painter.drawImage(placeOf(Piece::Goal), artSprite(Art::Goal, side));
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(placeOf(Piece::Box), artSprite(Art::Box, side));
    return picture;
}

QImage previewOfTiledMap(const ExportRequest& request, QSize pixels)
{
    const TiledMap map = tiledMapOf(request.content, request.progress);
    const Message extent = phrase("Export", "%1 tiles. The tileset's picture is written beside the map.")
                               .arg(sizeText(map.size()));
    request.progress.note(map.floorLayers.size() == 1
                              ? extent
                              : phrase("Export", "%1 The upper floors are hidden layers.").arg(extent));
    const int side =
        std::clamp(std::min(pixels.width() / map.size().width, pixels.height() / map.size().height), 1,
                   request.options.look.cellSize);
    const QImage tileset = tilesetPicture(side);
    QImage image(map.size().width * side, map.size().height * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const auto place = [&](QPointF cell, Piece piece) {
        if (piece != Piece::Nothing)
            painter.drawImage(cell * side, tileset, QRect((piece - 1) * side, 0, side, side));
    };
    for (const Point point : pointsOf(map.size()))
        place(QPointF(point.x, point.y), map.floorLayers.front().tiles[point]);
    for (const TiledMap::Object& object : map.floorLayers.front().objects)
        place(object.place.topLeft(), object.look);
    painter.end();
    return image.width() > pixels.width() || image.height() > pixels.height()
               ? image.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

} // namespace gridwright
