#include "editor/draw/maze/maze_cell_tool.h"

#include "editor/render/maze_painter.h"

namespace gridwright {

void MazeCellTool::begin(QPointF position, Gesture gesture)
{
    m_place = {position.x(), position.y()};
    m_cell = noCell;
    m_gesture = gesture;
    extend(position);
}

void MazeCellTool::extend(QPointF position)
{
    const SharedTopology topology = maze().sharedTopology();
    const Vector2 place{position.x(), position.y()};
    for (const CellId cell : Geometry(*topology).cellsAlong(std::exchange(m_place, place), place)) {
        if (cell == m_cell)
            continue;
        std::optional<Port> back;
        for (Port side = 0; side < topology->sideCount() && m_cell != noCell; ++side) {
            if (topology->link(cell, side).cell == m_cell)
                back = side;
        }
        m_cell = cell;
        visit(cell, back, m_gesture);
    }
}

std::optional<Ghost> MazeCellTool::ghostAt(QPointF position) const
{
    const CellId cell = Geometry(maze().topology()).cellUnder({position.x(), position.y()});
    return cell == noCell ? std::nullopt : std::optional(ghostOf(cell));
}

QPointF MazeCellTool::snapped(QPointF position) const
{
    const auto ghost = ghostAt(position);
    return ghost ? ghost->area.center() : PaintTool::snapped(position);
}

std::vector<Ghost> MazeCellTool::ghostsAlong(QPointF from, QPointF to) const
{
    std::vector<Ghost> ghosts;
    for (const CellId cell : Geometry(maze().topology()).cellsAlong({from.x(), from.y()}, {to.x(), to.y()}))
        ghosts.push_back(ghostOf(cell));
    return ghosts;
}

Ghost MazeCellTool::ghostOf(CellId cell) const
{
    const Vector2 centre = Geometry(maze().topology()).centreOf(cell);
    return Ghost{{centre.x - 0.4, centre.y - 0.4, 0.8, 0.8}, m_ghostArt, outlineOf(maze().topology(), cell)};
}

} // namespace gridwright
