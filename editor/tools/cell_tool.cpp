#include "editor/tools/cell_tool.h"

namespace gridwright {

void CellTool::begin(QPointF position, Gesture gesture)
{
    m_cell = cellUnder(position);
    m_gesture = gesture;
    if (m_document.boardSize().contains(m_cell))
        visit(m_cell, std::nullopt, gesture);
}

void CellTool::extend(QPointF position)
{
    for (const Direction step : stepsBetween(m_cell, cellUnder(position))) {
        m_cell = m_cell + step;
        if (m_document.boardSize().contains(m_cell))
            visit(m_cell, step, m_gesture);
    }
}

std::optional<Ghost> CellTool::ghostAt(QPointF position) const
{
    const Point cell = cellUnder(position);
    if (!m_document.boardSize().contains(cell))
        return std::nullopt;
    return Ghost{sceneRectOf(cell), m_ghostArt};
}

} // namespace gridwright
