#pragma once

#include "core/import/import.h"

#include <QPolygonF>

namespace gridwright {

// A source, and what to draw over it to show how it was read. It is made on a worker.
struct ReadingOverlay {
    struct Piece {
        Point cell;
        Role role;
    };

    QImage source; // A picture no larger than a screen, or a text's first grid with a square for each symbol.
    QSizeF sourceSize; // In the coordinates of the corners.
    QPolygonF corners; // Of the grid, clockwise from the top left.
    Size cells;
    Kind kind = Kind::Maze;
    QImage walls; // It is stretched to the corners.
    std::vector<Piece> pieces = {};
};

ReadingOverlay overlayOf(const Import& import);

// A little picture of what the role looks like, in a square of this side.
QImage roleSprite(Role role, Kind kind, int side);

} // namespace gridwright
