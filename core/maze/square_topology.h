#pragma once

#include "core/maze/topology.h"

namespace gridwright {

inline constexpr std::string_view squareGrid = "square";
inline constexpr int maxMazeSide = 100'000;
inline constexpr std::size_t maxMazeCells = 100'000'000;

// Throws, naming the allowed range, for a size that no maze may have.
void requireMazeSize(Size size);

// Cells are numbered in reading order, and ports like directions. Throws as requireMazeSize() does.
SharedTopology squareTopology(Size size);

constexpr Port portOf(Direction direction)
{
    return static_cast<Port>(direction);
}

// Ports 4 to 7 are no sides but the corners, for searches that may move diagonally. Corner 4 + n lies
// clockwise from side n.
constexpr Point squareOffset(Port port)
{
    const Point side = offset(static_cast<Direction>(port % 4));
    return port < 4 ? side : side + static_cast<Direction>((port + 1) % 4);
}

} // namespace gridwright
