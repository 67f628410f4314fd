#pragma once

#include "core/base/point.h"

#include <algorithm>

namespace gridwright {

// A block of cells. It may reach past any edge of a board.
struct Rectangle {
    Point origin = {};
    Size size = {};

    constexpr bool isEmpty() const { return size.width <= 0 || size.height <= 0; }
    constexpr bool contains(Point cell) const { return size.contains(cell - origin); }
    constexpr Point centre() const { return origin + Point{size.width / 2, size.height / 2}; }
    constexpr Point last() const { return origin + Point{size.width - 1, size.height - 1}; }

    constexpr Rectangle including(Point cell) const
    {
        if (isEmpty())
            return {cell, {1, 1}};
        const Point first{std::min(origin.x, cell.x), std::min(origin.y, cell.y)};
        return {first, {std::max(last().x, cell.x) - first.x + 1, std::max(last().y, cell.y) - first.y + 1}};
    }

    constexpr Rectangle grownBy(int margin) const
    {
        return {origin - Point{margin, margin}, {size.width + 2 * margin, size.height + 2 * margin}};
    }

    constexpr Rectangle within(Size board) const
    {
        const Point first{std::max(origin.x, 0), std::max(origin.y, 0)};
        return {first,
                {std::max(0, std::min(last().x + 1, board.width) - first.x),
                 std::max(0, std::min(last().y + 1, board.height) - first.y)}};
    }

    friend constexpr bool operator==(Rectangle, Rectangle) = default;
};

// The cells along one side, or so many cells further in.
inline std::vector<Point> edgeOf(Rectangle block, Direction side, int depth = 0)
{
    const Point inwards = offset(opposite(side));
    const Point first = (inwards.x + inwards.y > 0 ? block.origin : block.last()) +
                        Point{depth * inwards.x, depth * inwards.y};
    const bool isColumn = inwards.x != 0;
    std::vector<Point> cells(isColumn ? block.size.height : block.size.width);
    for (int step = 0; step < std::ssize(cells); ++step)
        cells[step] =
            isColumn ? Point{first.x, block.origin.y + step} : Point{block.origin.x + step, first.y};
    return cells;
}

template <typename Points>
constexpr Rectangle boundsOf(const Points& cells)
{
    Rectangle bounds;
    for (const Point cell : cells)
        bounds = bounds.including(cell);
    return bounds;
}

} // namespace gridwright
