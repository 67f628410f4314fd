#pragma once

#include "core/base/message.h"
#include "core/base/plane.h"
#include "core/maze/ports.h"

#include <span>

namespace gridwright {

inline constexpr int maxMazeSide = 100'000;
inline constexpr int maxMazeFloors = 100;
inline constexpr std::size_t maxMazeCells = 100'000'000;

enum class Shape : std::uint8_t { Square, Hex, Triangle, Polar, Weave };

struct ShapeInfo {
    std::string_view id; // Scripts and saved files depend on it.
    Shape shape;
    Message name;
};

// In the order of Shape.
std::span<const ShapeInfo> shapes();

struct GridSpec {
    Shape shape = Shape::Square;
    Size size = {}; // Of one floor.
    int floors = 1;

    friend bool operator==(const GridSpec&, const GridSpec&) = default;
};

struct Link {
    CellId cell = noCell;
    Port back = 0; // The port of `cell` that leads back.

    explicit constexpr operator bool() const { return cell != noCell; }
};

// Which cells there are and which are neighbours, whatever the walls. Immutable, so threads share it.
//
// A cell's point counts rows through all the floors, as if each floor were drawn below the one before. Its
// ports are its sides, followed by tunnels or by stairs up and down.
class Topology {
public:
    // Throws for a grid that is not allowed. The message gives the limits.
    explicit Topology(GridSpec spec);

    const GridSpec& spec() const { return m_spec; }
    std::string_view id() const { return shapes()[static_cast<std::size_t>(m_spec.shape)].id; }
    Size size() const { return m_spec.size; }
    int floors() const { return m_spec.floors; }
    bool isWeave() const { return m_spec.shape == Shape::Weave; }
    bool hasSquareCells() const { return m_spec.shape == Shape::Square || isWeave(); }
    bool isPlainSquare() const { return m_spec.shape == Shape::Square && floors() == 1; }
    const Tiling& tiling() const { return *m_tiling; }

    std::size_t cellCount() const { return m_cellsOnFloor * floors(); }
    std::size_t cellsOnFloor() const { return m_cellsOnFloor; }
    auto cells() const { return cellsUpTo(cellCount()); }
    int rowCount() const { return m_tiling->rowCount() * floors(); }
    int rowLength(int y) const { return m_tiling->rowLength(y % m_tiling->rowCount()); }

    Port sideCount() const { return m_sideCount; }
    Port portCount() const { return m_portCount; }
    PortMask sides() const { return static_cast<PortMask>((1U << m_sideCount) - 1); }

    // These two are ports only where there are several floors.
    Port up() const { return m_sideCount; }
    Port down() const { return static_cast<Port>(m_sideCount + 1); }

    // Empty where the port leads off the grid.
    Link link(CellId cell, Port port) const;

    // A faster link(), for a port or corner that is known to lead to a cell.
    Link follow(CellId cell, Port port) const
    {
        if (!m_hasStrides)
            return link(cell, port);
        return {static_cast<CellId>(static_cast<std::uint32_t>(cell) + m_strides[port]), m_backs[port]};
    }

    // For each cell, the sides that lead somewhere.
    Plane<PortMask> innerSides() const;

    Point pointOf(CellId cell) const;
    int floorOf(CellId cell) const
    {
        return floors() == 1 ? 0 : static_cast<int>(indexOf(cell) / m_cellsOnFloor);
    }
    Point pointOnFloor(CellId cell) const
    {
        return m_tiling->pointAt(floors() == 1 ? indexOf(cell) : indexOf(cell) % m_cellsOnFloor);
    }

    // noCell off the grid.
    CellId cellAt(Point point) const;
    CellId cellAt(Point onFloor, int floor) const;

    // As people and files name a cell: x and y, and the floor if there are several.
    std::vector<int> coordinatesOf(CellId cell) const;
    std::string nameOf(CellId cell, std::string_view separator = ",") const;

    // No route between the cells is shorter than this, diagonals aside.
    int leastSteps(CellId from, CellId to) const;

private:
    void findStrides();

    GridSpec m_spec;
    std::unique_ptr<Tiling> m_tiling;
    std::size_t m_cellsOnFloor;
    Port m_sideCount;
    Port m_portCount;
    bool m_hasStrides = false; // Whether each port adds a fixed offset to a cell's number.
    std::array<std::uint32_t, firstCorner + 4> m_strides{};
    std::array<Port, firstCorner + 4> m_backs{};
};

using SharedTopology = std::shared_ptr<const Topology>;

inline SharedTopology topologyOf(GridSpec spec)
{
    return std::make_shared<const Topology>(spec);
}

inline SharedTopology squareTopology(Size size)
{
    return topologyOf({Shape::Square, size});
}

} // namespace gridwright
