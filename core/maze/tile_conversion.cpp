#include "core/maze/tile_conversion.h"

#include "core/base/grid.h"
#include "core/maze/square_topology.h"

namespace gridwright {
namespace {

bool isFloorTile(const Maze& thin, Point tile)
{
    if (tile.x == 0 || tile.y == 0)
        return false;
    const CellId cell = thin.topology().cellAt({(tile.x - 1) / 2, (tile.y - 1) / 2});
    const bool isOnRightSide = tile.x % 2 == 0;
    const bool isOnLowerSide = tile.y % 2 == 0;
    const Link right = thin.passage(cell, portOf(Direction::Right));
    const Link below = thin.passage(cell, portOf(Direction::Down));
    if (isOnRightSide && isOnLowerSide) {
        // A corner that no wall touches would be a pillar that the thin maze does not show.
        return right && below && thin.isOpen(right.cell, portOf(Direction::Down)) &&
               thin.isOpen(below.cell, portOf(Direction::Right));
    }
    return (!isOnRightSide || right) && (!isOnLowerSide || below);
}

} // namespace

Maze toTiles(const Maze& thin)
{
    Maze tiled(squareTopology({2 * thin.size().width + 1, 2 * thin.size().height + 1}), WallStyle::Tiles);
    for (const Point tile : pointsOf(tiled.size())) {
        if (!isFloorTile(thin, tile))
            tiled.setTile(tiled.topology().cellAt(tile), Tile::Solid);
    }

    const auto tileOf = [&](CellId cell) {
        const Point point = thin.topology().pointOf(cell);
        return tiled.topology().cellAt({2 * point.x + 1, 2 * point.y + 1});
    };
    if (thin.endpoints.start)
        tiled.endpoints.start = tileOf(*thin.endpoints.start);
    for (const CellId goal : thin.endpoints.goals)
        tiled.endpoints.goals.push_back(tileOf(goal));
    tiled.title = thin.title;
    tiled.author = thin.author;
    tiled.recipe = thin.recipe;
    if (tiled.recipe)
        tiled.recipe->edited = true;
    return tiled;
}

} // namespace gridwright
