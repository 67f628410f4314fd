#pragma once

#include "editor/watch/sokoban/solution_optimiser.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright {

// The level's best stored solutions, and the optimiser's buttons.
class SolutionsPanel : public QWidget {
    Q_OBJECT

public:
    SolutionsPanel(const SokobanDocument& document, SolutionOptimiser& optimiser);

signals:
    void chosen(const gridwright::Solution& solution);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        Objective objective;
        QPushButton* best;
        QPushButton* optimise;
    };

    void refresh();

    const SokobanDocument& m_document;
    const SolutionOptimiser& m_optimiser;
    std::vector<Row> m_rows;
    QProgressBar* m_bar;
    QPushButton* m_stop;
    QLabel* m_report;
};

} // namespace gridwright
