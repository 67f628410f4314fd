#include "core/maze/bulk_edits.h"

#include "core/maze/doorways.h"
#include "core/maze/weave.h"

#include <utility>

namespace gridwright {

namespace {

void markEdited(Maze& maze)
{
    if (maze.recipe)
        maze.recipe->edited = true;
}

// The ports that are opened and closed: in a tile maze, only the stairs.
PortMask doorsOf(const Maze& maze)
{
    const auto all = static_cast<PortMask>((1U << maze.topology().portCount()) - 1);
    return maze.style() == WallStyle::Tiles ? all & ~maze.topology().sides() : all;
}

void shut(Maze& maze, CellId cell)
{
    for (const Port port : portsIn(maze.ports()[cell] & doorsOf(maze)))
        maze.setOpen(cell, port, false);
}

void openIfPossible(Maze& maze, CellId cell, Port port)
{
    const Link link = maze.topology().link(cell, port);
    if (!link || !maze.isFloor(cell) || !maze.isFloor(link.cell))
        return;
    for (const Wall obstacle : obstaclesTo(maze, {cell, port}))
        maze.setOpen(obstacle.cell, obstacle.port, false);
    maze.setOpen(cell, port, true);
}

Plane<std::uint8_t> membersOf(const Maze& maze, const Cells& cells)
{
    Plane<std::uint8_t> members(maze.topology().cellCount());
    for (const CellId cell : cells)
        members[cell] = 1;
    return members;
}

void dropStaleDoorways(Maze& maze)
{
    maze.chosenDoorways = withEndpoints(maze, maze.endpoints).chosenDoorways;
}

// The side of `image` on which this one lands.
Port landingSideOf(const Topology& from, Wall wall, const Isometry& isometry, const Topology& to,
                   CellId image)
{
    const auto middleOfSide = [](const Topology& topology, CellId cell, Port side) {
        const std::vector<Vector2> line = topology.tiling().sideOf(topology.pointOnFloor(cell), side);
        return line.empty() ? Vector2{-1e9, -1e9} : (line.front() + line.back()) * 0.5;
    };
    if (wall.port >= from.sideCount())
        return wall.port;
    const Vector2 landed = isometry(middleOfSide(from, wall.cell, wall.port));
    return std::ranges::min(portsIn(to.sides()), {},
                            [&](Port side) { return (middleOfSide(to, image, side) - landed).length(); });
}

// Cells that nothing lands on are solid.
Maze relaid(const Maze& maze, Size size, const Isometry& isometry)
{
    const Topology& old = maze.topology();
    const SharedTopology topology = topologyOf({old.spec().shape, size, old.floors()});
    Maze result(topology, topology->innerSides(), Plane<Tile>(topology->cellCount(), Tile::Solid),
                maze.style());
    for (int floor = 0; floor < old.floors(); ++floor)
        stamp(result, floor, maze, cellsWithin(old, floor, {}, old.tiling().extent()), isometry);
    result.takeDetailsOf(maze);
    result.recipe = maze.recipe;
    markEdited(result);
    return result;
}

Maze reframed(const Maze& maze, Rectangle frame)
{
    if (frame.isEmpty() || frame == Rectangle{{}, maze.size()})
        return maze;
    return relaid(maze, frame.size, {.offset = {-1.0 * frame.origin.x, -1.0 * frame.origin.y}});
}

// With room for a wall round it, in a tile maze.
Rectangle contentOf(const Maze& maze)
{
    const bool isThin = maze.style() == WallStyle::Thin;
    Rectangle content;
    for (const CellId cell : maze.topology().cells()) {
        if (maze.isFloor(cell) || (isThin && maze.tiles()[cell] == Tile::Solid))
            content = content.including(maze.topology().pointOnFloor(cell));
    }
    return isThin || content.isEmpty() ? content : content.grownBy(1);
}

} // namespace

Cells cellsWithin(const Topology& topology, int floor, Vector2 topLeft, Vector2 bottomRight)
{
    Cells cells;
    const Tiling& tiling = topology.tiling();
    const bool hasLevelRows = topology.spec().shape != Shape::Polar;
    for (int y = 0; y < tiling.rowCount(); ++y) {
        if (const double height = tiling.centreOf({0, y}).y;
            hasLevelRows && (height < topLeft.y - 1 || height > bottomRight.y + 1))
            continue;
        for (int x = 0; x < tiling.rowLength(y); ++x) {
            const Vector2 centre = tiling.centreOf({x, y});
            if (centre.x >= topLeft.x && centre.x <= bottomRight.x && centre.y >= topLeft.y &&
                centre.y <= bottomRight.y)
                cells.push_back(topology.cellAt({x, y}, floor));
        }
    }
    return cells;
}

Cells regionAround(const Maze& maze, CellId cell)
{
    Cells region{cell};
    Plane<std::uint8_t> isIn = membersOf(maze, region);
    for (std::size_t next = 0; next < region.size(); ++next) {
        const CellId from = region[next];
        for (const Port side :
             portsIn(maze.topology().sides() & (maze.isFloor(from) ? maze.ports()[from] : ~0U))) {
            const Link to = maze.topology().link(from, side);
            if (to && maze.tiles()[to.cell] == maze.tiles()[cell] &&
                maze.costOf(to.cell) == maze.costOf(cell) && std::exchange(isIn[to.cell], 1) == 0)
                region.push_back(to.cell);
        }
    }
    return region;
}

void setTiles(Maze& maze, const Cells& cells, Tile tile)
{
    for (const CellId cell : cells) {
        if (maze.tiles()[cell] == tile)
            continue;
        maze.setTile(cell, tile);
        shut(maze, cell);
        markEdited(maze);
    }
}

void setInnerWalls(Maze& maze, const Cells& cells, bool arePresent)
{
    const Plane<std::uint8_t> members = membersOf(maze, cells);
    for (const CellId cell : cells) {
        for (const Port side : portsIn(maze.topology().sides())) {
            const Link link = maze.topology().link(cell, side);
            if (!link || members[link.cell] == 0 || maze.isOpen(cell, side) != arePresent)
                continue;
            if (arePresent)
                maze.setOpen(cell, side, false);
            else
                openIfPossible(maze, cell, side);
            markEdited(maze);
        }
    }
}

void clear(Maze& maze, const Cells& cells)
{
    for (const CellId cell : cells) {
        shut(maze, cell);
        maze.setTile(cell, Tile::Floor);
        maze.setCost(cell, 1);
        maze.setLetter(cell, 0);
    }
    for (const CellId cell : cells) {
        for (const Port side : portsIn(maze.topology().sides()))
            openIfPossible(maze, cell, side);
    }
    const Plane<std::uint8_t> members = membersOf(maze, cells);
    std::erase_if(maze.endpoints.goals, [&](CellId goal) { return members[goal] != 0; });
    if (maze.endpoints.start && members[*maze.endpoints.start] != 0)
        maze.endpoints.start.reset();
    dropStaleDoorways(maze);
    markEdited(maze);
}

void stamp(Maze& target, int floor, const Maze& source, const Cells& cells, const Isometry& isometry)
{
    const Topology& from = source.topology();
    const auto landing = [&](CellId cell) { return imageOf(from, cell, isometry, target.topology(), floor); };
    std::vector<std::pair<CellId, CellId>> copies;
    for (const CellId cell : cells) {
        if (const CellId image = landing(cell); image != noCell)
            copies.emplace_back(cell, image);
    }

    for (const auto& [cell, image] : copies) {
        shut(target, image);
        target.setTile(image, source.tiles()[cell]);
        target.setCost(image, source.costOf(cell));
        target.setLetter(image, source.letterOf(cell));
        if (cell == source.endpoints.start)
            target.endpoints.start = image;
        if (source.endpoints.isGoal(cell) && !target.endpoints.isGoal(image))
            target.endpoints.goals.push_back(image);
    }
    for (const auto& [cell, image] : copies) {
        for (const Port port : portsIn(source.ports()[cell] & doorsOf(source))) {
            const bool isStairs = port >= from.sideCount() && !from.isWeave();
            const auto door =
                isStairs ? port
                         : portBetween(target.topology(), image, landing(from.follow(cell, port).cell));
            if (door && *door < target.topology().portCount())
                openIfPossible(target, image, *door);
        }
    }
    for (const Wall doorway : source.chosenDoorways) {
        const auto copy = std::ranges::find(copies, doorway.cell, &std::pair<CellId, CellId>::first);
        if (copy == copies.end())
            continue;
        std::erase_if(target.chosenDoorways, [&](Wall old) { return old.cell == copy->second; });
        target.chosenDoorways.push_back(
            {copy->second, landingSideOf(from, doorway, isometry, target.topology(), copy->second)});
    }
    dropStaleDoorways(target);
    markEdited(target);
}

Maze turned(const Maze& maze, Turn turn)
{
    const Size size = turn.of(maze.size());
    return relaid(
        maze, size,
        Isometry::of(turn).taking(middleOf(maze.topology()), {size.width / 2.0, size.height / 2.0}));
}

Maze trimmed(const Maze& maze)
{
    return reframed(maze, contentOf(maze).within(maze.size()));
}

Maze withOuterWalls(const Maze& maze)
{
    const Rectangle content = contentOf(maze);
    return content.isEmpty()
               ? maze
               : reframed(maze,
                          Rectangle{{}, maze.size()}.including(content.origin).including(content.last()));
}

} // namespace gridwright
