#pragma once

#include "editor/render/theme.h"

#include <QImage>

namespace gridwright {

// Signs that are laid over single squares. Each has a shape of its own, so none rests on its colour.
enum class Marker : std::uint8_t {
    Chosen,      // A solid frame.
    Destination, // A dot.
    Target,      // A dashed frame with a dot.
    Vacated,     // A dashed frame.
    Idle,        // A pause sign.
    Spare,       // Hatching.
    Dead,
    Harder,  // A triangle that points up.
    Easier,  // One that points down.
    Fatal,   // A cross.
    Neutral, // A small grey dot.
    Locked,  // A padlock in a corner.
};

QImage markerSprite(Marker marker, int side, const Theme& theme);

} // namespace gridwright
