#pragma once

#include "core/import/picture/tile_looks.h"

namespace gridwright {

// A part of a screenshot that one kind of tile shuts in, as the walls of a level do.
struct Enclosure {
    Rectangle bounds;         // With the walls.
    Grid<bool> isInside;      // For all tiles of the screenshot.
    std::vector<bool> isWall; // By id: the tiles that are needed to shut it in.
    bool isOpen = false;      // The edge of the board does a part of that.
};

// One for each kind of tile that shuts in enough for a level, with or without the edge of the board.
std::vector<Enclosure> enclosuresIn(const TileSymbols& symbols);

} // namespace gridwright
