#pragma once

#include <QImage>

#include <string_view>

namespace gridwright {

// Only the common kinds made of pixels.
bool isPicture(std::string_view bytes);

// As it looks on white paper, with one byte a pixel. Throws, before decoding, if it is larger than a maze may
// be.
QImage greyPictureOf(std::string_view bytes);

} // namespace gridwright
