#include "core/generators/carving_grid.h"

#include "core/base/error.h"
#include "core/base/grid.h"
#include "core/generators/islands.h"
#include "core/graph/disjoint_sets.h"
#include "core/maze/weave.h"

namespace gridwright {
namespace {

void setDoor(const Topology& topology, Plane<PortMask>& doors, Wall wall, bool isPresent)
{
    if (((doors[wall.cell] & maskOf(wall.port)) != 0) == isPresent)
        return;
    const Link link = topology.follow(wall.cell, wall.port);
    doors[wall.cell] ^= maskOf(wall.port);
    doors[link.cell] ^= maskOf(link.back);
}

Plane<PortMask> sidesBetweenFloor(const Topology& topology, const Plane<Tile>& tiles)
{
    Plane<PortMask> doors = topology.innerSides();
    for (auto tile = tiles.begin();
         (tile = std::find_if(tile, tiles.end(), [](Tile each) { return each != Tile::Floor; })) !=
         tiles.end();
         ++tile) {
        const CellId cell = cellId(tile - tiles.begin());
        for (const Port port : portsIn(doors[cell]))
            setDoor(topology, doors, {cell, port}, false);
    }
    return doors;
}

Plane<Tile> tilesFor(const Topology& topology, const MazeSpec& mazeSpec, const Recorder& recorder)
{
    Plane<Tile> tiles(topology.cellCount());
    if (!mazeSpec.mask)
        return tiles;
    for (const CellId cell : topology.cells()) {
        const Point point = topology.pointOnFloor(cell);
        const CellId shown =
            mazeSpec.style == WallStyle::Thin
                ? cell
                : mazeSpec.topology->cellAt({2 * point.x + 1, 2 * point.y + 1}, topology.floorOf(cell));
        tiles[cell] = (*mazeSpec.mask)[shown] == Tile::Void ? Tile::Void : Tile::Floor;
    }
    if (std::ranges::find(tiles, Tile::Floor) == tiles.end())
        throw Error(phrase("Generator", "The mask leaves no cell to carve."));
    const auto isLand = [&](CellId cell) { return tiles[cell] == Tile::Floor; };
    for (const std::vector<CellId>& bridge :
         bridgesBetweenIslands(topology, isLand, [](CellId) { return true; }, recorder)) {
        for (const CellId cell : bridge)
            tiles[cell] = Tile::Floor;
    }
    return tiles;
}

// Stairs everywhere would make a third of all passages vertical. There are only as many as were asked for,
// and as it takes to connect the floors.
void placeStairs(const Topology& topology, const Plane<Tile>& tiles, Plane<PortMask>& doors, int wanted,
                 Random& random, const Recorder& recorder)
{
    DisjointSets regions(topology.cellCount());
    for (const CellId cell : topology.cells()) {
        recorder.throwIfCancelled();
        for (const Port port : portsIn(doors[cell]))
            regions.join(indexOf(cell), indexOf(topology.follow(cell, port).cell));
    }
    const std::size_t floorLayer = topology.cellsOnFloor();
    for (std::size_t first = 0; first + floorLayer < topology.cellCount(); first += floorLayer) {
        std::vector<std::size_t> places;
        for (std::size_t index = first; index < first + floorLayer; ++index) {
            if (tiles[cellId(index)] == Tile::Floor && tiles[cellId(index + floorLayer)] == Tile::Floor)
                places.push_back(index);
        }
        for (int left = wanted; !places.empty(); --left) {
            recorder.throwIfCancelled();
            if (const std::size_t place = random.take(places);
                regions.join(place, place + floorLayer) || left > 0)
                setDoor(topology, doors, {cellId(place), topology.up()}, true);
        }
    }
}

// A crossing trades one pair of a cell's doors for a tunnel under it. The eight cells round it keep all
// theirs, so nothing is cut off.
void placeCrossings(const Topology& topology, const Plane<Tile>& tiles, Plane<PortMask>& doors, double share,
                    Random& random, const Recorder& recorder)
{
    std::vector<bool> isCrossing(topology.cellCount());
    for (const CellId cell : topology.cells()) {
        recorder.throwIfCancelled();
        const auto isPlain = [&](Point step) {
            const CellId near = topology.cellAt(topology.pointOf(cell) + step - Point{1, 1});
            return near != noCell && tiles[near] == Tile::Floor && !isCrossing[indexOf(near)];
        };
        if (!random.chance(share) || !std::ranges::all_of(pointsOf({3, 3}), isPlain))
            continue;
        isCrossing[indexOf(cell)] = true;
        const auto side = random.below(Port{2});
        const auto facing = static_cast<Port>(side ^ 2U);
        setDoor(topology, doors, {cell, side}, false);
        setDoor(topology, doors, {cell, facing}, false);
        setDoor(topology, doors, {topology.follow(cell, facing).cell, static_cast<Port>(firstTunnel + side)},
                true);
    }
}

} // namespace

std::span<const Parameter> gridParameters()
{
    static const std::array all{
        Parameter::whole("stairs", phrase("Generator", "Most stairs"),
                         phrase("Generator", "The places between two floors where stairs may be built."), 1,
                         100'000, 4),
        Parameter::share("crossings", phrase("Generator", "Crossings"),
                         phrase("Generator", "On a weave grid, how densely tunnels may pass under cells."),
                         0.7)};
    return all;
}

CarvingGrid prepareGrid(const Topology& topology, const MazeSpec& mazeSpec, const Generator& generator,
                        const Recipe& recipe, const Recorder& recorder)
{
    const Plane<Tile> tiles = tilesFor(topology, mazeSpec, recorder);
    CarvingGrid grid{Planes(topology.cellCount()), sidesBetweenFloor(topology, tiles),
                     cornerEndpoints(tiles)};
    grid.planes[Layer::Tiles] = Plane<std::uint8_t>(tiles);
    for (const CellId cell :
         cellsUpTo(mazeSpec.mask ? tiles.size() : 0)) // Marked, so that they do not count as unreached.
        grid.planes.setMark(cell, tiles[cell] == Tile::Void ? Mark::Scanned : Mark::None);
    grid.planes[Layer::Ports] = generator.startsOpen ? grid.doors : Plane<PortMask>(topology.cellCount());
    if (generator.startsOpen)
        grid.planes[Layer::Marks].assign(topology.cellCount(), static_cast<std::uint8_t>(Mark::Carved));

    Random random(~recipe.seed); // A separate stream, so the generator's own draws are unaffected.
    if (topology.floors() > 1)
        placeStairs(topology, tiles, grid.doors, static_cast<int>(recipe.parameters.at("stairs")), random,
                    recorder);
    if (topology.isWeave())
        placeCrossings(topology, tiles, grid.doors, recipe.parameters.at("crossings"), random, recorder);
    return grid;
}

CarvingGrid carvingGridOf(const Maze& maze)
{
    const Topology& topology = maze.topology();
    CarvingGrid grid{Planes(topology.cellCount()), sidesBetweenFloor(topology, maze.tiles()), maze.endpoints};
    grid.planes[Layer::Tiles] = Plane<std::uint8_t>(maze.tiles());
    grid.planes[Layer::Ports] = maze.ports();
    grid.planes[Layer::Marks].assign(topology.cellCount(), static_cast<std::uint8_t>(Mark::Carved));
    for (const CellId cell : topology.cells()) {
        for (const Port port : portsIn(topology.isWeave() ? grid.doors[cell] : 0))
            setDoor(topology, grid.doors, {cell, port}, obstaclesTo(maze, {cell, port}).empty());
        grid.doors[cell] |= maze.ports()[cell];
    }
    return grid;
}

} // namespace gridwright
