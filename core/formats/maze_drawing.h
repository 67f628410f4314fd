#pragma once

#include "core/formats/format.h"

// The picture of the walls in a .maze file. Thin walls take two characters a cell, its floor and its right
// side, so that the largest maze still fits the largest file:
//
//      _____        #####
//     | |_  |       #..##
//     |_____|       #####
namespace gridwright {

// The drawing starts at index `first`, and only blank lines may follow it.
Maze readMazeDrawing(Lines lines, std::size_t first, Size size, WallStyle style);

void appendMazeDrawing(std::string& text, const Maze& maze);

} // namespace gridwright
