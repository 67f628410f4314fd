#include "editor/draw/select_tool.h"

#include <utility>

namespace gridwright {

void SelectTool::begin(QPointF position, Gesture gesture)
{
    m_pressed = m_pointer = position;
    if (m_selection && gesture == Gesture::Draw &&
        m_selection->outline().containsPoint(position, Qt::OddEvenFill))
        m_offsetWhenPressed = m_selection->offset();
    else
        m_selection.reset();
    m_isChoosing = !m_selection && gesture == Gesture::Draw;
}

void SelectTool::extend(QPointF position)
{
    if (std::exchange(m_pointer, position) != position && m_selection)
        m_selection->setOffset(m_offsetWhenPressed + position - m_pressed);
}

void SelectTool::end()
{
    if (m_isChoosing)
        m_selection = m_choose(m_pressed, m_pointer);
}

std::vector<Ghost> SelectTool::preview() const
{
    if (!m_isChoosing)
        return {};
    return {{sceneRectOf(cellUnder(m_pressed)) | sceneRectOf(cellUnder(m_pointer))}};
}

} // namespace gridwright
