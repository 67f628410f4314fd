#include "editor/canvas/playback_control.h"

#include <algorithm>
#include <cmath>

namespace gridwright {

using namespace std::chrono_literals;

PlaybackControl::PlaybackControl(int speed) : m_speed(speed)
{
    m_frames.setInterval(16ms);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &PlaybackControl::tick);
}

void PlaybackControl::setPlayback(Playback* playback)
{
    if (m_playback)
        m_playback->disconnect(this);
    m_playback = playback;
    m_motion = Motion::Paused;
    m_target = playback ? playback->position() : 0;
    m_frames.stop();
    if (playback) {
        connect(playback, &Playback::interrupted, this, [this](StepCount position) {
            m_motion = Motion::Paused;
            m_target = position;
        });
        connect(playback, &Playback::changed, this, [this] {
            // A rerun can move the playhead by itself.
            if (m_playback->position() != m_target && !m_frames.isActive())
                m_frames.start();
            emit changed();
        });
    }
    emit changed();
}

void PlaybackControl::setSpeed(int speed)
{
    if (m_motion != Motion::Paused)
        m_target = m_playback->position();
    m_speed = speed;
    m_isSpeedChosen = true;
    emit changed();
}

void PlaybackControl::suggestSpeed(int speed)
{
    const int nearest = *std::ranges::lower_bound(speeds, speed);
    if (!m_isSpeedChosen && std::exchange(m_speed, nearest) != nearest)
        emit changed();
}

bool PlaybackControl::canGoBack() const
{
    return m_playback && (m_playback->position() > 0 || m_target > 0 || m_motion == Motion::Forward);
}

bool PlaybackControl::canGoForward() const
{
    return !m_playback || !m_playback->isAtEnd() || m_target < m_playback->position() ||
           m_motion == Motion::Backward;
}

void PlaybackControl::play()
{
    if (!obtainPlayback())
        return;
    m_target = m_playback->isAtEnd() ? 0 : m_playback->position();
    start(Motion::Forward);
}

void PlaybackControl::playBackward()
{
    if (!m_playback)
        return;
    m_target = m_playback->position();
    start(Motion::Backward);
}

void PlaybackControl::pause()
{
    if (m_playback)
        seek(m_playback->position());
}

void PlaybackControl::toEnd()
{
    if (obtainPlayback())
        seek(endless);
}

void PlaybackControl::seek(StepCount position)
{
    if (!m_playback)
        return;
    m_motion = Motion::Paused;
    m_target = std::max<StepCount>(0, position);
    m_frames.start();
    tick();
}

bool PlaybackControl::obtainPlayback()
{
    if (!m_playback)
        emit playbackNeeded();
    return m_playback != nullptr;
}

void PlaybackControl::start(Motion motion)
{
    m_motion = motion;
    m_stepsOwed = 0;
    m_sinceFrame.start();
    m_frames.start();
    tick();
}

void PlaybackControl::step(int steps)
{
    if (steps > 0 ? !obtainPlayback() : !m_playback)
        return;
    // Quick presses add up, even while the worker has yet to deliver.
    const bool isFromTarget = m_motion == Motion::Paused && m_target != endless;
    seek(m_playback->landingFor((isFromTarget ? m_target : m_playback->position()) + steps, steps));
}

void PlaybackControl::advanceTarget()
{
    if (m_speed == instant) {
        m_target = m_motion == Motion::Forward ? endless : 0;
        return;
    }
    m_stepsOwed += static_cast<double>(m_sinceFrame.restart()) * m_speed / 1000;
    double steps = 0;
    m_stepsOwed = std::modf(m_stepsOwed, &steps);
    if (steps == 0)
        return;
    const auto direction = static_cast<int>(m_motion);
    m_target = std::clamp<StepCount>(
        m_playback->landingFor(m_target + static_cast<StepCount>(steps) * direction, direction), 0,
        m_playback->length());
}

void PlaybackControl::tick()
{
    if (m_playback && m_motion != Motion::Paused)
        advanceTarget();
    if (m_playback)
        m_playback->seek(m_target, QDeadlineTimer(6ms, Qt::PreciseTimer));
    if (!m_playback) { // Whoever heard of the move may have dropped it.
        m_frames.stop();
        return;
    }

    const StepCount position = m_playback->position();
    if (m_playback->isAtEnd())
        m_target = std::min(m_target, position);
    const bool isAtLimit = m_motion == Motion::Forward ? m_playback->isAtEnd() : position == 0;
    if (position == m_target && (isAtLimit || m_motion == Motion::Paused)) {
        m_motion = Motion::Paused;
        m_frames.stop();
    }
    emit changed();
}

} // namespace gridwright
