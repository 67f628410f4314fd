#include "editor/watch/maze/maze_watch_panel.h"

#include "core/i18n/translation.h"
#include "editor/render/sprites.h"
#include "editor/watch/maze/analysis_form.h"
#include "editor/watch/maze/generator_form.h"
#include "editor/watch/maze/pathfinder_form.h"
#include "editor/watch/maze/pseudocode_view.h"
#include "editor/widgets/colour_legend.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/verdict_card.h"

#include <QPainter>

namespace gridwright {

namespace {

QImage scannedRockSwatch(int side, const Theme& theme)
{
    QImage swatch(side, side, QImage::Format_RGB32);
    swatch.fill(markedRock(Mark::Scanned, theme.of(Mark::Scanned).fill.rgb(), theme));
    return swatch;
}

QImage wallSwatch(bool isMistaken, int side, const Theme& theme)
{
    QImage swatch(side, side, QImage::Format_RGB32);
    swatch.fill(theme.floor);
    QPainter painter(&swatch);
    painter.setPen(QPen(isMistaken ? theme.bad : theme.wall, side / 6.0,
                        isMistaken ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(0, side / 2, side, side / 2);
    return swatch;
}

} // namespace

MazeWatchPanel::MazeWatchPanel(QWidget* panel, const MazeDocument& document, QWidget* programView)
    : m_forms(new QWidget),
      m_generatorForm(new GeneratorForm(document)),
      m_pathfinderForm(new PathfinderForm(document)),
      m_analysisForm(new AnalysisForm),
      m_card(new VerdictCard),
      m_name(makeHeading({})),
      m_summary(makeHint()),
      m_stop(makeButton("stopRun", TR("Cancel"), TR("Drop this run, and show the maze as it is"))),
      m_pseudocode(new PseudocodeView),
      m_legend(new ColourLegend),
      m_runSection(makeRunSection(programView)),
      m_layout(makePanelLayout(panel))
{
    // In the order of Task.
    for (QAction* action :
         {makeAction(this, "generateTask", TR("Generate"), TR("Watch a maze being made")),
          makeAction(this, "solveTask", TR("Solve"), TR("Watch this maze being solved")),
          makeAction(this, "analyseTask", TR("Analyse"), TR("See what this maze is like"))}) {
        m_tasks.addAction(action)->setCheckable(true);
    }
    connect(&m_tasks, &QActionGroup::triggered, this, [this] {
        setTask(task());
        emit taskChosen();
    });
    connect(m_stop, &QPushButton::clicked, this, &MazeWatchPanel::stopRequested);

    QVBoxLayout* forms = makeSectionLayout(m_forms);
    addWidgets(*forms, {makeSegments(m_tasks.actions()), m_generatorForm, m_pathfinderForm, m_analysisForm});
    m_layout->setContentsMargins(14, 10, 14, 4);
    m_layout->setSpacing(8);
    addWidgets(*m_layout, {m_forms, m_card, m_runSection});
    m_layout->addStretch(1);
    setTask(Task::Generate);
    showForms(true);
    showAlgorithms({});
}

MazeWatchPanel::Task MazeWatchPanel::task() const
{
    return static_cast<Task>(m_tasks.actions().indexOf(m_tasks.checkedAction()));
}

void MazeWatchPanel::setTask(Task task)
{
    m_tasks.actions().at(static_cast<int>(task))->setChecked(true);
    m_generatorForm->setVisible(task == Task::Generate);
    m_pathfinderForm->setVisible(task == Task::Solve);
    m_analysisForm->setVisible(task == Task::Analyse);
}

void MazeWatchPanel::showForms(bool areShown)
{
    m_forms->setVisible(areShown);
    m_summary->setVisible(!areShown);
}

void MazeWatchPanel::showAlgorithms(const std::vector<const AlgorithmInfo*>& algorithms, bool digsRock)
{
    m_card->hide();
    m_runSection->setVisible(!algorithms.empty());
    if (algorithms.empty())
        return;
    const bool isAlone = algorithms.size() == 1;
    setLiveText(m_name, isAlone ? algorithms.front()->name : TR("Side by side"));
    setLiveText(m_summary, algorithms.front()->summary);
    const bool isProgram = isAlone && algorithms.front()->isProgram;
    m_layout->setStretchFactor(m_runSection, isProgram ? 1000 : 0); // Source takes all the room there is.
    m_pseudocode->setVisible(isAlone && !isProgram);
    m_pseudocode->setLines(algorithms.front()->pseudocode);
    m_counted.clear();
    std::vector<ColourLegend::Entry> entries;
    for (const AlgorithmInfo* algorithm : algorithms) {
        for (const auto& [mark, text] : algorithm->legend) {
            if (std::ranges::count(m_counted, mark) > 0)
                continue;
            m_counted.push_back(mark);
            entries.push_back(digsRock && mark == Mark::Scanned
                                  ? ColourLegend::Entry{scannedRockSwatch, text}
                                  : ColourLegend::entryFor(mark, text, !algorithm->isProgram));
        }
    }
    if (isAlone && algorithms.front()->isMouse) {
        entries.push_back({std::bind_front(wallSwatch, false), TR("Wall that it has seen or marked")});
        entries.push_back({std::bind_front(wallSwatch, true), TR("Marked, but not there")});
    }
    m_legend->setEntries(std::move(entries));
    if (!isAlone)
        m_counted.clear();
}

void MazeWatchPanel::showStep(const Trace& trace, bool isOver)
{
    const Step* step = trace.stepBefore(trace.position());
    m_pseudocode->setCurrentLine(step ? std::optional<int>(step->line) : std::nullopt);
    setLiveText(m_stop, isOver && m_summary->isHidden() ? TR("Clear") : TR("Cancel"));
    QStringList counts;
    for (const Mark mark : m_counted)
        counts += QLocale().toString(qint64{trace.tally()[static_cast<std::size_t>(mark)]});
    m_legend->setCounts(counts);
}

LiveText MazeWatchPanel::showRoute(const AlgorithmInfo& algorithm, const RouteResult& result, bool hasTerrain)
{
    LiveText text = result.reason.text;
    if (result.verdict == Verdict::Solved) {
        text = [moveCount = static_cast<int>(result.moves()), cells = static_cast<int>(result.expanded),
                cost = result.cost, hasTerrain] {
            const QString moves = tr("%Ln move(s)", nullptr, moveCount);
            const QString expanded = tr("%Ln cell(s) expanded", nullptr, cells);
            return !hasTerrain && cost == moveCount
                       ? tr("%1, %2").arg(moves, expanded)
                       : tr("%1, cost %2, %3").arg(moves, roundedText(cost, 3), expanded);
        };
    }
    // The form above may have another algorithm chosen by now. Only a proof is the same for all.
    if (result.verdict == Verdict::Solved || result.verdict == Verdict::Unknown)
        text = [name = algorithm.name, text] { return tr("%1: %2").arg(translated(name), text()); };
    LiveText heading;
    if (algorithm.isProgram && result.verdict == Verdict::Unknown)
        heading = TR("No answer");
    else if (!algorithm.isMouse && result.leastCost && !isCheapest(result.cost, *result.leastCost))
        heading = TR("Legal, but not the cheapest");
    m_card->showVerdict(heading().isEmpty() ? result.verdict : Verdict::Unknown,
                        withProgramFacts(text, result), heading);
    if (result.verdict != Verdict::Solved)
        return heading().isEmpty() ? nameOf(result.verdict) : heading;
    return [text] { return tr("Solved by %1").arg(text()); };
}

LiveText MazeWatchPanel::withProgramFacts(const LiveText& text, const RouteResult& result)
{
    if (result.mouse && result.leastCost) {
        return [text, mouse = *result.mouse, end = result.reason.text] {
            return tr("%1, %2, score %3. %4")
                .arg(text(), tr("%Ln turn(s)", nullptr, static_cast<int>(mouse.turns)),
                     roundedText(mouse.score, 2), translated(end));
        };
    }
    if (!result.leastCost || isCheapest(result.cost, *result.leastCost))
        return text;
    return [text, least = *result.leastCost] {
        return tr("%1. The cheapest route costs %2.").arg(text(), roundedText(least, 3));
    };
}

QWidget* MazeWatchPanel::makeRunSection(QWidget* programView)
{
    m_stop->setProperty("compact", true);
    auto* header = new QHBoxLayout;
    header->addWidget(m_name, 1);
    header->addWidget(m_stop);
    auto* section = new QWidget;
    QVBoxLayout* layout = makeSectionLayout(section);
    layout->setSpacing(5);
    layout->addLayout(header);
    addWidgets(*layout, {m_summary, m_pseudocode, programView, m_legend});
    layout->setStretchFactor(programView, 1);
    return section;
}

} // namespace gridwright
