#pragma once

#include "editor/workbench/solvability_check.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace gridwright {

class VerdictCard;

// The button that tests a level, then its progress, then its answer.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(SolvabilityCheck& check);

private:
    QFormLayout* makeSettings();
    void showSettings();
    void showState();
    void showProgress();

    SolvabilityCheck& m_check;
    QComboBox* m_objective;
    QSpinBox* m_timeLimit;
    QPushButton* m_test;
    QPushButton* m_cancel;
    QProgressBar* m_bar;
    QLabel* m_effort;
    QLabel* m_advice;
    VerdictCard* m_card;
};

} // namespace gridwright
