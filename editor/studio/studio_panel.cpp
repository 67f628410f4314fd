#include "editor/studio/studio_panel.h"

#include "core/i18n/translation.h"
#include "editor/render/sprites.h"
#include "editor/studio/generator_form.h"
#include "editor/studio/pathfinder_form.h"
#include "editor/studio/pseudocode_view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/legend.h"
#include "editor/widgets/verdict_card.h"

#include <QActionGroup>

namespace gridwright {

StudioPanel::StudioPanel(QWidget* panel)
    : m_generateTask(makeAction(this, "generateTask", tr("Generators"), tr("Watch a maze being made"))),
      m_solveTask(makeAction(this, "solveTask", tr("Pathfinders"), tr("Watch this maze being solved"))),
      m_generatorForm(new GeneratorForm),
      m_pathfinderForm(new PathfinderForm),
      m_card(new VerdictCard),
      m_name(makeHeading({})),
      m_stop(makeButton("stopRun", tr("Cancel"), tr("Drop this run, and show the maze as it is"))),
      m_pseudocode(new PseudocodeView),
      m_legend(new Legend),
      m_runSection(makeRunSection())
{
    auto* tasks = new QActionGroup(this);
    for (QAction* action : {m_generateTask, m_solveTask})
        tasks->addAction(action)->setCheckable(true);
    connect(tasks, &QActionGroup::triggered, this, [this] {
        setTask(task());
        emit taskChosen();
    });
    connect(m_stop, &QPushButton::clicked, this, &StudioPanel::stopRequested);

    QVBoxLayout* layout = makePanelLayout(panel);
    layout->setSpacing(10);
    layout->addWidget(makeSegments(tasks->actions()));
    layout->addWidget(m_generatorForm);
    layout->addWidget(m_pathfinderForm);
    layout->addWidget(m_card);
    layout->addWidget(m_runSection);
    layout->addStretch();
    setTask(Task::Generate);
    showAlgorithm(nullptr);
}

StudioPanel::Task StudioPanel::task() const
{
    return m_generateTask->isChecked() ? Task::Generate : Task::Solve;
}

void StudioPanel::setTask(Task task)
{
    (task == Task::Generate ? m_generateTask : m_solveTask)->setChecked(true);
    m_generatorForm->setVisible(task == Task::Generate);
    m_pathfinderForm->setVisible(task == Task::Solve);
}

void StudioPanel::showAlgorithm(const AlgorithmInfo* algorithm)
{
    m_card->hide();
    m_runSection->setVisible(algorithm != nullptr);
    if (!algorithm)
        return;
    m_name->setText(translated(algorithm->name));
    m_pseudocode->setLines(algorithm->pseudocode);
    std::vector<Legend::Entry> entries;
    entries.reserve(algorithm->legend.size());
    for (const MarkMeaning& meaning : algorithm->legend) {
        entries.push_back(
            {[mark = meaning.mark](int side, const Theme& theme) { return markSwatch(mark, side, theme); },
             translated(meaning.text)});
    }
    m_legend->setEntries(std::move(entries));
}

void StudioPanel::showStep(std::optional<int> line, bool isOver)
{
    m_pseudocode->setCurrentLine(line);
    m_stop->setText(isOver ? tr("Clear") : tr("Cancel"));
}

QWidget* StudioPanel::makeRunSection()
{
    auto* header = new QHBoxLayout;
    header->addWidget(m_name, 1);
    header->addWidget(m_stop);
    auto* section = new QWidget;
    QVBoxLayout* layout = makeSectionLayout(section);
    layout->setSpacing(6);
    layout->addLayout(header);
    layout->addWidget(m_pseudocode);
    layout->addWidget(m_legend);
    return section;
}

} // namespace gridwright
