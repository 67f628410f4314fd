#pragma once

#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace gridwright {

class VerdictCard;

// The verdict, and the button that tests a level thoroughly.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    // A brief one shows the test's settings only where the quick one has left a doubt.
    enum class Detail : std::uint8_t { Brief, Full };

    VerdictPanel(SolvabilityCheck& check, Detail detail);

private:
    QFormLayout* makeSettings();
    void showSettings();
    void showState();
    void showProgress();
    void showShorter();

    SolvabilityCheck& m_check;
    Detail m_detail;
    QWidget* m_settings;
    QComboBox* m_objective;
    QSpinBox* m_timeLimit;
    QPushButton* m_test;
    QPushButton* m_cancel;
    QPushButton* m_shorter;
    QProgressBar* m_bar;
    QLabel* m_effort;
    QLabel* m_advice;
    VerdictCard* m_card;
};

} // namespace gridwright
