#include "editor/canvas/canvas_scene.h"

#include "editor/canvas/board_item.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>

namespace gridwright {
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
    m_hasPointer = false;
    setGhost(std::nullopt);
    emit hoveredCellChanged({});
}

Overlay& CanvasScene::editOverlay()
{
    update();
    return m_overlay;
}

void CanvasScene::setGhost(const std::optional<Ghost>& ghost)
{
    editOverlay().ghosts = ghost ? std::vector{*ghost} : std::vector<Ghost>();
}

void CanvasScene::setBlamed(std::vector<Point> cells)
{
    if (!cells.empty() && cells != m_overlay.blamed)
        m_overlay.ghosts.clear(); // One may well lie on the square at fault.
    editOverlay().blamed = std::move(cells);
}

void CanvasScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, themeFor(palette()).backdrop);
}

void CanvasScene::drawForeground(QPainter* painter, const QRectF& exposed)
{
    if (m_painter)
        m_overlay.paint(*painter, exposed, *m_painter, themeFor(palette()));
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
    if (m_isViewArranging && m_strokeButton != Qt::NoButton)
        return;
    m_hasPointer = true;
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

void CanvasScene::keyReleaseEvent(QKeyEvent* event)
{
    if (m_input)
        m_input->keyReleased(*event);
}

void CanvasScene::focusOutEvent(QFocusEvent* event)
{
    if (m_input)
        m_input->keyboardLost();
    QGraphicsScene::focusOutEvent(event);
}

void CanvasScene::endStroke()
{
    if (std::exchange(m_strokeButton, Qt::NoButton) != Qt::NoButton)
        m_input->released();
}

} // namespace gridwright
