#include "editor/export/placing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "editor/export/picture_export.h"

namespace gridwright {

namespace {

constexpr std::size_t mostCells = 1'000'000;

} // namespace

std::vector<PlacedTile> tilesToPlace(const Maze& maze)
{
    requireAtMost(mostCells, maze.size(), maze.topology().floors());
    std::vector<PlacedTile> tiles = gameTilesOf(maze);
    if (tiles.empty())
        throw Error(phrase("Export", "The maze has no floor, so there is no tile to place."));
    return tiles;
}

std::array<double, 3> positionOf(const Maze& maze, CellId cell, double scale)
{
    const Point point = maze.topology().pointOnFloor(cell);
    return {scale * point.x, scale * maze.topology().floorOf(cell), scale * point.y};
}

std::string jsonArrayOf(std::span<const double> numbers)
{
    std::string text = "[";
    for (const double number : numbers)
        text.append(text.size() > 1 ? "," : "").append(numberText(number + 0.0)); // The sum turns -0 into 0.
    return text + ']';
}

QImage previewOfPlan(const ExportRequest& request, QSize pixels)
{
    const auto& maze = std::get<Maze>(request.content);
    tilesToPlace(maze);
    request.progress.note(
        maze.hasTerrain()
            ? phrase("Export", "This is its plan, seen from above. Terrain is left out of the file.")
            : phrase("Export", "This is its plan, seen from above."));
    return previewOfFigure({request.content, {}, request.progress}, pixels);
}

} // namespace gridwright
