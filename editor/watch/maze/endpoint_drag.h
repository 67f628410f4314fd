#pragma once

#include "editor/document/maze_document.h"

#include <QCoreApplication>

namespace gridwright {

// Moves the start or a goal of a maze from cell to cell, as one undo entry.
class EndpointDrag {
    Q_DECLARE_TR_FUNCTIONS(EndpointDrag)

public:
    explicit EndpointDrag(MazeDocument& document) : m_document(document) {}

    bool canBeginAt(CellId cell) const;
    void begin(CellId cell);
    // False where an endpoint cannot go, or while nothing is being dragged.
    bool moveTo(CellId cell);
    // False if nothing was being dragged.
    bool end() { return std::exchange(m_cell, noCell) != noCell; }

    bool isActive() const { return m_cell != noCell; }
    // Whether the change that the document is announcing is such a move.
    bool isEditing() const { return m_isEditing; }

private:
    MazeDocument& m_document;
    CellId m_cell = noCell;
    bool m_isEditing = false;
};

} // namespace gridwright
