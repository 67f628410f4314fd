#pragma once

#include "core/base/rectangle.h"
#include "core/import/picture/straightening.h"

namespace gridwright {

// How the strokes of a figure repeat along one axis.
struct Rhythm {
    double pitch = 0;
    double start = 0; // Where one stroke begins.
    double width = 0; // From there to where one ends. For tiles it is near 0 or the pitch, or half of it.
    std::vector<double> rises = {}; // For each place, in how many rows a stroke begins there,
    std::vector<double> falls = {}; // and ends.

    double wallShare() const { return width / pitch; }
};

// Across and down. Empty if the strokes keep to no grid. A pitch need not be a whole number of pixels.
std::optional<std::array<Rhythm, 2>> rhythmsOf(const Upright& upright);

// The lines between the cells along one axis, with the outer two.
struct Ruling {
    std::vector<double> lines = {};
    double wallWidth = 0; // 0 for tiles.

    int cells() const { return static_cast<int>(lines.size()) - 1; }
    double pitch() const { return (lines.back() - lines.front()) / cells(); }
    // Whether some cell is much wider or narrower than the pitch.
    bool isUneven() const;
    // The pixels in the middle of a cell, between its walls. At least one.
    cv::Range middleOf(int cell, double share, int limit) const;
    Ruling part(int firstCell, int count) const;
    // With only every `step`th line.
    Ruling thinnedTo(int step) const;
    // With one more cell at either end, where the picture has room for a part of it.
    Ruling widenedWithin(int limit) const;
    // With the blank cells up to the picture's edge, if it begins at the other and just a few are missing.
    Ruling fillingOut(int limit) const;
};

using Lattice = std::array<Ruling, 2>; // Across and down.

// Each is for the span of pixels that the figure takes up. Lines follow the strokes where those stray.
Ruling thinWallRuling(const Rhythm& rhythm, cv::Range span);
Ruling tileRuling(const Rhythm& rhythm, cv::Range span, bool isHalved);
Ruling evenRuling(double from, double to, int cells, double wallWidth);

// Of the lines that a step this way crosses.
inline int axisOf(Direction side)
{
    return offset(side).x != 0 ? 0 : 1;
}

inline bool isAtOrigin(Direction side)
{
    return side == Direction::Left || side == Direction::Up;
}

Rectangle withoutEdge(Rectangle cells, Direction side);

Size sizeOf(const Lattice& lattice);
Lattice partOf(const Lattice& lattice, Rectangle cells);
cv::Rect middleOf(const Lattice& lattice, Point cell, double share, cv::Size picture);
Corners cornersOf(const Lattice& lattice);
// `depth` counts cells outwards from a side, and `along` pixels along it.
cv::Point2d placeBeyond(const Lattice& lattice, Direction side, double depth, double along);

} // namespace gridwright
