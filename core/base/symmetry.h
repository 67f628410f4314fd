#pragma once

#include "core/base/point.h"

#include <vector>

namespace gridwright {

// One of the eight symmetries of a square: an optional left-right mirror, then a clockwise rotation.
struct Turn {
    int quarters = 0;
    bool isMirrored = false;

    constexpr Size of(Size size) const { return quarters % 2 == 0 ? size : Size{size.height, size.width}; }

    constexpr Direction of(Direction direction) const
    {
        const auto clockwise = static_cast<int>(direction);
        return static_cast<Direction>(((isMirrored ? 4 - clockwise : clockwise) + quarters) % 4);
    }

    // Where a cell of a rectangle of this size ends up. It may lie outside the rectangle.
    constexpr Point of(Point cell, Size size) const
    {
        if (isMirrored)
            cell.x = size.width - 1 - cell.x;
        for (int quarter = 0; quarter < quarters; ++quarter) {
            cell = {size.height - 1 - cell.y, cell.x};
            size = {size.height, size.width};
        }
        return cell;
    }

    friend constexpr bool operator==(Turn, Turn) = default;
};

inline constexpr Turn clockwise{.quarters = 1};
inline constexpr Turn halfTurn{.quarters = 2};
inline constexpr Turn anticlockwise{.quarters = 3};
inline constexpr Turn leftToRight{.isMirrored = true};
inline constexpr Turn topToBottom{.quarters = 2, .isMirrored = true};

inline constexpr std::array<Turn, 8> allTurns{
    {{0, false}, {1, false}, {2, false}, {3, false}, {0, true}, {1, true}, {2, true}, {3, true}}};

// The turns that repeat whatever is painted, besides the one that does nothing.
using Symmetry = std::vector<Turn>;

} // namespace gridwright
