#pragma once

#include "core/base/grid.h"

#include <QByteArray>

class QImage;

// A stencil is the outline that a mask is fitted from. Each is cropped to what is set, and throws if nothing
// is.
namespace gridwright {

// The dark, opaque pixels.
Grid<bool> stencilOf(const QImage& picture);

// A picture, or else a text in which every character but a space or a dot is set.
Grid<bool> readStencil(const QByteArray& bytes);

} // namespace gridwright
