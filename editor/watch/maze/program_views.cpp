#include "editor/watch/maze/program_views.h"

#include "core/programs/program_run.h"
#include "editor/own_algorithms/code_view.h"
#include "editor/own_algorithms/output_view.h"
#include "editor/own_algorithms/variable_list.h"
#include "editor/widgets/controls.h"

namespace gridwright {

ProgramViews::ProgramViews()
    : m_code(new CodeView),
      m_log(new OutputView),
      m_reset(makeButton("pressReset", TR("Press Reset Here"),
                         TR("Run the program again, and answer its wasReset with true from this step on"))),
      m_variables(new VariableList),
      m_output(new OutputView),
      m_side(new QWidget),
      m_footer(new QWidget)
{
    QVBoxLayout* side = makeSectionLayout(m_side);
    side->setSpacing(5);
    addWidgets(*side, {m_code, m_log, m_reset});
    m_log->setMinimumHeight(m_code->minimumSizeHint().height());

    auto* row = new QHBoxLayout(m_footer);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_variables, 7);
    row->addWidget(m_output, 3);
    m_footer->setObjectName("inspector");
    m_footer->setFixedHeight(9 * m_footer->fontMetrics().height());

    connect(m_code, &CodeView::lineClicked, this, &ProgramViews::lineClicked);
    connect(m_variables, &VariableList::shownVariableChanged, this, &ProgramViews::shownVariableChanged);
    connect(m_reset, &QPushButton::clicked, this, &ProgramViews::resetPressed);
    begin(nullptr, false);
}

void ProgramViews::begin(const AlgorithmInfo* program, bool hasSource)
{
    m_hasSource = program && hasSource;
    m_side->setVisible(program != nullptr);
    m_footer->setVisible(m_hasSource);
    m_code->setVisible(m_hasSource);
    m_log->setVisible(!m_hasSource);
    m_reset->setVisible(program && program->isMouse);
    m_code->setCurrentLine(0, false);
    m_variables->clear();
    m_log->reset();
    m_output->reset();
}

void ProgramViews::showStep(const RunGroup::Member& member, const Topology& topology)
{
    const Trace& trace = member.run->trace();
    const ProgramState& program = trace.program();
    // A command shows only by running whether it has anything to tell.
    if (!m_hasSource && (!program.source.empty() || !program[TableId::Variables].empty()))
        begin(&member.spec.info, true);
    (m_hasSource ? m_output : m_log)->showOutput(program);
    if (!m_hasSource)
        return;
    const Step* step = trace.stepBefore(trace.position());
    if (trace.end() > 0) // Until then the last run's source stays, so that a save makes no flicker.
        m_code->setSource(program.source);
    m_code->setCurrentLine(step ? step->sourceLine : 0,
                           step && step->line == static_cast<int>(ProgramLine::Failure));
    m_variables->showVariables(program, topology);
}

const std::string& ProgramViews::shownVariable() const
{
    return m_variables->shownVariable();
}

int ProgramViews::goodWidth() const
{
    return m_hasSource ? m_code->goodWidth() : 0;
}

} // namespace gridwright
