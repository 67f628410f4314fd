#pragma once

#include "editor/model_view/render_thread.h"
#include "editor/widgets/live_text.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace gridwright {

// Shows a ModelScene, or says why it cannot. It has one frame under way at a time, and none while it is
// hidden.
class ModelView : public QWidget {
    Q_OBJECT

public:
    ModelView();

    const ModelScene& scene() const { return m_scene; }
    // Draws it again, once control is back in the event loop.
    ModelScene& editScene();

    // In the place of the picture, until a scene is drawn again.
    void showMessage(const LiveText& text);

    // The latest frame. Null until there is one, and while a message shows.
    const QImage& picture() const { return m_picture; }

    // Whether a frame is under way or still to come.
    bool isBusy() const { return m_isDrawing || m_soon.isActive() || m_stillness.isActive(); }

    virtual void zoomBy(double notches) = 0;
    virtual void fit() = 0;

signals:
    void frameShown();
    // There is no OpenGL, or it has failed.
    void drawingFailed();

protected:
    float aspect() const { return static_cast<float>(width()) / static_cast<float>(std::max(1, height())); }

    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void requestFrame(bool isAntialiased);
    void receive(const RenderThread::Result& result, bool isAntialiased);

    ModelScene m_scene;
    QImage m_picture;
    QLabel* m_message;
    QTimer m_soon;
    QTimer m_stillness; // A picture that has not moved for a moment is drawn again with antialiasing.
    bool m_isStale = false;
    bool m_isDrawing = false;
    bool m_isFastRenderer = false; // It can antialias while things move.
};

} // namespace gridwright
