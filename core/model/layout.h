#pragma once

#include "core/maze/maze.h"

#include <QVector3D>

namespace gridwright {

// At a crossing of a weave, the bridge lies this far above the floor and the underpass this far below it.
inline constexpr double bridgeRise = 0.3;

// Where the cells of a maze lie in its model. The first cell is at the origin, and floors are one unit apart.
// The maze must outlive this object.
class Layout {
public:
    explicit Layout(const Maze& maze);

    // Units for each unit of the maze's drawing. A weave takes two, to make room for its ramps.
    double pitch() const { return m_pitch; }

    // The origin of the cell's piece.
    QVector3D positionOf(CellId cell) const;
    // The middle of what one stands on, which at a crossing is the bridge.
    QVector3D surfaceOf(CellId cell) const;
    // Whatever its height. noCell off the grid.
    CellId cellUnder(QVector3D position, int floor) const;

    // The surface from the middle of one cell to that of the next, as the corners of a line.
    std::vector<QVector3D> wayBetween(CellId from, CellId to) const;

private:
    QVector3D placed(Vector2 onDrawing, int floor) const;

    const Maze& m_maze;
    double m_pitch;
    Vector2 m_origin;
};

} // namespace gridwright
