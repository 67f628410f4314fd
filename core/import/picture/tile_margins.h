#pragma once

#include "core/import/picture/lattice.h"

namespace gridwright {

// The tiles of a lattice that may reach past the maze.
struct TileSheet {
    const cv::Mat3b& colours;
    const Lattice& lattice;
    const Grid<SymbolId>& symbols;
    const Grid<bool>& isColoured;        // All over.
    std::function<bool(Point)> isMarked; // In any part.
};

// The tiles without the ground round them, be it like floor or like wall.
Rectangle tilesWithoutGround(const TileSheet& sheet);

} // namespace gridwright
