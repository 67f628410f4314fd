#pragma once

#include "core/import/picture/pixels.h"

#include <functional>

namespace gridwright {

// One guess at which pixels are walls.
struct Ink {
    cv::Mat1b strength;
    int threshold = 0; // Walls are stronger than this.

    cv::Mat1b mask() const { return cv::Mat1b(strength > threshold); }
};

// Calls `tryInk` with each guess, the likeliest first, until it returns true.
void forEachInk(const cv::Mat3b& colours, const std::function<bool(const Ink&)>& tryInk);
// What is darker than the paper round it, however unevenly that is lit.
Ink inkOnPaper(const cv::Mat3b& colours);
// The same, with a faint line as strong as a black one.
Ink anyInkOnPaper(const cv::Mat3b& colours);
// The mask of the ink, with the stretches where a thin line fades below the threshold.
cv::Mat1b withFaintLines(const Ink& ink);

// Masks of the strokes that may make up a maze: the longest with those that it is entwined with, with and
// without long ones beside them, then with the frame round them, and last all, with any captions and arrows.
std::vector<cv::Mat1b> figuresIn(const cv::Mat1b& mask);
// The strokes of `mask` that have a pixel in `seeds`.
cv::Mat1b strokesTouching(const cv::Mat1b& seeds, const cv::Mat1b& mask);
// Without the strokes that are far shorter than the longest.
cv::Mat1b longStrokesIn(const cv::Mat1b& mask);
// Those that are wider or taller than so many pixels.
cv::Mat1b strokesWiderThan(double width, const cv::Mat1b& mask);

} // namespace gridwright
