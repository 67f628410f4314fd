#pragma once

#include "core/base/point.h"
#include "editor/canvas/canvas_input.h"
#include "editor/canvas/overlay.h"

#include <QGraphicsScene>
#include <QScopedValueRollback>
#include <QtMath>

// Scene coordinates: one unit is one cell, so on a square board cell (x, y) is the square from (x, y) to
// (x + 1, y + 1), with y growing downwards. Whole coordinates are the corners where thin walls meet. The
// view's scale is therefore pixels to a cell. Geometry says where the cells of other mazes lie, in the same
// units.
namespace gridwright {

class BoardItem;

inline Point cellUnder(QPointF position)
{
    return {qFloor(position.x()), qFloor(position.y())};
}

inline QRectF sceneRectOf(Point cell)
{
    return {QPointF(cell.x, cell.y), QSizeF(1, 1)};
}

class CanvasScene : public QGraphicsScene {
    Q_OBJECT

public:
    CanvasScene();

    // The painter must stay alive while it is shown. Show it again when its board has changed all over.
    void showBoard(const BoardPainter* painter);
    void invalidateCells(const QRect& cells);
    Size boardSize() const;
    Size sizeInCells() const;

    // Ends any stroke.
    void setInput(CanvasInput* input);
    void pointerLeft();
    bool hasPointer() const { return m_hasPointer; }

    // Qt repeats the last mouse move whenever the view shifts, which may be in the midst of an edit. While
    // the result lives, the view is shifting of its own accord, and such a move is no part of a stroke.
    [[nodiscard]] QScopedValueRollback<bool> arrangeView()
    {
        return QScopedValueRollback(m_isViewArranging, true);
    }
    bool isViewArranging() const { return m_isViewArranging; }

    const Overlay& overlay() const { return m_overlay; }
    // Repaints it, once control is back in the event loop.
    Overlay& editOverlay();
    void setGhost(const std::optional<Ghost>& ghost);
    // The cells at fault.
    const std::vector<Point>& blamed() const { return m_overlay.blamed; }
    void setBlamed(std::vector<Point> cells);

    // A headline for the view to show over the board. Empty for none.
    void setBanner(const QString& text) { emit bannerChanged(text); }
    // While it is held, the view leaves each square where it is on the screen, even if the board grows.
    void setHeld(bool isHeld) { emit heldChanged(isHeld); }
    // For when growth at the left or the top has moved what was there.
    void shiftBoard(Point by) { emit boardShifted(by); }
    void drawAttentionTo(QPointF position) { emit attentionDrawnTo(position); }
    // Asks the view to keep this in sight, and close up if the board is large. A null rectangle ends that.
    void follow(const QRectF& area) { emit followed(area); }

signals:
    void boardResized();
    void viewResized(QSize size);
    void heldChanged(bool isHeld);
    void boardShifted(gridwright::Point by);
    void attentionDrawnTo(QPointF position);
    void followed(const QRectF& area);
    void bannerChanged(const QString& text);
    void hoveredCellChanged(const QString& name); // Empty for none.

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void helpEvent(QGraphicsSceneHelpEvent* /*event*/) override {} // It would hide a mode's own tooltip.

private:
    void endStroke();

    BoardItem* m_board;
    const BoardPainter* m_painter = nullptr;
    CanvasInput* m_input = nullptr;
    Qt::MouseButton m_strokeButton = Qt::NoButton;
    bool m_hasPointer = false;
    bool m_isViewArranging = false;
    Overlay m_overlay;
};

} // namespace gridwright
