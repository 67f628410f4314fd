#pragma once

#include "editor/canvas/playback_control.h"

#include <QFrame>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QSlider;

namespace gridwright {

// The buttons, the slider and the speed that work a PlaybackControl. Its actions() are for a menu.
class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    explicit PlaybackBar(PlaybackControl& playbackControl);

private:
    void addButtons(QHBoxLayout& row);
    void addSpeedChoice(QHBoxLayout& row);
    void refresh();

    PlaybackControl& m_control;
    QList<QAction*> m_backwardActions;
    QList<QAction*> m_forwardActions;
    QAction* m_play = nullptr;
    QSlider* m_scrub;
    QLabel* m_position;
    QComboBox* m_speed;
    bool m_showsPause = false;
};

} // namespace gridwright
