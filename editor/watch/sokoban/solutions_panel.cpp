#include "editor/watch/sokoban/solutions_panel.h"

#include "editor/widgets/controls.h"

#include <QGridLayout>
#include <QLocale>

namespace gridwright {

SolutionsPanel::SolutionsPanel(const SokobanDocument& document, SolutionOptimiser& optimiser)
    : m_document(document),
      m_optimiser(optimiser),
      m_bar(makeProgressBar(TR("Time used"))),
      m_stop(makeButton("stopOptimising", TR("Stop"), TR("Stop, and keep what has been gained"))),
      m_report(makeHint())
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    const auto addRow = [&](Objective objective, const Message& label, const char* bestName,
                            const char* optimiseName) {
        const Row row{objective, makeButton(bestName, {}, TR("Moves / pushes. Click to replay it.")),
                      makeButton(optimiseName, TR("Optimise"),
                                 TR("Look for a shorter solution, and keep it with the level"))};
        row.best->setProperty("link", true);
        row.optimise->setProperty("compact", true);
        const auto index = static_cast<int>(m_rows.size());
        grid->addWidget(makeLabel(label), index, 0);
        grid->addWidget(row.best, index, 1);
        grid->addWidget(row.optimise, index, 2);
        connect(row.best, &QPushButton::clicked, this,
                [this, objective] { emit chosen(bestSolutionOf(m_document.level(), objective).value()); });
        connect(row.optimise, &QPushButton::clicked, this,
                [&optimiser, objective] { optimiser.start(objective); });
        m_rows.push_back(row);
    };
    addRow(Objective::FewestMoves, TR("By moves"), "bestByMoves", "optimiseMoves");
    addRow(Objective::FewestPushes, TR("By pushes"), "bestByPushes", "optimisePushes");

    m_stop->setProperty("compact", true);
    m_report->setObjectName("optimiserReport");
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(4);
    layout->addWidget(makeHeading(TR("Best solutions")));
    layout->addLayout(grid);
    layout->addLayout(makeRow({m_bar, m_stop}));
    layout->addWidget(m_report);
    connect(m_stop, &QPushButton::clicked, &optimiser, &SolutionOptimiser::stop);
    connect(&optimiser, &SolutionOptimiser::changed, this, &SolutionsPanel::refresh);
}

void SolutionsPanel::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

void SolutionsPanel::refresh()
{
    if (!isVisible()) // It replays the solutions, which is too much for every step of a stroke.
        return;
    for (const Row& row : m_rows) {
        const auto best = bestSolutionOf(m_document.level(), row.objective);
        row.best->setText(best ? tr("%L1 / %L2").arg(best->moves.size()).arg(best->pushes) : tr("none"));
        row.best->setEnabled(best.has_value());
        row.optimise->setEnabled(!m_optimiser.isRunning() && m_optimiser.startingPoint(row.objective));
    }
    setShare(*m_bar, m_optimiser.share());
    m_bar->setVisible(m_optimiser.isRunning());
    m_stop->setVisible(m_optimiser.isRunning());
    m_report->setText(m_optimiser.report());
    m_report->setVisible(!m_report->text().isEmpty());
}

} // namespace gridwright
