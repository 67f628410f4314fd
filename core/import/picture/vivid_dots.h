#pragma once

#include "core/import/picture/pixels.h"

namespace gridwright {

struct Dot {
    cv::Rect bounds; // With its soft rim.
    Colour colour;

    cv::Point middle() const { return (bounds.tl() + bounds.br()) / 2; }
};

cv::Mat1b vividPartsOf(const cv::Mat3b& colours);
// Small patches of vivid colour: discs, squares or stars. A picture with very many patches gives none.
std::vector<Dot> vividDotsIn(const cv::Mat3b& colours);

} // namespace gridwright
