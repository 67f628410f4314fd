#include "editor/model_view/render_thread.h"

#include "core/base/error.h"
#include "editor/model_view/scene_renderer.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPointer>

namespace gridwright {

RenderThread& RenderThread::instance()
{
    static RenderThread* const thread = [] {
        qAddPostRoutine([] { delete thread; }); // Its context must go while there is still a display.
        return new RenderThread;
    }();
    return *thread;
}

// Loading the driver is the slow part, so the context comes first, on the thread. Only the GUI thread may
// make a surface.
RenderThread::RenderThread()
{
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(&m_worker, [this] {
        QMetaObject::invokeMethod(this, [this, format = makeContext()] { makeSurface(format); });
    });
}

RenderThread::~RenderThread()
{
    QMetaObject::invokeMethod(&m_worker, [this] {
        m_renderer.reset();
        m_context.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void RenderThread::draw(FrameRequest request, QObject* receiver,
                        const std::function<void(const Result&)>& onDone)
{
    const auto work = [this, request = std::move(request), receiver = QPointer(receiver), onDone] {
        QMetaObject::invokeMethod(this, [receiver, onDone, result = drawNow(request)] {
            if (receiver)
                onDone(result);
        });
    };
    if (m_isReady)
        QMetaObject::invokeMethod(&m_worker, work);
    else
        m_waiting.emplace_back(work);
}

void RenderThread::makeSurface(const std::optional<QSurfaceFormat>& format)
{
    if (format) {
        m_surface = std::make_unique<QOffscreenSurface>();
        m_surface->setFormat(*format);
        m_surface->create();
    }
    m_isReady = true;
    for (const auto& work : std::exchange(m_waiting, {}))
        QMetaObject::invokeMethod(&m_worker, work);
}

std::optional<QSurfaceFormat> RenderThread::makeContext()
{
    const bool isEmbedded = QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGLES;
    const std::pair version(3, isEmbedded ? 0 : 3);
    QSurfaceFormat format;
    format.setVersion(version.first, version.second);
    format.setProfile(QSurfaceFormat::CoreProfile);
    m_context = std::make_unique<QOpenGLContext>();
    m_context->setFormat(format);
    if (!m_context->create() || m_context->format().version() < version)
        return std::nullopt;
    return m_context->format();
}

RenderThread::Result RenderThread::drawNow(const FrameRequest& request)
{
    if (!m_surface || !m_context->makeCurrent(m_surface.get()))
        return {.failure =
                    phrase("ModelView", "The 3D view needs OpenGL 3.3, which this computer does not offer. "
                                        "Everything else works, and you can still export the model.")};
    try {
        QElapsedTimer clock;
        clock.start();
        if (!m_renderer)
            m_renderer = std::make_unique<SceneRenderer>();
        QImage image = m_renderer->draw(request);
        return {std::move(image), static_cast<double>(clock.nsecsElapsed()) / 1e9};
    } catch (const Error& error) {
        return {.failure = error.message()};
    } catch (const std::bad_alloc&) {
        return {.failure = outOfMemory()};
    }
}

} // namespace gridwright
