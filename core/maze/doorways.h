#pragma once

#include "core/maze/maze.h"

// A start or a goal on the rim of a maze is drawn with a gap in the outer wall. No route leads through it.
// Its side follows from the cell's place, unless the maze's `chosenDoorways` name another.
namespace gridwright {

// As the side of a chosen doorway, it keeps the wall closed.
inline constexpr Port noDoorway = maxPorts;

struct Doorway {
    Wall wall;
    bool isEntrance;
    Vector2 middle;  // In the coordinates of Geometry.
    Vector2 outward; // Of length 1.
};

// Whether the side is there, and has no cell of the maze beyond it.
bool isOuterWall(const Maze& maze, Wall wall);

std::vector<Doorway> doorwaysOf(const Maze& maze);

// What an edit of the outer wall changes.
struct WaysInAndOut {
    Endpoints endpoints;
    std::vector<Wall> chosenDoorways;

    friend bool operator==(const WaysInAndOut&, const WaysInAndOut&) = default;
};

// A gap is always a way in or out. So one that is made away from the start and the goals takes the nearest of
// them with it, or becomes whichever the maze lacks.
WaysInAndOut withOuterWall(const Maze& maze, Wall wall, bool isPresent);

// Choices are dropped for the cells that are endpoints no longer.
WaysInAndOut withEndpoints(const Maze& maze, Endpoints endpoints);

} // namespace gridwright
