#pragma once

#include "core/maze/topology.h"

namespace gridwright {

// Maps between a topology's cells and drawing coordinates. Floors lie side by side at integer offsets, each
// with room above it for its name. The topology must outlive this object.
class Geometry {
public:
    explicit Geometry(const Topology& topology);

    Size extent() const;
    Point originOf(int floor) const;

    Vector2 centreOf(CellId cell) const
    {
        return placed(cell, m_tiling.centreOf(m_topology.pointOnFloor(cell)));
    }
    std::vector<Vector2> sideOf(CellId cell, Port side) const;

    // The floor that is at this place or nearest to it.
    int floorUnder(Vector2 place) const;

    // noCell off the grid.
    CellId cellUnder(Vector2 place) const;

    // In order. A cell that only just reaches into the box may be missed.
    std::vector<CellId> cellsIn(Vector2 topLeft, Vector2 bottomRight) const;

    // The cells that a straight line passes, each a neighbour of the last unless the line left the grid.
    std::vector<CellId> cellsAlong(Vector2 from, Vector2 to) const;

private:
    Vector2 placed(CellId cell, Vector2 onFloor) const;
    void appendWalk(std::vector<CellId>& cells, CellId target) const;

    const Topology& m_topology;
    const Tiling& m_tiling;
    Size m_floorSize;
    int m_gap;
    int m_columns = 1;
};

} // namespace gridwright
