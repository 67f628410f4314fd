#pragma once

#include "core/import/picture/working_copies.h"

// Finds a puzzle that may be only a part of a window, a page or a plot.
namespace gridwright {

// On a square grid. The window round a maze may pass for more of its cells, or for a wall that closes its
// gaps.
std::optional<PictureCandidate> mazeAnywhereIn(const WorkingCopy& whole, const Hints& hints,
                                               const Progress& onProgress);
// The edges of a page or a desktop may drown those of a level that is a small part of it. With `hasMaze`,
// the canvas is known to show something else.
std::optional<PictureCandidate> levelAnywhereIn(const cv::Mat3b& colours, const Hints& hints, bool hasMaze,
                                                const Progress& onProgress);

} // namespace gridwright
