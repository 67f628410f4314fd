#pragma once

#include "core/designer/fixes.h"
#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright {

class PreviewList;

// Finds single edits that make an unsolvable level solvable. Pointing at one previews it, and a click applies
// it.
class FixList : public QWidget {
    Q_OBJECT

public:
    FixList(SokobanDocument& document, SolvabilityCheck& check);

    void start();
    // Null for none.
    const Fix* previewed() const;
    bool hasFixes() const { return !m_fixes.empty(); }

signals:
    void previewChanged();

private:
    struct Report {
        std::optional<double> timeUsed;
        std::vector<std::pair<std::size_t, Fix>> fixes; // Each with its row.
    };

    void reset();
    void showFix(int row, const Fix& fix);
    void finish(const Message& wordsForNone);
    void showState();
    void apply(int row);

    SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    Job<Nothing, Report> m_job;
    std::vector<Fix> m_fixes;
    QPushButton* m_start;
    QPushButton* m_stop;
    QProgressBar* m_bar;
    PreviewList* m_list;
    QLabel* m_advice;
};

} // namespace gridwright
