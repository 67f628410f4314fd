#pragma once

#include "editor/watch/maze/run_group.h"

class QPushButton;

namespace gridwright {

class CodeView;
class OutputView;
class VariableList;

// What Watch mode shows of a user's program that runs alone. Its source goes in the side panel, and its
// variables and output below the canvas. A program with no source has its output in the side panel.
class ProgramViews : public QObject {
    Q_OBJECT

public:
    ProgramViews();

    // The caller owns both, and keeps them alive as long as it uses this.
    QWidget* sidePart() const { return m_side; }
    QWidget* footerPart() const { return m_footer; }

    // For each new run. Null for anything but a lone program.
    void begin(const AlgorithmInfo* program, bool hasSource);
    void showStep(const RunGroup::Member& member, const Topology& topology);

    const std::string& shownVariable() const;
    // The width that the side panel should have. 0 for its usual.
    int goodWidth() const;

signals:
    void shownVariableChanged();
    void lineClicked(int line);
    void resetPressed();

private:
    CodeView* m_code;
    OutputView* m_log;
    QPushButton* m_reset;
    VariableList* m_variables;
    OutputView* m_output;
    QWidget* m_side;
    QWidget* m_footer;
    bool m_hasSource = false;
};

} // namespace gridwright
