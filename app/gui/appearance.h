#pragma once

#include <cstdint>

namespace gridwright {

enum class ColourScheme : std::uint8_t { System, Light, Dark };

// Gives the application its style, its icon, and the scheme that the user last chose.
// From Qt 6.5, ColourScheme::System then follows the desktop's changes.
void setUpAppearance();

ColourScheme colourScheme();
void setColourScheme(ColourScheme scheme);

} // namespace gridwright
