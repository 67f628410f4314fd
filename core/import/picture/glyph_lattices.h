#pragma once

#include "core/import/picture/lattice.h"

namespace gridwright {

// How far each pixel stands out from the ground, if it is part of a stroke as thin as a letter's.
cv::Mat1b glyphInkOf(const cv::Mat3b& colours);
// The character cells of a terminal, which are tall, and have no edges of their own. It is found from the
// glyph that occurs most, as the walls of a printed level do. Empty if none repeats in rows and columns.
std::optional<Lattice> glyphLatticeIn(const cv::Mat1b& ink);

} // namespace gridwright
