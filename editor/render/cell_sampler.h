#pragma once

#include "core/maze/topology.h"

#include <QRect>

#include <span>

namespace gridwright {

// What lies under the centre of a pixel.
struct CellSample {
    static constexpr int stepsInUnit = 256;

    CellId cell = noCell;
    // The cell's two nearest sides, and how many steps away they are. Off the grid, they are those of the
    // cell that would be there.
    std::array<Port, 2> sides{};
    std::array<std::uint8_t, 2> distances{255, 255};
};

// Finds the samples of a row of pixels on one floor of hexagons, triangles or rings. It is many times faster
// than asking the tiling about each pixel, and errs by less than a quarter of a pixel up to `greatestScale`.
class CellSampler {
public:
    static constexpr double greatestScale = 24;

    // For the columns of `pixels`.
    static std::unique_ptr<CellSampler> make(const Topology& topology, int floor, double scale,
                                             const QRect& pixels);
    virtual ~CellSampler() = default;

    virtual void sampleRow(int y, std::span<CellSample> samples) const = 0;
};

} // namespace gridwright
