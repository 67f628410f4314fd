#pragma once

#include "editor/watch/maze/class_question.h"
#include "editor/widgets/live_text.h"

#include <QFrame>

class QAction;
class QCheckBox;
class QLabel;

namespace gridwright {

class ComparisonTable;

// Below the canvas: what the last step did, what has been counted and the ways of stepping, or a table of the
// runs being compared.
class NarrationBar : public QFrame {
    Q_OBJECT

public:
    NarrationBar();

    Stepping stepping() const;
    void setStepping(Stepping stepping) const;
    // The same choices, for a menu.
    QList<QAction*> steppingActions() const { return {m_byExpansion.action, m_ask.action, m_skip.action}; }
    void showControls(bool areShown);

    // While nothing runs.
    void showHint(const LiveText& hint);
    // `maze` is the one being solved, if one is.
    void showRuns(const RunGroup& group, const Maze& maze);
    // It is shown while the playhead is at this position.
    void setJudgement(const ClassQuestion::Judgement& judgement, StepCount position)
    {
        m_judgement = {judgement, position};
    }
    void clearJudgement() { m_judgement.reset(); }

signals:
    void steppingChanged();

private:
    struct Option {
        QAction* action;
        QCheckBox* box;
    };

    Option makeOption(const char* name, const Message& text, const Message& help,
                      const QList<QKeySequence>& keys = {});
    void showStory(const RunGroup& group, const Maze& maze);

    QWidget* m_story;
    QLabel* m_sentence;
    QLabel* m_counters;
    QWidget* m_options;
    Option m_byExpansion;
    Option m_ask;
    Option m_skip;
    ComparisonTable* m_table;
    std::optional<std::pair<ClassQuestion::Judgement, StepCount>> m_judgement;
};

} // namespace gridwright
