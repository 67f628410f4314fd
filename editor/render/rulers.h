#pragma once

#include "editor/render/board_painter.h"

namespace gridwright {

// Where the columns and rows of a grid lie, in scene units.
struct RuledGrid {
    QRectF bounds;
    Size count;
    QPointF firstCentre;
    QPointF pitch{1, 1};
    int firstNumber = 0;
    int numberStep = 1;
};

// The pixels that a ruler takes above its grid.
double rulerHeight(const PixelArea& area);

// Numbers the columns above the grid and the rows to its left, or along the area's edge where the grid runs
// off it.
void paintRulers(QPainter& painter, const PixelArea& area, const RuledGrid& grid);

} // namespace gridwright
