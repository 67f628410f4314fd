#include "core/maze/reshaping.h"

#include "core/base/grid.h"
#include "core/maze/square_topology.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr Port right = portOf(Direction::Right);
constexpr Port down = portOf(Direction::Down);

// Gives `walls` all that `original` has besides walls. `place` says where a cell has gone.
template <typename Function = std::identity>
Maze successor(Maze walls, const Maze& original, Function place = {})
{
    const auto moved = [&](CellId cell) {
        return walls.topology().cellAt(place(original.topology().pointOf(cell)));
    };
    if (original.endpoints.start)
        walls.endpoints.start = moved(*original.endpoints.start);
    for (const CellId goal : original.endpoints.goals)
        walls.endpoints.goals.push_back(moved(goal));
    walls.title = original.title;
    walls.author = original.author;
    walls.recipe = original.recipe;
    if (walls.recipe)
        walls.recipe->edited = true;
    return walls;
}

bool isFloorTile(const Maze& thin, Point tile)
{
    if (tile.x == 0 || tile.y == 0)
        return false;
    const CellId cell = thin.topology().cellAt({(tile.x - 1) / 2, (tile.y - 1) / 2});
    const bool isOnRightSide = tile.x % 2 == 0;
    const bool isOnLowerSide = tile.y % 2 == 0;
    const Link beside = thin.passage(cell, right);
    const Link below = thin.passage(cell, down);
    // A corner that no wall touches would be a pillar that the thin maze does not show.
    if (isOnRightSide && isOnLowerSide)
        return beside && below && thin.isOpen(beside.cell, down) && thin.isOpen(below.cell, right);
    return (!isOnRightSide || beside) && (!isOnLowerSide || below);
}

} // namespace

Maze resized(const Maze& maze, Size size)
{
    Maze result(squareTopology(size), maze.style());
    const Size kept{std::min(size.width, maze.size().width), std::min(size.height, maze.size().height)};
    for (const Point point : pointsOf(kept)) {
        const CellId from = maze.topology().cellAt(point);
        const CellId to = result.topology().cellAt(point);
        result.setTile(to, maze.tiles()[from]);
        for (const Port port : {right, down}) {
            if (maze.topology().link(from, port))
                result.setOpen(to, port, maze.isOpen(from, port));
        }
    }
    return successor(std::move(result), maze, [&](Point point) {
        return Point{std::min(point.x, size.width - 1), std::min(point.y, size.height - 1)};
    });
}

Maze filledWithWalls(const Maze& maze)
{
    if (maze.style() == WallStyle::Thin)
        return successor(Maze(squareTopology(maze.size()), Plane<PortMask>(maze.size().area())), maze);
    Maze filled = withoutWalls(maze);
    for (const CellId cell : cellsUpTo(maze.size().area())) {
        if (cell != maze.endpoints.start && !maze.endpoints.isGoal(cell))
            filled.setTile(cell, Tile::Solid);
    }
    return filled;
}

Maze withoutWalls(const Maze& maze)
{
    return successor(Maze(squareTopology(maze.size()), maze.style()), maze);
}

Maze toTiles(const Maze& thin)
{
    Maze tiled(squareTopology({2 * thin.size().width + 1, 2 * thin.size().height + 1}), WallStyle::Tiles);
    for (const Point tile : pointsOf(tiled.size())) {
        if (!isFloorTile(thin, tile))
            tiled.setTile(tiled.topology().cellAt(tile), Tile::Solid);
    }
    return successor(std::move(tiled), thin,
                     [](Point point) { return Point{2 * point.x + 1, 2 * point.y + 1}; });
}

} // namespace gridwright
