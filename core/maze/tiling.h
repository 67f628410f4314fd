#pragma once

#include "core/base/point.h"
#include "core/base/vector2.h"

#include <memory>

namespace gridwright {

// The number of one of a cell's exits. Its sides come first, clockwise from 0.
using Port = std::uint8_t;

// How cells of one shape cover one floor: which are neighbours, and where they are drawn. A cell is a point,
// whose y is its row.
class Tiling {
public:
    struct Neighbour {
        Point point; // It may lie off the floor.
        Port back;
    };

    explicit Tiling(Size size) : m_size(size) {}
    virtual ~Tiling() = default;

    // Unless these are overridden, the cells form a rectangle. They are numbered in reading order.
    virtual int rowCount() const { return m_size.height; }
    virtual int rowLength(int /*y*/) const { return m_size.width; }
    virtual std::size_t indexOf(Point point) const { return m_size.indexOf(point); }
    virtual Point pointAt(std::size_t index) const { return m_size.pointAt(index); }

    bool contains(Point p) const { return p.y >= 0 && p.y < rowCount() && p.x >= 0 && p.x < rowLength(p.y); }

    virtual Port sideCount() const = 0;
    virtual Neighbour across(Point point, Port side) const = 0;

    // No route between the cells is shorter than this.
    virtual int leastSteps(Point from, Point to) const = 0;

    // The drawing starts at 0, 0. Every cell holds a circle of radius 0.36.
    virtual Vector2 extent() const = 0;
    virtual Vector2 centreOf(Point point) const = 0;

    // It may lie off the floor.
    virtual Point pointUnder(Vector2 place) const = 0;

    // The side as a line that runs clockwise round the cell. Empty where the cell has no such side.
    virtual std::vector<Vector2> sideOf(Point point, Port side) const = 0;

protected:
    Size size() const { return m_size; }

private:
    Size m_size;
};

// Each is defined in a file of its own.
std::unique_ptr<Tiling> squareTiling(Size size);
std::unique_ptr<Tiling> hexTiling(Size size);
std::unique_ptr<Tiling> triangleTiling(Size size);
std::unique_ptr<Tiling> polarTiling(Size size);

} // namespace gridwright
