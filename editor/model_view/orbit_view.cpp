#include "editor/model_view/orbit_view.h"

#include "editor/canvas/canvas_input.h"

#include <QMouseEvent>

namespace gridwright {

OrbitView::OrbitView()
{
    setLiveName(this, TR("3D view"));
    setCursor(Qt::OpenHandCursor);
    editScene().camera = {.yaw = -14, .pitch = 56};
}

void OrbitView::followBounds()
{
    ModelScene& shown = editScene();
    Bounds floors = shown.bounds;
    floors.least.setY(static_cast<float>(shown.lowestFloor));
    floors.most.setY(static_cast<float>(shown.highestFloor) + shown.wallHeight);
    if (m_isFitted)
        shown.camera = shown.camera.fittedTo(floors, aspect());
    else
        shown.camera.target.setY(static_cast<float>(shown.highestFloor));
}

void OrbitView::zoomBy(double notches)
{
    m_isFitted = false;
    ModelScene& shown = editScene();
    shown.camera.distance = std::clamp(shown.camera.distance * static_cast<float>(std::pow(0.8, notches)),
                                       1.5F, 10 * shown.bounds.radius() + 10);
}

void OrbitView::fit()
{
    m_isFitted = true;
    followBounds();
}

void OrbitView::keyPressEvent(QKeyEvent* event)
{
    constexpr int pixelsAPress = 25;
    if (const auto direction = directionOfKey(*event))
        moveCamera(QPointF(offset(*direction).x, offset(*direction).y) * -pixelsAPress,
                   event->modifiers().testFlag(Qt::ShiftModifier));
    else
        ModelView::keyPressEvent(event);
}

void OrbitView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    fit();
}

void OrbitView::mouseMoveEvent(QMouseEvent* event)
{
    moveCamera(event->position() - std::exchange(m_dragFrom, event->position()),
               event->buttons() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier));
}

void OrbitView::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
}

void OrbitView::resizeEvent(QResizeEvent* event)
{
    followBounds();
    ModelView::resizeEvent(event);
}

void OrbitView::moveCamera(QPointF pixels, bool isPan)
{
    constexpr double degreesAPixel = 0.3;
    Camera& camera = editScene().camera;
    if (isPan) {
        m_isFitted = false;
        camera.pan(QPointF(-pixels.x(), pixels.y()) / height());
    } else {
        camera.yaw -= static_cast<float>(pixels.x() * degreesAPixel);
        camera.pitch = std::clamp(camera.pitch + static_cast<float>(pixels.y() * degreesAPixel), 4.0F, 90.0F);
    }
}

} // namespace gridwright
