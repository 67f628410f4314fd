#include "core/tiles/game_tiles.h"

namespace gridwright {

namespace {

constexpr PortMask north = maskOf(portOf(Direction::Up));
constexpr PortMask east = maskOf(portOf(Direction::Right));
constexpr PortMask south = maskOf(portOf(Direction::Down));
constexpr PortMask west = maskOf(portOf(Direction::Left));

PortMask turned(PortMask sides, int quarterTurns)
{
    const unsigned twice = sides | static_cast<unsigned>(sides) << 4U;
    return static_cast<PortMask>(twice >> static_cast<unsigned>(quarterTurns) & 0xfU);
}

PortMask openSidesOf(const Maze& maze, CellId cell)
{
    PortMask sides = 0;
    for (const Direction side : allDirections)
        sides |= maze.passage(cell, portOf(side)) ? maskOf(portOf(side)) : PortMask{0};
    return sides;
}

} // namespace

std::span<const TileKindInfo> tileKinds()
{
    static const std::array<TileKindInfo, 7> all{
        {{"end", phrase("Tiles", "End"), north},
         {"straight", phrase("Tiles", "Straight"), north | south},
         {"bend", phrase("Tiles", "Bend"), north | east},
         {"tee", phrase("Tiles", "Tee"), north | east | west},
         {"cross", phrase("Tiles", "Cross"), north | east | south | west},
         {"closed", phrase("Tiles", "Closed"), 0},
         {"stairs", phrase("Tiles", "Stairs"), 0}}};
    return all;
}

Message objectionToGameTiles(const Maze& maze)
{
    return maze.topology().spec().shape == Shape::Square
               ? Message()
               : phrase("Tiles", "Game tiles need a square grid, not %1.").arg(maze.topology().id());
}

PlacedTile tileFor(const Maze& maze, CellId cell)
{
    // By the open sides. Going down, the smallest rotation that fits is the one that stays.
    static const auto table = [] {
        std::array<std::pair<TileKind, int>, 16> fits{};
        for (std::size_t kind = 0; kind < static_cast<std::size_t>(TileKind::Stairs); ++kind) {
            for (int turns = 3; turns >= 0; --turns)
                fits[turned(tileKinds()[kind].openSides, turns)] = {static_cast<TileKind>(kind), turns};
        }
        return fits;
    }();
    const auto [kind, turns] = table[openSidesOf(maze, cell)];
    return {cell, kind, turns};
}

std::optional<PlacedTile> stairsFrom(const Maze& maze, CellId cell)
{
    if (maze.topology().floors() == 1 || !maze.passage(cell, maze.topology().up()))
        return std::nullopt;

    // Unrotated stairs rise to the north. They are rotated so that their foot faces an open side.
    const PortMask sides = openSidesOf(maze, cell);
    int turns = 0;
    while (sides != 0 && (turned(south, turns) & sides) == 0)
        ++turns;
    return PlacedTile{cell, TileKind::Stairs, turns};
}

std::vector<PlacedTile> gameTilesOf(const Maze& maze)
{
    std::vector<PlacedTile> tiles;
    for (const CellId cell : maze.topology().cells()) {
        if (!maze.isFloor(cell))
            continue;
        tiles.push_back(tileFor(maze, cell));
        if (const auto stairs = stairsFrom(maze, cell))
            tiles.push_back(*stairs);
    }
    return tiles;
}

} // namespace gridwright
