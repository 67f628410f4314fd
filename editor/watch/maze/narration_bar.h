#pragma once

#include "editor/watch/maze/run_group.h"
#include "editor/widgets/live_text.h"

#include <QFrame>

class QCheckBox;
class QGridLayout;
class QLabel;

namespace gridwright {

// Below the canvas: what the last step did and what is in the worklist, or a table of the runs being
// compared.
class NarrationBar : public QFrame {
    Q_OBJECT

public:
    NarrationBar();

    bool skipsBacktracking() const;

    // While nothing runs.
    void showHint(const LiveText& hint);

    // `topology` is that of the maze being solved, if one is.
    void showRuns(const RunGroup& group, const Topology& topology);

signals:
    void skippingChanged(bool skips);

private:
    void showTable(const std::vector<QStringList>& rows, const RunGroup& group);

    QWidget* m_story;
    QLabel* m_sentence;
    QLabel* m_worklist;
    QCheckBox* m_skip;
    QWidget* m_table;
    QGridLayout* m_cells;
};

} // namespace gridwright
