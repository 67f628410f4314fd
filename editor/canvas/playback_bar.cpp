#include "editor/canvas/playback_bar.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QComboBox>
#include <QSlider>

namespace gridwright {
namespace {

// A slider counts in ints, and a run may be longer.
StepCount stepsToNotch(StepCount length)
{
    return length / 1'000'000'000 + 1;
}

} // namespace

PlaybackBar::PlaybackBar(PlaybackControl& playbackControl)
    : m_control(playbackControl),
      m_scrub(new QSlider(Qt::Horizontal)),
      m_position(new QLabel),
      m_speed(new QComboBox)
{
    setObjectName("transportBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 10, 4);
    row->setSpacing(2);
    addButtons(*row);

    m_scrub->setObjectName("scrub");
    setLiveName(m_scrub, TR("Step"));
    setLiveToolTip(m_scrub, TR("Drag to any step"));
    m_scrub->setFocusPolicy(Qt::NoFocus);
    connect(m_scrub, &QSlider::actionTriggered, this, [this] {
        m_control.seek(m_scrub->sliderPosition() * stepsToNotch(m_control.playback()->length()));
    });
    m_position->setObjectName("position");
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addSpacing(8);
    row->addWidget(m_scrub, 1);
    row->addSpacing(8);
    row->addWidget(m_position);
    row->addSpacing(10);
    addSpeedChoice(*row);

    connect(&playbackControl, &PlaybackControl::changed, this, &PlaybackBar::refresh);
    refresh();
}

void PlaybackBar::addButtons(QHBoxLayout& row)
{
    const auto add = [&](const char* name, const Message& text, const Message& help, const QKeySequence& key,
                         auto slot) {
        QAction* action = makeAction(this, name, text, help, icon(name), {key});
        connect(action, &QAction::triggered, &m_control, slot);
        row.addWidget(makeToolButton(action));
        addAction(action);
        return action;
    };
    const auto playOrPause = [this] {
        if (m_control.motion() == PlaybackControl::Motion::Paused)
            m_control.play();
        else
            m_control.pause();
    };
    m_backwardActions = {
        add("to-start", TR("To Start"), TR("Go to the start"), Qt::Key_Home, &PlaybackControl::toStart),
        add("step-back", TR("Step Back"), TR("Go one step back"), Qt::Key_Left, &PlaybackControl::stepBack),
        add("play-back", TR("Play Backwards"), TR("Play backwards"), Qt::SHIFT | Qt::Key_Space,
            &PlaybackControl::playBackward)};
    m_play = add("play", TR("Play"), TR("Play or pause"), Qt::Key_Space, playOrPause);
    m_play->setAutoRepeat(false);
    m_forwardActions = {
        add("step-forward", TR("Step Forward"), TR("Go one step forward"), Qt::Key_Right,
            &PlaybackControl::stepForward),
        add("to-end", TR("To End"), TR("Go to the end"), Qt::Key_End, &PlaybackControl::toEnd)};
}

void PlaybackBar::addSpeedChoice(QHBoxLayout& row)
{
    m_speed->setObjectName("speed");
    setLiveName(m_speed, TR("Speed"));
    setLiveToolTip(m_speed, TR("Steps a second"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setMaxVisibleItems(PlaybackControl::speeds.size());
    for (const int speed : PlaybackControl::speeds)
        addLiveItem(
            m_speed,
            [speed] { return speed == PlaybackControl::instant ? tr("Instant") : tr("%L1/s").arg(speed); },
            speed);
    connect(m_speed, &QComboBox::activated, this,
            [this] { m_control.setSpeed(m_speed->currentData().toInt()); });
    row.addWidget(m_speed);

    const auto addShift = [&](QAction* action, int shift) {
        addAction(action);
        connect(action, &QAction::triggered, this, [this, shift] {
            m_control.setSpeed(PlaybackControl::speeds[std::clamp(m_speed->currentIndex() + shift, 0,
                                                                  m_speed->count() - 1)]);
        });
    };
    // On many keyboards the brackets need AltGr.
    addShift(makeAction(this, "faster", TR("Faster"), TR("Play faster"), {},
                        {Qt::Key_Period, Qt::Key_BracketRight}),
             1);
    addShift(makeAction(this, "slower", TR("Slower"), TR("Play more slowly"), {},
                        {Qt::Key_Comma, Qt::Key_BracketLeft}),
             -1);
}

void PlaybackBar::refresh()
{
    const Playback* playback = m_control.playback();
    const StepCount position = playback ? playback->position() : 0;
    const StepCount length = playback ? playback->length() : 0;
    for (QAction* action : std::as_const(m_backwardActions))
        action->setEnabled(m_control.canGoBack());
    for (QAction* action : std::as_const(m_forwardActions))
        action->setEnabled(m_control.canGoForward());
    if (const bool isMoving = m_control.motion() != PlaybackControl::Motion::Paused;
        isMoving != m_showsPause) {
        m_showsPause = isMoving;
        setLiveText(m_play, isMoving ? TR("Pause") : TR("Play"));
        setLive(m_play, "iconText", [play = m_play] { return play->text(); });
        m_play->setIcon(icon(isMoving ? "pause" : "play"));
    }

    m_scrub->setEnabled(playback != nullptr);
    if (!m_scrub->isSliderDown()) {
        m_scrub->setRange(0, static_cast<int>(length / stepsToNotch(length)));
        m_scrub->setValue(static_cast<int>(position / stepsToNotch(length)));
    }

    //: A step, and the number of steps so far in a run that is still growing.
    const QString pattern = playback && !playback->isLengthFinal() ? tr("%L1 / %L2+") : tr("%L1 / %L2");
    m_position->setText(pattern.arg(position).arg(length));
    // Room for the longest text, so that the slider does not shift as the count grows.
    m_position->setMinimumWidth(m_position->fontMetrics().horizontalAdvance(pattern.arg(length).arg(length)) +
                                4);
    m_speed->setCurrentIndex(m_speed->findData(m_control.speed()));
}

} // namespace gridwright
