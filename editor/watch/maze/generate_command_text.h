#pragma once

#include "core/maze/maze.h"

#include <QString>

namespace gridwright {

// The call of gridwright-cli that generates this maze as it was before any edit, for a shell script to vary.
// Empty for one that was drawn, and for one in a mask, which the call would need as a file.
QString commandLineFor(const Maze& maze);

} // namespace gridwright
