#pragma once

#include <QString>

namespace gridwright {

enum class ModelStyle : std::uint8_t { Walls, Paths };

// Lengths are in units, and a square cell is one unit wide.
struct ModelSettings {
    // A marble could roll over a lower wall, and would hardly fit through the doorways between thicker ones.
    static constexpr double lowestWall = 0.25;
    static constexpr double highestWall = 3;
    static constexpr double thinnestWall = 0.02;
    static constexpr double thickestWall = 0.25;

    ModelStyle style = ModelStyle::Walls;
    double wallHeight = 0.6; // On the top floor. The other walls reach the floor above.
    double wallThickness = 0.16;
    QString tileFolder = {}; // Of the user's own pieces. Empty for ours.

    friend bool operator==(const ModelSettings&, const ModelSettings&) = default;
};

} // namespace gridwright
