#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"

namespace gridwright {

// A tool that works on whole cells. It visits every cell under the stroke, however fast the pointer moved.
class CellTool : public Tool {
public:
    CellTool(const Document& document, std::optional<Art> ghostArt)
        : m_document(document), m_ghostArt(ghostArt)
    {
    }

    void begin(QPointF position, Gesture gesture) override;
    void extend(QPointF position) override;
    std::optional<Ghost> ghostAt(QPointF position) const override;

protected:
    // The cell is on the board. `arrival` is the step that led into it, unless the stroke began there.
    virtual void visit(Point cell, std::optional<Direction> arrival, Gesture gesture) = 0;

private:
    const Document& m_document;
    std::optional<Art> m_ghostArt;
    Point m_cell;
    Gesture m_gesture = Gesture::Draw;
};

} // namespace gridwright
