#pragma once

#include "core/import/picture/pixels.h"

namespace gridwright {

// A cell with something drawn in it.
struct MarkedCell {
    Point cell;
    std::optional<Colour> colour = {}; // Empty for the colour of the walls, or a grey.
    double share = 1;                  // How much of the cell it covers.

    bool fillsCell() const { return share > 0.9; }
};

// What was made of the things drawn in a maze.
struct MarkReading {
    int spots = 0; // Small things, whether or not they became endpoints.
    bool areGreenAndRed = false;
    bool areBlocks = false; // The start and the goal each fill several cells.
    int unexplained = 0; // Cells with something wall-coloured in them that is no endpoint, and may be a wall.
};

// Sets the start and the goals of the transcript's maze from the marks, or notes why they are not clear.
MarkReading placeEndpoints(Transcript& transcript, const std::vector<MarkedCell>& marked);
// The one vivid green cell and the one vivid red one. Empty unless there is just one of each.
std::vector<MarkedCell> loneGreenAndRedAmong(const std::vector<MarkedCell>& marked);

} // namespace gridwright
