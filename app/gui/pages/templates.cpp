#include "app/gui/pages/templates.h"

#include "core/base/grid.h"
#include "core/formats/files.h"
#include "core/maze/topology.h"

namespace gridwright {

Maze blankMaze(WallStyle style)
{
    if (style == WallStyle::Thin) {
        Maze maze(squareTopology({20, 15}), style);
        maze.endpoints = cornerEndpoints(maze.tiles());
        return maze;
    }
    constexpr Size size{31, 21};
    Maze maze(squareTopology(size), style);
    const Topology& topology = maze.topology();
    for (const Point point : pointsWhere(size, [&](Point p) { return size.isOnBorder(p); }))
        maze.setTile(topology.cellAt(point), Tile::Solid);
    maze.endpoints = {topology.cellAt({1, 1}), {topology.cellAt({size.width - 2, size.height - 2})}};
    return maze;
}

Collection exampleLevels()
{
    return std::get<Collection>(readFile(":/examples/starter-levels.sok").content);
}

} // namespace gridwright
