#pragma once

#include "editor/watch/maze/run_group.h"

#include <QWidget>

class QGridLayout;

namespace gridwright {

// A row for each of the runs being compared, which counts as it goes. At the end the best figures are bold.
class ComparisonTable : public QWidget {
    Q_OBJECT

public:
    ComparisonTable();

    void showRuns(const RunGroup& group);

private:
    QGridLayout* m_cells;
};

} // namespace gridwright
