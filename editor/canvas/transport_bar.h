#pragma once

#include "editor/canvas/transport.h"

#include <QFrame>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QSlider;

namespace gridwright {

// The transport's controls. Its actions() are for a menu.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    explicit TransportBar(Transport& transport);

private:
    void addButtons(QHBoxLayout& row);
    void addSpeedChoice(QHBoxLayout& row);
    void refresh();

    Transport& m_transport;
    QList<QAction*> m_backwardActions;
    QList<QAction*> m_forwardActions;
    QAction* m_play = nullptr;
    QSlider* m_scrub;
    QLabel* m_position;
    QComboBox* m_speed;
    bool m_showsPause = false;
};

} // namespace gridwright
