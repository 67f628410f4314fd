#include "editor/export/tiled_map.h"

#include "core/maze/reshaping.h"
#include "core/tiles/rooms.h"
#include "editor/export/exporter.h"

#include <numbers>

namespace gridwright {
namespace tiled_map {
namespace {

using Piece = TiledMap::Piece;

// Each cell becomes a tile, with a ring of six round it for its sides.
Maze toHexTiles(const Maze& thin)
{
    const Topology& cells = thin.topology();
    const SharedTopology grid =
        topologyOf({Shape::Hex, {2 * thin.size().width + 2, 2 * thin.size().height + 1}, cells.floors()});
    Maze tiles(grid, grid->innerSides(), Plane<Tile>(grid->cellCount(), Tile::Void), WallStyle::Tiles);
    const auto tileOf = [&](CellId cell) {
        const auto [x, y] = cells.pointOnFloor(cell);
        return grid->cellAt({2 * x + y % 2 + 1, 2 * y + 1}, cells.floorOf(cell));
    };
    for (const CellId cell : cells.cells()) {
        if (thin.tiles()[cell] == Tile::Void)
            continue;
        const CellId middle = tileOf(cell);
        tiles.setTile(middle, thin.tiles()[cell]);
        tiles.setCost(middle, thin.costOf(cell));
        for (Port side = 0; side < cells.sideCount(); ++side)
            tiles.setTile(grid->link(middle, side).cell,
                          thin.passage(cell, side) ? Tile::Floor : Tile::Solid);
        if (cells.floors() > 1 && thin.isOpen(cell, cells.up()))
            tiles.setOpen(middle, grid->up(), true);
    }
    if (thin.endpoints.start)
        tiles.endpoints.start = tileOf(*thin.endpoints.start);
    std::ranges::transform(thin.endpoints.goals, std::back_inserter(tiles.endpoints.goals), tileOf);
    return tiles;
}

// The tiles that were passages have no terrain of their own. Between rough tiles, they would cut a swamp into
// spots. The second round takes the tiles where four passages meet.
void joinTerrain(Maze& tiles)
{
    const Topology& topology = tiles.topology();
    const auto half = static_cast<Port>(topology.sideCount() / 2);
    const auto isCell = [&](CellId tile) {
        const auto [x, y] = topology.pointOnFloor(tile);
        return y % 2 == 1 && (topology.hasSquareCells() ? x : x + y / 2) % 2 == 1;
    };
    for (int round = 0; tiles.hasTerrain() && round < (topology.hasSquareCells() ? 2 : 1); ++round) {
        std::vector<CellId> between;
        for (const CellId tile : topology.cells()) {
            const auto isRough = [&](int side) {
                const Link next = tiles.passage(tile, static_cast<Port>(side));
                return next && tiles.costOf(next.cell) > 1;
            };
            const auto liesBetween = [&](int side) { return isRough(side) && isRough(side + half); };
            const auto ways = std::ranges::count_if(std::views::iota(0, int{half}), liesBetween);
            if (tiles.isFloor(tile) && !isCell(tile) && ways > round)
                between.push_back(tile);
        }
        for (const CellId tile : between)
            tiles.setCost(tile, 2);
    }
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

void addRooms(TiledMap& map)
{
    const auto tiling = map.isHexagonal ? hexTiling(map.size()) : squareTiling(map.size());
    const double tileHeight = map.isHexagonal ? 2 * std::numbers::inv_sqrt3 : 1; // In the tiling's drawing.
    for (int number = 0; auto& [tiles, objects] : map.floorLayers) {
        Grid<bool> floor(tiles.size());
        for (const Point point : pointsOf(floor.size()))
            floor[point] = tiles[point] != Piece::Nothing && tiles[point] != Piece::Wall;
        for (const Polygon& room : roomsIn(*tiling, floor)) {
            QPolygonF outline;
            for (const Vector2 corner : room) // Every corner lies on a quarter of a tile.
                outline += QPointF(std::round(4 * corner.x), std::round(4 * corner.y / tileHeight)) / 4;
            objects.push_back({"room", outline, Piece::Nothing, ++number});
        }
    }
}

void mark(TiledMap& map, const char* type, Point tile, int floor = 0)
{
    map.floorLayers[floor].objects.push_back({type, {{map.cornerOf(tile) + QPointF(0.5, 0.5)}}});
}

TiledMap mapOfTiles(const Maze& tiles, const ExportProgress& progress)
{
    const Topology& topology = tiles.topology();
    TiledMap map{{}, topology.spec().shape == Shape::Hex};
    for (int floor = 0; floor < topology.floors(); ++floor) {
        progress.reach(floor, topology.floors());
        TiledMap::FloorLayer& floorLayer =
            map.floorLayers.emplace_back(TiledMap::FloorLayer{Grid<Piece>(tiles.size())});
        for (const Point point : pointsOf(tiles.size()))
            floorLayer.tiles[point] = pieceOf(tiles, topology.cellAt(point, floor));
    }
    addRooms(map);
    if (const auto start = tiles.endpoints.start)
        mark(map, "start", topology.pointOnFloor(*start), topology.floorOf(*start));
    for (const CellId goal : tiles.endpoints.goals)
        mark(map, "goal", topology.pointOnFloor(goal), topology.floorOf(goal));
    return map;
}

TiledMap mapOfLevel(const Board& board)
{
    const Grid<bool> interior = interiorOf(board);
    TiledMap map{{{Grid<Piece>(board.size())}}};
    auto& [tiles, objects] = map.floorLayers.front();
    for (const Point point : pointsOf(board.size())) {
        if (board[point].wall || board[point].goal)
            tiles[point] = board[point].wall ? Piece::Wall : Piece::Goal;
        else if (interior[point])
            tiles[point] = Piece::Floor;
    }
    addRooms(map);
    for (const Point box : boxesOn(board))
        objects.push_back({"box", QRectF(box.x, box.y, 1, 1), Piece::Box});
    for (const Point goal : goalsOn(board))
        mark(map, "goal", goal);
    for (const Point player : playersOn(board))
        mark(map, "start", player);
    return map;
}

} // namespace
} // namespace tiled_map

QPointF TiledMap::cornerOf(Point tile) const
{
    return isHexagonal ? QPointF(tile.x + 0.5 * (tile.y % 2), 0.75 * tile.y) : QPointF(tile.x, tile.y);
}

bool isHexagonal(const Content& content)
{
    const auto* maze = std::get_if<Maze>(&content);
    return maze && maze->topology().spec().shape == Shape::Hex;
}

TiledMap tiledMapOf(const Content& content, const ExportProgress& progress)
{
    const auto* maze = std::get_if<Maze>(&content);
    if (!maze)
        return tiled_map::mapOfLevel(std::get<Collection>(content).levels.front().board);
    constexpr std::size_t mostTiles = 4'000'000;
    const bool isThin = maze->style() == WallStyle::Thin;
    requireAtMost(isThin ? mostTiles / 4 : mostTiles, maze->size(), maze->topology().floors());
    if (!isThin)
        return tiled_map::mapOfTiles(*maze, progress);
    Maze tiles = isHexagonal(content) ? tiled_map::toHexTiles(*maze) : toTiles(*maze);
    tiled_map::joinTerrain(tiles);
    return tiled_map::mapOfTiles(tiles, progress);
}

} // namespace gridwright
