#pragma once

#include "core/import/picture/sampling.h"

namespace gridwright {

// An arrow or a dot in a gap may seem to close it, and some mazes have only such signs beside a closed wall.
// If there are just two, and no other gap, the thin outer wall is opened at both. True if it was.
bool openWallAtPointers(SampledMaze& maze, const cv::Mat3b& colours);

} // namespace gridwright
