#pragma once

#include "core/jobs/playback.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

#include <limits>

namespace gridwright {

// Moves a playback's playhead: by steps, by leaps, or at a speed in either direction. It spends a few
// milliseconds a frame at most, so a long leap takes several frames.
class PlaybackControl : public QObject {
    Q_OBJECT

public:
    enum class Motion : std::int8_t { Backward = -1, Paused = 0, Forward = 1 };

    // In steps a second.
    static constexpr int instant = std::numeric_limits<int>::max();
    static constexpr std::array speeds{1,   2,     5,      10,      20,        60,     200,
                                       600, 2'000, 10'000, 100'000, 1'000'000, instant};

    explicit PlaybackControl(int speed);

    Playback* playback() const { return m_playback; }
    void setPlayback(Playback* playback);

    Motion motion() const { return m_motion; }
    int speed() const { return m_speed; }
    void setSpeed(int speed);

    // Takes the nearest speed at or above this, unless the user has chosen one.
    void suggestSpeed(int speed);

    // A playhead that is about to leave an end can be called back, so it counts as having left.
    bool canGoBack() const;
    bool canGoForward() const;

    // From the end, it starts again.
    void play();
    void playBackward();
    void pause();
    void stepForward() { step(1); }
    void stepBack() { step(-1); }
    void toStart() { seek(0); }
    void toEnd();
    void seek(StepCount position);

signals:
    void changed();

    // There is nothing to move through yet. A receiver may set a playback, and the request then goes ahead.
    void playbackNeeded();

private:
    static constexpr StepCount endless = std::numeric_limits<StepCount>::max();

    bool obtainPlayback();
    void start(Motion motion);
    void step(int steps);
    void advanceTarget();
    void tick();

    QPointer<Playback> m_playback;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    Motion m_motion = Motion::Paused;
    StepCount m_target = 0;
    double m_stepsOwed = 0;
    int m_speed;
    bool m_isSpeedChosen = false;
};

} // namespace gridwright
