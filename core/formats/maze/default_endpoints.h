#pragma once

#include "core/maze/maze.h"

namespace gridwright {

// For a maze of tiles whose file lacks a start or a goal. Two gaps in the border are the way in and out.
// Failing that, it takes the first floor tile and the last.
void chooseMissingEndpoints(Maze& tiles);

} // namespace gridwright
