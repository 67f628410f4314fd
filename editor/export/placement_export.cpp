#include "core/base/error.h"
#include "core/tiles/game_tiles.h"
#include "editor/export/json_text.h"
#include "editor/export/picture_export.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {

// A list of game tiles in JSON, for a script that places its own models.
namespace placement_export {
namespace {

std::vector<PlacedTile> tilesToPlace(const Maze& maze)
{
    constexpr std::size_t mostCells = 1'000'000;
    requireAtMost(mostCells, maze.size(), maze.topology().floors());
    std::vector<PlacedTile> tiles = gameTilesOf(maze);
    if (tiles.empty())
        throw Error(phrase("Export", "The maze has no floor, so there is no tile to place."));
    return tiles;
}

// X points east, y up and z south.
std::array<double, 3> positionOf(const Maze& maze, CellId cell, double scale)
{
    const Point point = maze.topology().pointOnFloor(cell);
    return {scale * point.x, scale * maze.topology().floorOf(cell), scale * point.y};
}

QJsonObject tileTypesOf(std::span<const PlacedTile> tiles)
{
    static constexpr std::array sideNames{"north", "east", "south", "west"};
    QJsonObject types;
    for (std::size_t kind = 0; kind < tileKinds().size(); ++kind) {
        QJsonArray open;
        for (const Port side : portsIn(tileKinds()[kind].openSides))
            open.append(sideNames[side]);
        if (const qint64 count = std::ranges::count(tiles, static_cast<TileKind>(kind), &PlacedTile::kind);
            count > 0)
            types[QString::fromUtf8(tileKinds()[kind].id)] = QJsonObject{{"count", count}, {"open", open}};
    }
    return types;
}

QJsonObject endpointOf(const Maze& maze, CellId cell, double scale)
{
    const Point point = maze.topology().pointOnFloor(cell);
    const auto [x, y, z] = positionOf(maze, cell, scale);
    return {{"cell", QJsonArray{point.x, point.y, maze.topology().floorOf(cell)}},
            {"position", QJsonArray{x, y, z}}};
}

std::string lineOf(const Maze& maze, const PlacedTile& tile, double scale)
{
    constexpr std::array cosines{1.0, 0.0, -1.0, 0.0};
    const double cosine = scale * cosines[tile.quarterTurns];
    const double sine = scale * cosines[(tile.quarterTurns + 3) % 4];
    const auto [x, y, z] = positionOf(maze, tile.cell, scale);
    const auto [column, floor, row] = positionOf(maze, tile.cell, 1);
    return "{\"type\":\"" + std::string(tile.info().id) +
           "\",\"cell\":" + jsonArrayOf(std::array{column, row, floor}) +
           ",\"rotation\":" + std::to_string(90 * tile.quarterTurns) + ",\"transform\":[" +
           jsonArrayOf(std::array{cosine, 0.0, sine, x}) + ',' + jsonArrayOf(std::array{0.0, scale, 0.0, y}) +
           ',' + jsonArrayOf(std::array{-sine, 0.0, cosine, z}) + ",[0,0,0,1]]}";
}

std::string make(const ExportRequest& request)
{
    const auto& maze = std::get<Maze>(request.content);
    const double scale = request.options.scale;
    const std::vector<PlacedTile> tiles = tilesToPlace(maze);
    QJsonArray goals;
    for (const CellId goal : maze.endpoints.goals)
        goals.append(endpointOf(maze, goal, scale));
    const QJsonObject header{{"gridwright_placements", 1},
                             {"title", QString::fromStdString(maze.title)},
                             {"width", maze.size().width},
                             {"height", maze.size().height},
                             {"floors", maze.topology().floors()},
                             {"scale", scale},
                             {"up", "y"},
                             {"types", tileTypesOf(tiles)},
                             {"start", maze.endpoints.start
                                           ? QJsonValue(endpointOf(maze, *maze.endpoints.start, scale))
                                           : QJsonValue()},
                             {"goals", goals}};

    std::string text =
        QJsonDocument(header).toJson(QJsonDocument::Compact).chopped(1).toStdString() + ",\"placements\":[\n";
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        request.progress.reach(static_cast<double>(at), static_cast<double>(tiles.size()));
        text += lineOf(maze, tiles[at], scale) + (at + 1 < tiles.size() ? ",\n" : "\n");
    }
    return text + "]}\n";
}

QImage preview(const ExportRequest& request, QSize pixels)
{
    const auto& maze = std::get<Maze>(request.content);
    tilesToPlace(maze);
    request.progress.note(
        maze.hasTerrain()
            ? phrase("Export", "This is its plan, seen from above. Terrain is left out of the file.")
            : phrase("Export", "This is its plan, seen from above."));
    return previewOfFigure({request.content, {}, request.progress}, pixels);
}

} // namespace
} // namespace placement_export

Exporter placementExporter()
{
    return {"json",
            phrase("Export", "Placement list for game tiles"),
            ExportField::Scale,
            Exporter::Takes::SquareMazes,
            placement_export::make,
            placement_export::preview};
}

} // namespace gridwright
