#pragma once

#include "core/maze/maze.h"
#include "core/model/extruder.h"

namespace gridwright {

inline constexpr double floorThickness = 0.06;

// A patch of floor seen from above, and what borders it. It is a cell, or on a weave a part of one.
struct Footprint {
    struct Side {
        Polyline line; // It runs clockwise, and ends where the next side starts.
        bool isOpen = false;
        bool isRim = false;       // Nothing stands behind it, so a wall here is seen from both sides.
        bool startsAtWall = true; // A wall reaches its first corner, be it only a neighbour's wall.
    };

    // A shaft has a round opening on each floor, which a plate fills.
    enum class Shaft : std::uint8_t { None, Foot, Through };

    const Side& after(std::size_t side) const { return sides[(side + 1) % sides.size()]; }
    const Side& before(std::size_t side) const { return sides[(side + sides.size() - 1) % sides.size()]; }
    Polygon outline() const;

    std::vector<Side> sides;
    Vector2 centre = {}; // It sees every corner. With a shaft it is the origin.
    Ground ground = {};
    TerrainCost cost = 1;
    Shaft shaft = Shaft::None;
};

// The top and the underside of a floor, which covers `outline` and has the footprint's shaft.
void addSlab(Mesh& mesh, const Footprint& footprint, const Polygon& outline, double thickness);

// Its half of each wall, so that no piece reaches into its neighbour.
void addWalledFloor(Mesh& mesh, const Footprint& footprint, double wallHeight, double wallThickness);

// A footprint that is all wall.
void addSolidBlock(Mesh& mesh, const Footprint& footprint, double wallHeight);

// A path from its centre to each open side. It widens into a platform wherever a room has no walls.
void addRaisedPath(Mesh& mesh, const Footprint& footprint);

} // namespace gridwright
