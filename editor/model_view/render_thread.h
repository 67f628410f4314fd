#pragma once

#include "editor/model_view/model_scene.h"

#include <QImage>
#include <QSurfaceFormat>
#include <QThread>

class QOffscreenSurface;
class QOpenGLContext;

namespace gridwright {

class SceneRenderer;

// The one thread that uses OpenGL. It draws off the screen, and hands back images. So the window never waits
// for a driver or a slow frame, stays a plain window, and works where there is no OpenGL at all.
class RenderThread : public QObject {
    Q_OBJECT

public:
    struct Result {
        QImage image = {};
        double seconds = 0;
        Message failure = {}; // Why there is no image.
    };

    // The first call starts it, and looks for a context.
    static RenderThread& instance();
    ~RenderThread() override;

    // Calls back on the GUI thread, unless `receiver` has gone by then.
    void draw(FrameRequest request, QObject* receiver, const std::function<void(const Result&)>& onDone);

private:
    RenderThread();

    void makeSurface(const std::optional<QSurfaceFormat>& format);
    // These two run on the thread.
    std::optional<QSurfaceFormat> makeContext();
    Result drawNow(const FrameRequest& request);

    QThread m_thread;
    QObject m_worker; // It lives on the thread.
    bool m_isReady = false;
    std::vector<std::function<void()>> m_waiting;

    std::unique_ptr<QOffscreenSurface> m_surface; // Null without a context.
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<SceneRenderer> m_renderer;
};

} // namespace gridwright
