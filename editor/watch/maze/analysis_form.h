#pragma once

#include "core/analysis/analysis.h"

#include <QButtonGroup>
#include <QWidget>

class QLabel;

namespace gridwright {

class ColourLegend;

// Chooses what to find out about the maze, and says what was found.
class AnalysisForm : public QWidget {
    Q_OBJECT

public:
    AnalysisForm();

    const Analysis& analysis() const { return analyses()[m_choices.checkedId()]; }

    // Null while it is being worked out.
    void showResult(const AnalysisResult* result);

signals:
    void chosen();

private:
    QButtonGroup m_choices;
    QLabel* m_finding;
    QLabel* m_help;
    ColourLegend* m_legend;
};

} // namespace gridwright
