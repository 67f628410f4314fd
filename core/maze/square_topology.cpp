#include "core/maze/square_topology.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cstdlib>

namespace gridwright {
namespace {

class SquareTopology final : public Topology {
public:
    explicit SquareTopology(Size size) : m_size(size) {}

    std::string_view id() const override { return squareGrid; }
    Size size() const override { return m_size; }
    std::size_t cellCount() const override { return m_size.area(); }
    Port portCount() const override { return 4; }

    Link link(CellId cell, Port port) const override
    {
        const auto direction = static_cast<Direction>(port);
        return {cellAt(pointOf(cell) + direction), portOf(opposite(direction))};
    }

    Point pointOf(CellId cell) const override { return m_size.pointAt(indexOf(cell)); }

    CellId cellAt(Point point) const override
    {
        return m_size.contains(point) ? cellId(m_size.indexOf(point)) : noCell;
    }

    int leastSteps(CellId from, CellId to) const override
    {
        const Point apart = pointOf(to) - pointOf(from);
        return std::abs(apart.x) + std::abs(apart.y);
    }

private:
    Size m_size;
};

} // namespace

void requireMazeSize(Size size)
{
    const auto fits = [](int side) { return side >= 1 && side <= maxMazeSide; };
    if (!fits(size.width) || !fits(size.height) || size.area() > maxMazeCells) {
        throw Error(phrase("Maze", "A maze cannot be %1. Each side must be from 1 to %2 cells, and the whole "
                                   "at most %3 million.")
                        .arg(sizeText(size))
                        .arg(maxMazeSide)
                        .arg(static_cast<std::int64_t>(maxMazeCells / 1'000'000)));
    }
}

SharedTopology squareTopology(Size size)
{
    requireMazeSize(size);
    return std::make_shared<const SquareTopology>(size);
}

} // namespace gridwright
