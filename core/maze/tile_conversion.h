#pragma once

#include "core/maze/maze.h"

namespace gridwright {

// The same square thin-wall maze in tiles: W×H cells become (2W+1)×(2H+1). Throws if that is too large.
Maze toTiles(const Maze& thin);

} // namespace gridwright
