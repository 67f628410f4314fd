#pragma once

#include "core/maze/maze.h"

namespace gridwright {

// The pieces that a game builds a square maze from. docs/exports.md gives their convention.
enum class TileKind : std::uint8_t { End, Straight, Bend, Tee, Cross, Closed, Stairs };

struct TileKindInfo {
    std::string_view id; // Scripts depend on it.
    Message name;
    PortMask openSides; // At rotation 0.
};

// In the order of TileKind.
std::span<const TileKindInfo> tileKinds();

struct PlacedTile {
    CellId cell;
    TileKind kind;
    int quarterTurns; // Anticlockwise, seen from above.

    const TileKindInfo& info() const { return tileKinds()[static_cast<std::size_t>(kind)]; }

    // Where the side that is north at rotation 0 now faces.
    Direction heading() const { return static_cast<Direction>((4 - quarterTurns) % 4); }
};

// Why the maze cannot be built from these. Empty if it can.
Message objectionToGameTiles(const Maze& maze);

// The cell must be floor.
PlacedTile tileFor(const Maze& maze, CellId cell);

// The stairs up from a cell, if any. They are placed on top of that cell's own tile.
std::optional<PlacedTile> stairsFrom(const Maze& maze, CellId cell);

// In the order of the cells.
std::vector<PlacedTile> gameTilesOf(const Maze& maze);

} // namespace gridwright
