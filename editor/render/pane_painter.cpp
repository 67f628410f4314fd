#include "editor/render/pane_painter.h"

#include <ranges>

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
    fitInto(m_view);
}

bool PanePainter::fitInto(QSize view)
{
    m_view = view;
    const auto scaleIn = [&](int columns) {
        const Size size = sizeIn(columns);
        return std::min(static_cast<double>(view.width()) / size.width,
                        static_cast<double>(view.height()) / size.height);
    };
    const int best = std::ranges::max(std::views::iota(1, static_cast<int>(m_panes.size()) + 1), {}, scaleIn);
    return std::exchange(m_columns, best) != best;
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
        (*this)[pane].paintGround(image, area.seenFrom(shiftOf(pane, area)));
}

void PanePainter::paintPieces(QPainter& painter, const PixelArea& area) const
{
    for (std::size_t pane = 0; pane < m_panes.size(); ++pane) {
        const PixelArea own = area.seenFrom(shiftOf(pane, area));
        const double room = m_gap * area.scale;
        painter.translate(shiftOf(pane, area));
        if (m_gap > 0) // A pane of several floors has its rulers lower down.
            paintCaption(
                painter, own,
                QRectF(0, -room, (m_paneSize.width + 0.5 * m_gap) * area.scale,
                       room - ((*this)[pane].topology().floors() > 1 ? 0 : (*this)[pane].rulerBand(own))),
                m_panes[pane].title);
        (*this)[pane].paintPieces(painter, own);
        painter.translate(-shiftOf(pane, area));
    }
}

void PanePainter::paintGroundAsShapes(QPainter& painter, const PixelArea& area) const
{
    for (std::size_t pane = 0; pane < m_panes.size(); ++pane) {
        PixelArea own = area.seenFrom(shiftOf(pane, area));
        const int wall = wallWidthAt(area.scale);
        own.pixels &=
            own.rectOf(m_paneSize).adjusted(-wall, -wall, wall, wall); // A bitmap would cover the others.
        painter.translate(shiftOf(pane, area));
        if (!own.pixels.isEmpty())
            (*this)[pane].paintGroundAsShapes(painter, own);
        painter.translate(-shiftOf(pane, area));
    }
}

Size PanePainter::sizeIn(int columns) const
{
    const int rows = (static_cast<int>(m_panes.size()) + columns - 1) / columns;
    return {columns * (m_paneSize.width + m_gap) - m_gap, rows * (m_paneSize.height + m_gap)};
}

QPoint PanePainter::originOf(std::size_t pane) const
{
    return {static_cast<int>(pane) % m_columns * (m_paneSize.width + m_gap),
            static_cast<int>(pane) / m_columns * (m_paneSize.height + m_gap) + m_gap};
}

} // namespace gridwright
