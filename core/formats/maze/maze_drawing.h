#pragma once

#include "core/formats/format.h"

// The drawings in a .maze file: the map, and after it any stairs, tiles and costs. Thin walls take two
// characters a cell, its floor and its right side, so that the largest maze still fits the largest file:
//
//      _____        #####
//     | |_  |       #..##
//     |_____|       #####
namespace gridwright {

// The map starts at index `first`.
Maze readMazeDrawings(Source& source, std::size_t first, const SharedTopology& topology, WallStyle style);

void appendMazeDrawings(std::string& text, const Maze& maze);

} // namespace gridwright
