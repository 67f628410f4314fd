#pragma once

#include "core/tiles/game_tiles.h"
#include "editor/export/exporter.h"

namespace gridwright {

// Where game tiles go in 3D: x to the east, y up, z to the south, and one unit from cell to cell and floor to
// floor.

// Throws if there are too many, or none.
std::vector<PlacedTile> tilesToPlace(const Maze& maze);

std::array<double, 3> positionOf(const Maze& maze, CellId cell, double scale);

// "[1,0,2.5]". There may be a million of these, which is too many for Qt's JSON classes.
std::string jsonArrayOf(std::span<const double> numbers);

// The maze from above, since a model cannot be shown.
QImage previewOfPlan(const ExportRequest& request, QSize pixels);

} // namespace gridwright
