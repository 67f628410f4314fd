#pragma once

#include "core/base/symmetry.h"
#include "core/maze/topology.h"

namespace gridwright {

// A rotation, reflection or translation of one floor's drawing, or a combination of them.
struct Isometry {
    Vector2 xAxis{1, 0};
    Vector2 yAxis{0, 1};
    Vector2 offset{};

    // About the origin.
    static Isometry of(Turn turn);
    static Isometry rotation(double radians);

    Vector2 operator()(Vector2 place) const { return xAxis * place.x + yAxis * place.y + offset; }
    Isometry followedBy(const Isometry& next) const;
    // With the offset that takes `from` to `to`.
    Isometry taking(Vector2 from, Vector2 to) const;
};

// The nearest place about which the grid looks the same when it is mirrored, or rotated by leastRotation().
// A shift from one such place to another keeps the grid too. Rings have only their centre.
Vector2 pivotNear(const Topology& topology, Vector2 place);
double leastRotation(const Topology& topology);

// The centre of symmetry for symmetrical painting.
Vector2 middleOf(const Topology& topology);
// Whether this turn about the middle takes cells to cells.
bool suits(const Topology& topology, Turn turn);

// Where a cell of one grid lands on a floor of another. noCell off it.
CellId imageOf(const Topology& from, CellId cell, const Isometry& isometry, const Topology& to, int floor);
// The port that leads from one cell to the other, if any does.
std::optional<Port> portBetween(const Topology& topology, CellId from, CellId to);

} // namespace gridwright
