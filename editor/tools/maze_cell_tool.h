#pragma once

#include "editor/document/maze_document.h"
#include "editor/tools/tool.h"

namespace gridwright {

// A tool that works on the cells of a maze, whatever their shape. It visits every cell under the stroke,
// however fast the pointer moved.
class MazeCellTool : public Tool {
public:
    explicit MazeCellTool(MazeDocument& document, std::optional<Art> ghostArt = {})
        : m_document(document), m_ghostArt(ghostArt)
    {
    }

    void begin(QPointF position, Gesture gesture) override;
    void extend(QPointF position) override;
    std::optional<Ghost> ghostAt(QPointF position) const override;

protected:
    // `back` is the side that the stroke came in by, if it came from a neighbour.
    virtual void visit(CellId cell, std::optional<Port> back, Gesture gesture) = 0;

    MazeDocument& document() const { return m_document; }
    const Maze& maze() const { return m_document.maze(); }

private:
    MazeDocument& m_document;
    std::optional<Art> m_ghostArt;
    Vector2 m_place;
    CellId m_cell = noCell;
    Gesture m_gesture = Gesture::Draw;
};

} // namespace gridwright
