#include "editor/watch/maze/endpoint_drag.h"

#include <QScopedValueRollback>

namespace gridwright {

bool EndpointDrag::canBeginAt(CellId cell) const
{
    const Endpoints& endpoints = m_document.maze().endpoints;
    return cell == endpoints.start || endpoints.isGoal(cell);
}

void EndpointDrag::begin(CellId cell)
{
    m_cell = cell;
    m_document.beginStroke(cell == m_document.maze().endpoints.start ? tr("Move Start") : tr("Move Goal"));
}

bool EndpointDrag::moveTo(CellId cell)
{
    if (!isActive() || cell == noCell || !m_document.maze().isFloor(cell) || canBeginAt(cell))
        return false;
    Endpoints endpoints = m_document.maze().endpoints;
    if (endpoints.start == m_cell)
        endpoints.start = cell;
    else
        std::ranges::replace(endpoints.goals, m_cell, cell);
    m_cell = cell;
    const QScopedValueRollback editing(m_isEditing, true);
    m_document.setEndpoints(endpoints);
    return true;
}

} // namespace gridwright
