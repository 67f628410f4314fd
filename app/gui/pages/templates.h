#pragma once

#include "core/formats/format.h"

// What new documents start as.
namespace gridwright {

Maze blankMaze(WallStyle style);

// The collection that ships with the program.
Collection exampleLevels();

} // namespace gridwright
