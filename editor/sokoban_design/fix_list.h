#pragma once

#include "core/designer/fixes.h"
#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace gridwright {

// Finds single edits that make an unsolvable level solvable. Pointing at one previews it, and a click applies
// it.
class FixList : public QWidget {
    Q_OBJECT

public:
    FixList(SokobanDocument& document, SolvabilityCheck& check);

    void start();
    // Null for none.
    const Fix* previewed() const { return m_previewed < 0 ? nullptr : &m_fixes[m_previewed]; }

    bool eventFilter(QObject* watched, QEvent* event) override;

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
    void preview(int row);
    void apply(int row);

    SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    Job<Nothing, Report> m_job;
    std::vector<Fix> m_fixes;
    int m_previewed = -1;
    QPushButton* m_start;
    QPushButton* m_stop;
    QProgressBar* m_bar;
    QListWidget* m_list;
    QLabel* m_advice;
};

} // namespace gridwright
