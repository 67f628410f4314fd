#pragma once

#include "editor/studio/ensemble.h"

#include <QFrame>

class QCheckBox;
class QGridLayout;
class QLabel;

namespace gridwright {

// Below the canvas: what the last step did and what is on the agenda, or a table of the runs being compared.
class NarrationBar : public QFrame {
    Q_OBJECT

public:
    NarrationBar();

    bool skipsBacktracking() const;

    // While nothing runs.
    void showHint(const QString& hint);

    // `topology` is that of the maze being solved, if one is.
    void showRuns(const Ensemble& ensemble, const Topology& topology);

signals:
    void skippingChanged(bool skips);

private:
    void showTable(const std::vector<QStringList>& rows, const Ensemble& ensemble);

    QWidget* m_story;
    QLabel* m_sentence;
    QLabel* m_agenda;
    QCheckBox* m_skip;
    QWidget* m_table;
    QGridLayout* m_cells;
};

} // namespace gridwright
