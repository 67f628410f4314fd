#pragma once

#include "editor/canvas/canvas_scene.h"

#include <QGraphicsView>

class QLabel;

namespace gridwright {

// Zooms and pans over the scene. It keeps the board fitted until the user does either.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(CanvasScene& scene);

    double pixelsToCell() const { return transform().m11(); }
    void fit();
    // Room that fit() leaves round the board, in cells.
    void setMargin(int cells) { m_margin = cells; }
    void ignoreMargin(bool isIgnored) { m_ignoresMargin = isIgnored; }
    // The part of the scene that is in sight. Empty while the board is fitted.
    std::optional<QRectF> shownArea() const;
    void showArea(const QRectF& area);
    void zoomIn() { zoomBy(1, QRectF(viewport()->rect()).center()); }
    void zoomOut() { zoomBy(-1, QRectF(viewport()->rect()).center()); }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    int rulerRoom() const;
    double fittingScale() const;
    double allowed(double scale) const;
    double snapped(double scale) const;
    void zoomBy(int notches, QPointF anchor);
    void setScale(double scale);
    void scrollBy(QPoint pixels);
    void placeBanner();
    void followBoardSize();
    void setHeld(bool isHeld);
    void follow(const QRectF& area);

    CanvasScene& m_scene;
    QLabel* m_banner;
    std::optional<QPoint> m_panFrom;
    int m_wheelAngle = 0;
    int m_margin = 0;
    bool m_ignoresMargin = false;
    bool m_isHeld = false;
    Point m_shift; // Of the board's squares, since the view last followed them.
    bool m_isFitted = true;
    std::optional<QRectF> m_keptArea;       // The one given to showArea(), until the user moves the view.
    std::optional<double> m_followingScale; // The closest that it goes while it follows something.
};

} // namespace gridwright
