#pragma once

#include "editor/import_dialog/reading_overlay.h"

#include <QWidget>

namespace gridwright {

// A source with its grid and its reading drawn over it. The wheel zooms, and dragging pans or moves a corner.
class SourceView : public QWidget {
    Q_OBJECT

public:
    explicit SourceView(bool hasMovableCorners);

    void show(ReadingOverlay overlay);
    // In the widget.
    QPointF placeOf(Point cell) const;
    QPointF placeOfCorner(int corner) const;

signals:
    void cellChosen(gridwright::Point cell);
    void cornersMoved(const QPolygonF& corners);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform sourceToWidget() const;
    QTransform gridToWidget() const;
    double cellSide() const;
    std::optional<Point> cellAt(QPointF place) const;
    std::optional<int> cornerAt(QPointF place) const;
    void moveCorner(int corner, QPointF place);
    void holdNextCorner();
    void moveByKey(Direction way, bool isFar);
    void bringIntoView(QPointF place);
    void zoomBy(double factor, QPointF fixed);
    void paintGridLines(QPainter& painter) const;
    void paintPieces(QPainter& painter) const;

    ReadingOverlay m_overlay;
    bool m_hasMovableCorners;
    double m_zoom = 1; // 1 fits the source.
    QPointF m_pan;
    std::optional<Point> m_cursor;
    std::optional<int> m_draggedCorner;
    std::optional<int> m_heldCorner;      // The arrow keys move it.
    std::optional<QPointF> m_lastPointer; // While a button is down.
    bool m_hasDragged = false;
};

} // namespace gridwright
