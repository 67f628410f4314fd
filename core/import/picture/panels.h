#pragma once

#include "core/import/picture/pixels.h"

// Where a puzzle may be in a picture of a window, a page or a plot.
namespace gridwright {

// The canvas, without the bars above and below it and the plain ground round it. Empty if it has neither.
cv::Rect canvasIn(const cv::Mat3b& colours);
// The largest patch of fine detail, with a margin. Empty if that is most of the picture, or a mere speck.
cv::Rect busiestPartOf(const cv::Mat3b& colours);

} // namespace gridwright
