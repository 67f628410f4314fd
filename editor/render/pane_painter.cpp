#include "editor/render/pane_painter.h"

namespace gridwright {

void PanePainter::setPanes(std::vector<Pane> panes)
{
    m_panes = std::move(panes);
    m_paneSize = {};
    for (const Pane& pane : m_panes) {
        const Size size = pane.painter.boardSize();
        m_paneSize = {std::max(m_paneSize.width, size.width), std::max(m_paneSize.height, size.height)};
    }
    m_gap = m_panes.size() == 1 ? 0 : 1 + std::max(m_paneSize.height / 10, m_paneSize.width / 24);
    m_size = {originOf(m_panes.size() == 1 ? 0 : 1).x() + m_paneSize.width,
              originOf(m_panes.size() - 1).y() + m_paneSize.height};
}

PanePainter::Hit PanePainter::hitAt(QPointF position) const
{
    for (std::size_t pane = 0; pane < m_panes.size(); ++pane) {
        if (const CellId cell = (*this)[pane].cellUnder(position - originOf(pane)); cell != noCell)
            return {pane, cell};
    }
    return {};
}

QRect PanePainter::reachOf(Hit hit) const
{
    return gridwright::reachOf((*this)[hit.pane].topology(), hit.cell).translated(originOf(hit.pane));
}

QPolygonF PanePainter::outlineOf(Hit hit) const
{
    return gridwright::outlineOf((*this)[hit.pane].topology(), hit.cell).translated(originOf(hit.pane));
}

QString PanePainter::nameOfCellAt(QPointF position) const
{
    const std::size_t pane = hitAt(position).pane;
    return (*this)[pane].nameOfCellAt(position - originOf(pane));
}

void PanePainter::paintGround(QImage& image, const PixelArea& area) const
{
    for (std::size_t pane = 0; pane < m_panes.size(); ++pane)
        (*this)[pane].paintGround(image,
                                  {area.pixels.translated(-shiftOf(pane, area)), area.scale, area.theme});
}

void PanePainter::paintPieces(QPainter& painter, const PixelArea& area) const
{
    for (std::size_t pane = 0; pane < m_panes.size(); ++pane) {
        const PixelArea own{area.pixels.translated(-shiftOf(pane, area)), area.scale, area.theme};
        painter.translate(shiftOf(pane, area));
        if (m_gap > 0)
            paintCaption(painter, own, {0, 0}, m_gap, m_panes[pane].title);
        (*this)[pane].paintPieces(painter, own);
        painter.translate(-shiftOf(pane, area));
    }
}

QPoint PanePainter::originOf(std::size_t pane) const
{
    return {static_cast<int>(pane % 2) * (m_paneSize.width + m_gap),
            static_cast<int>(pane / 2) * (m_paneSize.height + m_gap) + m_gap};
}

} // namespace gridwright
