#include "editor/model_view/model_view.h"

#include "editor/render/theme.h"
#include "editor/widgets/controls.h"

#include <QPainter>
#include <QWheelEvent>

namespace gridwright {

ModelView::ModelView() : m_message(makeHint())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::PreventContextMenu);
    m_message->setObjectName("viewMessage");
    m_message->setAlignment(Qt::AlignCenter);
    makePanelLayout(this)->addWidget(m_message);
    showMessage(TR("Building the model…"));

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this] { requestFrame(m_isFastRenderer); });
    m_stillness.setSingleShot(true);
    m_stillness.setInterval(std::chrono::milliseconds(250));
    connect(&m_stillness, &QTimer::timeout, this, [this] { requestFrame(true); });
}

ModelScene& ModelView::editScene()
{
    m_isStale = true;
    m_stillness.stop();
    m_soon.start();
    return m_scene;
}

void ModelView::showMessage(const LiveText& text)
{
    m_scene.models.clear();
    m_picture = {};
    setLiveText(m_message, text);
    m_message->show();
    update();
}

void ModelView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        editScene();
    QWidget::changeEvent(event);
}

void ModelView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF place = QRectF(QPointF(), m_picture.deviceIndependentSize());
    if (place.size().toSize() != size())
        painter.fillRect(rect(), themeFor(palette()).backdrop);
    painter.drawImage((QRectF(rect()).center() - place.center()).toPoint(), m_picture);
}

void ModelView::resizeEvent(QResizeEvent* /*event*/)
{
    editScene();
}

void ModelView::showEvent(QShowEvent* /*event*/)
{
    RenderThread::instance(); // So that the driver loads while the model is built.
    editScene();
}

void ModelView::wheelEvent(QWheelEvent* event)
{
    zoomBy(event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
}

void ModelView::requestFrame(bool isAntialiased)
{
    if (m_isDrawing || m_scene.models.empty() || !isVisible() || size().isEmpty())
        return;
    m_isDrawing = true;
    m_isStale = false;
    RenderThread::instance().draw(
        {m_scene, size() * devicePixelRatio(), themeFor(palette()).backdrop, isAntialiased}, this,
        [this, isAntialiased](const RenderThread::Result& result) { receive(result, isAntialiased); });
}

void ModelView::receive(const RenderThread::Result& result, bool isAntialiased)
{
    m_isDrawing = false;
    if (m_scene.models.empty())
        return;
    if (result.image.isNull()) {
        showMessage(result.failure);
        emit drawingFailed();
        return;
    }
    // The gap between the two keeps it from changing its mind at every frame.
    m_isFastRenderer = result.seconds < (isAntialiased ? 0.014 : 0.003);
    m_picture = result.image;
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_message->hide();
    update();
    emit frameShown();
    if (m_isStale)
        requestFrame(m_isFastRenderer);
    else if (!isAntialiased)
        m_stillness.start();
}

} // namespace gridwright
