#pragma once

#include "core/designer/shortcut.h"
#include "editor/canvas/annotation.h"
#include "editor/document/player_record.h"
#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright {

// Answers two of a designer's questions: why a level cannot be solved, and where the solver beats their own
// solution. Each has a position to show.
class WhyView : public QWidget {
    Q_OBJECT

public:
    WhyView(const SokobanDocument& document, const SolvabilityCheck& check, PlayerRecord& record);

    // Empty unless a position or the lost boxes are to be shown.
    std::optional<Annotation> annotation() const;

signals:
    void annotationChanged();

private:
    QPushButton* makeToggle(const char* name, const Message& text, const Message& help) const;
    // The best by pushes or by moves, if the solver beats it.
    std::optional<Solution> beatenSolution() const;
    void followCheck();
    void findClosest();
    void showState();

    const SokobanDocument& m_document;
    const SolvabilityCheck& m_check;
    PlayerRecord& m_record;
    Job<ClosestPosition> m_job;
    std::optional<ClosestPosition> m_closest;
    std::optional<Shortcut> m_shortcut;
    Message m_warning;
    QLabel* m_text;
    QPushButton* m_showClosest;
    QPushButton* m_showShortcut;
};

} // namespace gridwright
