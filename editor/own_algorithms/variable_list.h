#pragma once

#include "core/maze/topology.h"
#include "core/trace/program_state.h"

#include <QTreeWidget>

namespace gridwright {

// A program's variables at the playhead. One that holds cells can be ticked, to show it on the board.
class VariableList : public QTreeWidget {
    Q_OBJECT

public:
    VariableList();

    void showVariables(const ProgramState& program, const Topology& topology);
    // The name of the one that is ticked. It stays from run to run.
    const std::string& shownVariable() const { return m_shown; }

    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void shownVariableChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void toggle(const QTreeWidgetItem& item);
    static QString kindText(const ProgramState::Variable& variable);

    std::string m_shown;
};

// What the program's variables hold about this cell, a line each.
QStringList variableFactsAbout(const ProgramState& program, const Topology& topology, CellId cell);

} // namespace gridwright
