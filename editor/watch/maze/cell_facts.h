#pragma once

#include "editor/render/maze_look.h"

namespace gridwright {

// What is known of a cell, a line for each fact: its terrain, distance, g, h, f and parent. Empty if nothing
// is.
QString factsAbout(const MazeSource& source, CellId cell);

} // namespace gridwright
