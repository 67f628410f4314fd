#pragma once

#include "editor/render/maze_look.h"

// A cell that is large enough shows the numbers that a search goes by. All else keeps to its rim and corners.
namespace gridwright {

// "g+h" and f, or else only the cost, the estimate or the moves.
std::pair<QString, QString> searchNumbersOf(const Planes& planes, CellId cell);

bool showsSearchNumbers(const MazeLook& look, CellId cell);
void paintSearchNumbers(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre);

// For a cell whose middle is taken.
void paintTerrainBadge(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre);
// Where the start or a flag goes in a cell with numbers.
QRectF endpointCorner(const MazeLook& look, QPointF centre);

// The side of the square in which a cell's signs are laid out, in pixels.
double signSide(const MazeLook& look);
// Its height is `share` of that side, or less if it is long.
void paintCellText(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre,
                   const QString& text, double share);

} // namespace gridwright
