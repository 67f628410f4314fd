#include "editor/canvas/mode.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/playback_control.h"

namespace gridwright {

Mode::Mode(CanvasScene& scene) : m_scene(scene)
{
    onLanguageChange(this, [this] {
        if (m_isActive)
            followLanguage();
    });
}

void Mode::enter()
{
    m_isActive = true;
    m_scene.setInput(this);
    refresh();
}

void Mode::leave()
{
    if (PlaybackControl* moving = playbackControl())
        moving->pause();
    m_isActive = false;
    m_scene.setInput(nullptr);
    m_scene.showBoard(nullptr);
    m_scene.editOverlay() = {};
    m_scene.setBanner({});
}

CanvasView& Mode::view() const
{
    return dynamic_cast<CanvasView&>(*m_scene.views().constFirst());
}

void Mode::takeKeyboard() const
{
    view().setFocus();
}

void Mode::refresh()
{
    if (!m_isActive)
        return;
    present();
    emit statusChanged();
}

} // namespace gridwright
