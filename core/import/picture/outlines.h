#pragma once

#include "core/import/picture/pixels.h"

// Where a maze of any shape ends, going by its walls alone.
namespace gridwright {

// For each pixel, how far the nearest one of the mask is.
cv::Mat1f distancesFrom(const cv::Mat& mask);
// The usual run of floor between two walls, which slanting corridors lengthen a little.
double corridorWidthOf(const cv::Mat1b& walls);
// Where a ball too large for the gaps can roll, coming from the edge of the picture.
cv::Mat1b outsideOf(const cv::Mat1b& walls, double radius);
// If the outer wall is round, takes the drawings that touch it from outside off all that is `inside`.
void trimToRoundWall(cv::Mat1b& inside, const cv::Mat1b& walls);
// With blank paper for all that is drawn outside the longest lines. Empty if there is hardly anything.
cv::Mat3b withoutSurroundings(const cv::Mat3b& colours);
// Without the dark strokes that are far thinner than the walls. Empty if those are thin themselves.
cv::Mat3b withoutScribbles(const cv::Mat3b& colours);
// Without the short strokes that stand free of the walls. Empty unless most cells could have one.
cv::Mat3b withoutCellNumbers(const cv::Mat3b& colours);
// With solid walls for those drawn as outlines, or with a pattern. Empty if there seem to be none.
cv::Mat3b withWallsFilledIn(const cv::Mat3b& colours);

} // namespace gridwright
