#pragma once

#include <QImage>

#include <string_view>

namespace gridwright {

inline constexpr qint64 maxPicturePixels = 100'000'000;

// The common kinds made of pixels, and SVG.
bool isPicture(std::string_view bytes);
// As it looks on white paper, or on black if all that is drawn is light, in Format_RGB888. Throws, before
// decoding, if it is too large.
QImage pictureOf(std::string_view bytes);
// The same for one that is decoded already.
QImage opaquePictureOf(const QImage& picture);
// The sRGB grey that gives as much light as each pixel, in Format_Grayscale8.
QImage greyPictureOf(const QImage& opaque);

} // namespace gridwright
