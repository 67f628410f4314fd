#include "core/maze/reshaping.h"

#include "core/base/error.h"

#include <algorithm>

namespace gridwright {
namespace {

// Gives `walls` the details and the endpoints of `original`. `place` says where a cell has gone.
template <typename Function = std::identity>
Maze successor(Maze walls, const Maze& original, Function place = {})
{
    if (original.endpoints.start)
        walls.endpoints.start = place(*original.endpoints.start);
    for (const CellId goal : original.endpoints.goals)
        walls.endpoints.goals.push_back(place(goal));
    if (walls.style() == original.style() &&
        walls.topology().spec().shape == original.topology().spec().shape) {
        for (const auto [cell, side] : original.chosenDoorways)
            walls.chosenDoorways.push_back({place(cell), side});
    }
    walls.takeDetailsOf(original);
    walls.recipe = original.recipe;
    if (walls.recipe)
        walls.recipe->edited = true;
    return walls;
}

void setTileAndWalls(Maze& maze, CellId cell, Tile tile)
{
    maze.setTile(cell, tile);
    if (tile != Tile::Floor && maze.style() == WallStyle::Thin) {
        for (const Port port : portsIn(maze.ports()[cell]))
            maze.setOpen(cell, port, false);
    }
}

Maze withShapeAndTerrainOf(Maze walls, const Maze& original)
{
    for (const CellId cell : original.topology().cells()) {
        if (original.tiles()[cell] == Tile::Void)
            setTileAndWalls(walls, cell, Tile::Void);
        walls.setCost(cell, original.costOf(cell));
        walls.setLetter(cell, original.letterOf(cell));
    }
    return successor(std::move(walls), original);
}

Tile tileAt(const Maze& thin, Point tile, int floor)
{
    // A tile lies on one cell, between two, or between four.
    const auto cellAt = [&](int dx, int dy) {
        return thin.topology().cellAt({(tile.x + dx) / 2 - 1, (tile.y + dy) / 2 - 1}, floor);
    };
    const std::array around{cellAt(1, 1), cellAt(2, 1), cellAt(1, 2), cellAt(2, 2)};
    if (thin.isMasked() && std::ranges::all_of(around, [&](CellId cell) {
            return cell == noCell || thin.tiles()[cell] == Tile::Void;
        }))
        return Tile::Void;
    const auto [first, beside, below, last] = around;
    if (first == noCell || last == noCell || !thin.isFloor(first))
        return Tile::Solid;
    // A corner that no wall touches would be a pillar that the thin maze does not show.
    const bool isOpenAcross =
        first == beside || (thin.isOpen(first, rightSide) && thin.isOpen(below, rightSide));
    const bool isOpenDown =
        first == below || (thin.isOpen(first, bottomSide) && thin.isOpen(beside, bottomSide));
    return isOpenAcross && isOpenDown ? Tile::Floor : Tile::Solid;
}

// The sides of a tile maze that are walled, but for a gap or two.
struct Border {
    bool left = false;
    bool top = false;
    bool right = false;
    bool bottom = false;
};

Border borderOf(const Maze& maze)
{
    const auto [width, height] = maze.size();
    const auto isWalled = [&](Point first, Point step, int length) {
        const auto gaps = std::ranges::count_if(std::views::iota(0, length), [&](int along) {
            const CellId cell = maze.topology().cellAt(first + Point{along * step.x, along * step.y}, 0);
            return maze.tiles()[cell] != Tile::Solid;
        });
        return width >= 3 && height >= 3 && gaps <= std::min(2, length / 3);
    };
    return {isWalled({}, {0, 1}, height), isWalled({}, {1, 0}, width),
            isWalled({width - 1, 0}, {0, 1}, height), isWalled({0, height - 1}, {1, 0}, width)};
}

// `maze` was of size `before`. Its right and bottom walls go to the new edges, and the other two grow.
void moveBorder(Maze& maze, Size before, Border border)
{
    const Topology& topology = maze.topology();
    const Size after = maze.size();
    if (after == before || !(border.left || border.top || border.right || border.bottom))
        return;
    for (const CellId cell : topology.cells()) {
        const auto [x, y] = topology.pointOnFloor(cell);
        const bool isOnRight = border.right && x == after.width - 1;
        const bool isOnBottom = border.bottom && y == after.height - 1;
        const bool isOnBorder = isOnRight || isOnBottom || (border.left && x == 0) || (border.top && y == 0);
        const bool isOnMovedSide =
            (isOnRight && after.width != before.width) || (isOnBottom && after.height != before.height);
        const bool wasOnMovedSide = (border.right && x == before.width - 1 && after.width > before.width) ||
                                    (border.bottom && y == before.height - 1 && after.height > before.height);
        if (isOnMovedSide || (isOnBorder && !before.contains({x, y})))
            maze.setTile(cell, Tile::Solid);
        else if (wasOnMovedSide && !isOnBorder)
            maze.setTile(cell, Tile::Floor);
    }
}

} // namespace

Maze regridded(const Maze& maze, GridSpec spec)
{
    const Topology& old = maze.topology();
    Maze result(topologyOf(spec), spec.shape == Shape::Weave ? WallStyle::Thin : maze.style());
    const Topology& topology = result.topology();
    if (spec.shape != old.spec().shape && !(old.hasSquareCells() && topology.hasSquareCells())) {
        result = successor(std::move(result), maze);
        result.endpoints = cornerEndpoints(result.tiles());
        return result;
    }
    // Tunnels and stairs share their port numbers.
    const Port ports = old.isWeave() == topology.isWeave() ? old.portCount() : old.sideCount();
    for (const CellId from : old.cells()) {
        const CellId to = topology.cellAt(old.pointOnFloor(from), old.floorOf(from));
        if (to == noCell)
            continue;
        for (Port port = 0; port < ports; ++port) {
            if (const Link link = old.link(from, port); link && link.cell > from)
                result.setOpen(to, port, maze.isOpen(from, port));
        }
        setTileAndWalls(result, to, maze.tiles()[from]);
        result.setCost(to, maze.costOf(from));
        result.setLetter(to, maze.style() == result.style() ? maze.letterOf(from) : '\0');
    }
    const bool mayHaveBorder = result.style() == WallStyle::Tiles && spec.shape != Shape::Polar;
    const Border border = mayHaveBorder ? borderOf(maze) : Border();
    moveBorder(result, old.size(), border);
    return successor(std::move(result), maze, [&](CellId cell) {
        const Point point = old.pointOnFloor(cell);
        const auto within = [](int place, int length, bool endsInWall) {
            return std::max(0, std::min(place, length - (endsInWall ? 2 : 1)));
        };
        const int y = within(point.y, topology.tiling().rowCount(),
                             border.bottom && spec.size.height != old.size().height);
        return topology.cellAt(
            {within(point.x, topology.rowLength(y), border.right && spec.size.width != old.size().width), y},
            std::min(old.floorOf(cell), spec.floors - 1));
    });
}

Maze filledWithWalls(const Maze& maze)
{
    if (maze.style() == WallStyle::Thin)
        return withShapeAndTerrainOf(Maze(maze.sharedTopology(), Plane<PortMask>(maze.ports().size())), maze);
    Maze filled = withoutWalls(maze);
    for (const CellId cell : maze.topology().cells()) {
        if (filled.isFloor(cell) && cell != maze.endpoints.start && !maze.endpoints.isGoal(cell))
            filled.setTile(cell, Tile::Solid);
    }
    return filled;
}

Maze withoutWalls(const Maze& maze)
{
    Maze open(maze.sharedTopology(), maze.style());
    const Port up = maze.topology().up();
    for (const CellId cell : cellsUpTo(maze.topology().floors() > 1 ? maze.topology().cellCount() : 0))
        open.setOpen(cell, up, maze.isOpen(cell, up));
    return withShapeAndTerrainOf(std::move(open), maze);
}

Maze toTiles(const Maze& thin)
{
    return toTiles(thin, {2 * thin.size().width + 1, 2 * thin.size().height + 1});
}

Maze toTiles(const Maze& thin, Size size)
{
    const Topology& old = thin.topology();
    if (old.spec().shape != Shape::Square)
        throw Error(phrase("Maze", "Only a square maze can be turned into tiles."));
    Maze tiled(topologyOf({Shape::Square, size, old.floors()}), WallStyle::Tiles);
    const Topology& topology = tiled.topology();
    for (const CellId cell : topology.cells())
        tiled.setTile(cell, tileAt(thin, topology.pointOnFloor(cell), topology.floorOf(cell)));
    const auto place = [&](CellId cell) {
        const Point point = old.pointOnFloor(cell);
        return topology.cellAt({2 * point.x + 1, 2 * point.y + 1}, old.floorOf(cell));
    };
    for (const CellId cell : cellsUpTo(old.floors() > 1 || thin.hasTerrain() ? old.cellCount() : 0)) {
        tiled.setOpen(place(cell), topology.up(), thin.isOpen(cell, old.up()));
        tiled.setCost(place(cell), thin.costOf(cell));
    }
    return successor(std::move(tiled), thin, place);
}

Maze waterOf(const Maze& map)
{
    Maze water(map.sharedTopology(), WallStyle::Tiles);
    for (const CellId cell : map.topology().cells())
        water.setTile(cell, map.isWater(cell) ? Tile::Floor : Tile::Solid);
    return water;
}

Plane<Tile> maskFrom(const Topology& topology, const Grid<bool>& stencil)
{
    const Vector2 extent = topology.tiling().extent();
    const Vector2 pixels{1.0 * stencil.size().width, 1.0 * stencil.size().height};
    const double scale = std::max(pixels.x / extent.x, pixels.y / extent.y);
    Plane<Tile> mask(topology.cellCount(), Tile::Void);
    for (const CellId cell : topology.cells()) {
        const Vector2 place =
            (topology.tiling().centreOf(topology.pointOnFloor(cell)) - extent * 0.5) * scale + pixels * 0.5;
        if (const Point pixel{roundedDown(place.x), roundedDown(place.y)};
            stencil.contains(pixel) && stencil[pixel])
            mask[cell] = Tile::Floor;
    }
    if (std::ranges::find(mask, Tile::Floor) == mask.end())
        throw Error(phrase("Maze", "The shape covers no cell. Use a bolder shape or a larger maze."));
    return mask;
}

Maze shapedBy(const Maze& maze, const Plane<Tile>& mask)
{
    Maze shaped = successor(Maze(maze.sharedTopology(), maze.style()), maze);
    for (const CellId cell : maze.topology().cells())
        setTileAndWalls(shaped, cell, mask[cell]);
    shaped.endpoints = cornerEndpoints(mask);
    shaped.chosenDoorways.clear();
    return shaped;
}

} // namespace gridwright
