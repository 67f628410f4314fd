#include "editor/canvas/canvas_scene.h"

#include "editor/canvas/board_item.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>

namespace gridwright {
namespace {

QColor faded(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

void drawGhost(QPainter& painter, const Ghost& ghost, const QTransform& view, const Theme& theme)
{
    const QRectF area = view.mapRect(ghost.area);
    painter.setPen(QPen(theme.accent, 1.5));
    painter.setBrush(faded(theme.accent, 0.25F));
    if (ghost.outline.isEmpty())
        painter.drawRoundedRect(area, 2, 2);
    else
        painter.drawPolygon(view.map(ghost.outline));
    if (const auto art = ghost.art) {
        painter.setOpacity(0.55);
        painter.drawImage(area, artSprite(*art, qCeil(area.width() * painter.device()->devicePixelRatio())));
    }
}

// A frame with a badge, so that it does not rest on its colour.
void drawBlame(QPainter& painter, QRectF area, const Theme& theme)
{
    constexpr double leastSide = 10;
    const double growth = std::max(-1.5, (leastSide - area.width()) / 2);
    area.adjust(-growth, -growth, growth, growth);
    painter.setPen(QPen(theme.bad, 3));
    painter.setBrush(faded(theme.bad, 0.22F));
    painter.drawRoundedRect(area, 4, 4);
    if (area.width() < 24)
        return;
    const QPointF badge = area.topRight() + QPointF(-6, 6);
    painter.setBrush(theme.bad);
    painter.drawEllipse(badge, 6, 6);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(badge - QPointF(0, 4), badge + QPointF(0, 0.5));
    painter.drawPoint(badge + QPointF(0, 4));
}

} // namespace

CanvasScene::CanvasScene() : m_board(new BoardItem)
{
    setItemIndexMethod(NoIndex);
    addItem(m_board);
}

void CanvasScene::showBoard(const BoardPainter* painter)
{
    const Size before = boardSize();
    m_painter = painter;
    m_board->setPainter(painter);
    if (boardSize() != before)
        emit boardResized();
}

void CanvasScene::invalidateCells(const QRect& cells)
{
    m_board->invalidate(cells);
}

Size CanvasScene::boardSize() const
{
    return m_board->boardSize();
}

Size CanvasScene::sizeInCells() const
{
    return m_painter ? m_painter->sizeInCells() : boardSize();
}

void CanvasScene::setInput(CanvasInput* input)
{
    endStroke();
    m_input = input;
}

void CanvasScene::pointerLeft()
{
    setGhost(std::nullopt);
    emit hoveredCellChanged({});
}

void CanvasScene::setGhost(std::optional<Ghost> ghost)
{
    m_ghost = std::move(ghost);
    update();
}

void CanvasScene::setBlamed(std::vector<Point> cells)
{
    m_blamed = std::move(cells);
    if (!m_blamed.empty())
        m_ghost.reset(); // It may well lie on the square at fault.
    update();
}

void CanvasScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, themeFor(palette()).backdrop);
}

void CanvasScene::drawForeground(QPainter* painter, const QRectF& exposed)
{
    const QTransform view = painter->worldTransform();
    const Theme& theme = themeFor(palette());
    painter->save();
    painter->resetTransform();
    painter->setRenderHint(QPainter::Antialiasing);
    int left = 1000; // More marks than this tell nothing more, and would stall the frame.
    for (const Point cell : m_blamed) {
        if (m_painter && exposed.intersects(m_painter->boundsOf(cell)) && left-- > 0)
            drawBlame(*painter, view.mapRect(m_painter->boundsOf(cell)), theme);
    }
    if (m_ghost)
        drawGhost(*painter, *m_ghost, view, theme);
    painter->restore();
}

void CanvasScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    const Qt::MouseButton button = event->button();
    if (!m_input || m_strokeButton != Qt::NoButton || (button != Qt::LeftButton && button != Qt::RightButton))
        return;
    m_strokeButton = button;
    m_input->pressed(event->scenePos(), button == Qt::LeftButton ? Gesture::Draw : Gesture::Erase);
}

void CanvasScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    mousePressEvent(event);
}

void CanvasScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    if (!event->buttons().testFlag(m_strokeButton))
        endStroke(); // The release went elsewhere, to a dialog perhaps.
    if (m_strokeButton != Qt::NoButton)
        m_input->dragged(event->scenePos());
    if (m_input)
        m_input->hovered(event->scenePos());
    emit hoveredCellChanged(m_painter ? m_painter->nameOfCellAt(event->scenePos()) : QString());
}

void CanvasScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() != m_strokeButton)
        return;
    m_input->dragged(event->scenePos());
    endStroke();
}

void CanvasScene::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_input && m_input->keyPressed(*event));
}

void CanvasScene::endStroke()
{
    if (std::exchange(m_strokeButton, Qt::NoButton) != Qt::NoButton)
        m_input->released();
}

} // namespace gridwright
