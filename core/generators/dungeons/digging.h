#pragma once

#include "core/base/rectangle.h"
#include "core/generators/catalogue.h"

// Helpers for the dungeon generators. Their Carver starts with every side open and every tile solid.
namespace gridwright {

Generator dungeonGenerator(AlgorithmInfo info, void (*dig)(Carver&), Generator::Needs needs);

// A room's cells share a group. Corridors have group 0.
void dig(Carver& carver, CellId cell, std::uint32_t group = 0);
void dig(Carver& carver, const Rectangle& rectangle, std::uint32_t group = 0);
void fillIn(Carver& carver, CellId cell);

// For each cell, whether it is inside the grid's border. The border stays solid.
std::vector<bool> innerCells(const Topology& topology);

// The cells that share a side or a corner with this one.
std::vector<CellId> cellsTouching(const Carver& carver, CellId cell);

} // namespace gridwright
