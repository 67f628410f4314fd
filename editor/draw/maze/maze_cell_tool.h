#pragma once

#include "editor/draw/maze/maze_pen.h"
#include "editor/draw/tool.h"

namespace gridwright {

// A tool that works on the cells of a maze, whatever their shape. It visits every cell under the stroke,
// however fast the pointer moved.
class MazeCellTool : public PaintTool {
public:
    explicit MazeCellTool(MazePen& pen, std::optional<Art> ghostArt = {}) : m_pen(pen), m_ghostArt(ghostArt)
    {
    }

    void begin(QPointF position, Gesture gesture) override;
    void extend(QPointF position) override;
    std::optional<Ghost> ghostAt(QPointF position) const override;
    QPointF snapped(QPointF position) const override;
    std::vector<Ghost> ghostsAlong(QPointF from, QPointF to) const override;
    double keyStep() const override { return maze().topology().hasSquareCells() ? 1 : 0.5; }

protected:
    // `back` is the side that the stroke came in by, if it came from a neighbour.
    virtual void visit(CellId cell, std::optional<Port> back, Gesture gesture) = 0;

    MazePen& pen() const { return m_pen; }
    const Maze& maze() const { return m_pen.maze(); }

private:
    Ghost ghostOf(CellId cell) const;

    MazePen& m_pen;
    std::optional<Art> m_ghostArt;
    Vector2 m_place;
    CellId m_cell = noCell;
    Gesture m_gesture = Gesture::Draw;
};

} // namespace gridwright
