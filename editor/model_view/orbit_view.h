#pragma once

#include "editor/model_view/model_view.h"

namespace gridwright {

// A view whose camera the user moves. It keeps the model fitted until the user zooms or pans.
class OrbitView : public ModelView {
    Q_OBJECT

public:
    OrbitView();

    // Call it when the scene's bounds or floors have changed.
    void followBounds();

    void zoomBy(double notches) override;
    void fit() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void moveCamera(QPointF pixels, bool isPan);

    QPointF m_dragFrom;
    bool m_isFitted = true;
};

} // namespace gridwright
