#pragma once

#include "core/import/picture/maze_pictures.h"

namespace gridwright {

// Any picture has a few tiles that shut in others. With a higher penalty, they are not taken for a level.
inline constexpr Penalty mostForScreenshot = 8;

// A Sokoban level in any art. Like the mazes, it is found without the user's labels. Empty if no walls shut
// in anything like a level, unless the user has given the number of cells.
std::optional<PictureCandidate> screenshotIn(const cv::Mat3b& colours, const Hints& hints,
                                             const Progress& onProgress);

} // namespace gridwright
