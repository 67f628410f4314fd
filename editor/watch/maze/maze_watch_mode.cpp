#include "editor/watch/maze/maze_watch_mode.h"

#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "editor/watch/maze/analysis_form.h"
#include "editor/watch/maze/cell_facts.h"
#include "editor/watch/maze/generator_form.h"
#include "editor/watch/maze/narration_bar.h"
#include "editor/watch/maze/pathfinder_form.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/verdict_card.h"

#include <QTextDocument>
#include <QToolTip>

namespace gridwright {
namespace {

using Task = MazeWatchPanel::Task;

// Stepping through a search on a blank page teaches nothing, so a maze without walls starts at the
// generators.
bool isBlank(const Maze& maze)
{
    constexpr std::size_t mostCells = 30'000; // This is asked after every edit.
    const auto lacksWalls = [&](CellId cell) {
        const auto isWall = [&](Port side) {
            const Link link = maze.isOpen(cell, side) ? Link() : maze.topology().link(cell, side);
            return link && maze.isFloor(link.cell);
        };
        return maze.tiles()[cell] == Tile::Void ||
               (maze.isFloor(cell) && std::ranges::none_of(portsIn(maze.topology().sides()), isWall));
    };
    return !maze.hasTerrain() && maze.tiles().size() <= mostCells &&
           std::ranges::all_of(maze.topology().cells(), lacksWalls);
}

} // namespace

MazeWatchMode::MazeWatchMode(MazeDocument& document, CanvasScene& scene)
    : Mode(scene), m_document(document), m_panel(panel(), document, m_programViews.sidePart())
{
    connect(&m_panel.generatorForm(), &GeneratorForm::runRequested, this,
            [this] { restartThen(Task::Generate, &PlaybackControl::play); });
    connect(&m_panel.pathfinderForm(), &PathfinderForm::runRequested, this,
            [this] { restartThen(Task::Solve, &PlaybackControl::play); });
    connect(&m_panel.analysisForm(), &AnalysisForm::chosen, this,
            [this] { afterGenerating([this] { stop(); }); });
    connect(&m_panel, &MazeWatchPanel::stopRequested, this, &MazeWatchMode::stop);
    connect(&m_panel, &MazeWatchPanel::taskChosen, this, [this] {
        if (m_panel.task() == Task::Analyse)
            afterGenerating([this] { stop(); });
        else if (!m_session.runs() ||
                 m_session.runs()->isAtEnd()) // Or its pseudocode would stand under the other task's form.
            stop();
    });
    connect(&m_session, &RunSession::stepped, this, &MazeWatchMode::followRuns);
    connect(&m_session, &RunSession::failed, this, &MazeWatchMode::showFailure);
    connect(&m_session, &RunSession::mazeGenerated, this,
            [this] { setStatus(TR("Generated. Undo brings the old maze back.")); });
    connect(&m_session, &RunSession::cellMissed, this,
            [this] { setStatus(TR("The run ended without touching that cell again.")); });
    connect(&m_demo, &Demo::nextRunDue, this, &MazeWatchMode::continueDemo);
    connect(&m_analysis, &LiveAnalysis::ready, this, &MazeWatchMode::followAnalysis);
    connect(&m_analysis, &LiveAnalysis::failed, this, &MazeWatchMode::showFailure);
    connect(&m_session.control(), &PlaybackControl::playbackNeeded, this, &MazeWatchMode::startTask);
    connect(&document, &Document::boardChanged, this, &MazeWatchMode::followDocument);
    connect(&document, &Document::detailsChanged, this, &MazeWatchMode::updatePanes);
    connect(&ProgramLibrary::instance(), &ProgramLibrary::fileSaved, this, &MazeWatchMode::followSave);
    connect(&m_programViews, &ProgramViews::lineClicked, &m_session, &RunSession::runToLine);
    connect(&m_programViews, &ProgramViews::resetPressed, this, &MazeWatchMode::pressReset);
    connect(&m_programViews, &ProgramViews::shownVariableChanged, this, [this] {
        updatePanes();
        refresh();
    });
    onLanguageChange(this, [this] {
        updatePanes();
        refresh();
    });
    followDocument();
}

QWidget* MazeWatchMode::makeFooter()
{
    m_narration = new NarrationBar;
    connect(m_narration, &NarrationBar::skippingChanged, this, [this](bool skips) {
        if (m_session.runs())
            m_session.runs()->setSkipsBacktracking(skips);
    });
    auto* footer = new QWidget;
    QVBoxLayout* layout = makeSectionLayout(footer);
    layout->setSpacing(0);
    addWidgets(*layout, {m_programViews.footerPart(), m_narration});
    return footer;
}

void MazeWatchMode::generate(const Generator& generator)
{
    m_panel.generatorForm().setGenerator(generator);
    restartThen(Task::Generate, &PlaybackControl::play);
}

void MazeWatchMode::solve(const Pathfinder& pathfinder, const std::vector<const AlgorithmInfo*>& rivals)
{
    m_panel.pathfinderForm().choose(pathfinder, rivals);
    restartThen(Task::Solve, &PlaybackControl::play);
}

void MazeWatchMode::choose(const OwnAlgorithm& algorithm, bool runs)
{
    const Task task = algorithm.program.kind == ProgramKind::Generator ? Task::Generate : Task::Solve;
    if (task == Task::Generate)
        m_panel.generatorForm().setGenerator(algorithm.generator);
    else
        m_panel.pathfinderForm().choose(algorithm.pathfinder);
    if (runs) {
        restartThen(task, &PlaybackControl::play);
        return;
    }
    m_panel.setTask(task);
    stop();
    setStatus(TR("%1 is chosen. Play or step to run it.").arg(algorithm.info().name));
}

void MazeWatchMode::startDemo()
{
    stop();
    takeKeyboard();
    continueDemo();
}

void MazeWatchMode::testSolvability()
{
    afterGenerating([this] {
        m_panel.pathfinderForm().setShortest();
        restartThen(Task::Solve, &PlaybackControl::toEnd);
    });
}

void MazeWatchMode::afterGenerating(const std::function<void()>& action)
{
    if (m_session.afterGenerating(action))
        setStatus(TR("Waiting for the end of the run."));
}

void MazeWatchMode::stop()
{
    dropRuns();
    m_analysis.clear();
    updatePanes();
    refresh();
}

void MazeWatchMode::pressed(QPointF position, Gesture gesture)
{
    const PanePainter::Hit hit = m_painter.hitAt(position);
    if (hit.cell == noCell || gesture != Gesture::Draw)
        return;
    if (canDrag(hit)) {
        m_drag.begin(hit.cell);
        return;
    }
    if (!m_session.runs() && m_panel.task() == Task::Solve)
        startTask();
    if (!m_session.runs())
        return;
    // A finished maze of tiles has other cells than those that were carved.
    const SharedTopology& carved = m_session.runs()->members()[hit.pane].spec.grid;
    if (!carved || carved->spec() == m_painter[hit.pane].topology().spec())
        m_session.runToCell(hit.pane, hit.cell);
}

void MazeWatchMode::dragged(QPointF position)
{
    if (!m_drag.moveTo(m_painter.hitAt(position).cell))
        return;
    dropRuns();
    // A worker's snapshot makes the next move copy the maze, so the largest wait for the release.
    if (m_document.maze().tiles().size() <= 5'000'000)
        startAnalysis();
    else
        m_analysis.clear();
    updatePanes();
    refresh();
}

void MazeWatchMode::released()
{
    if (m_drag.end() && !m_session.runs() && m_analysis.isIdle())
        startAnalysis();
}

void MazeWatchMode::hovered(QPointF position)
{
    const PanePainter::Hit hit = m_painter.hitAt(position);
    const bool isOnCell = hit.cell != noCell && !m_drag.isActive();
    const bool isClickable = isOnCell && (m_session.runs() || m_panel.task() == Task::Solve || canDrag(hit));
    scene().setGhost(isClickable ? std::optional(Ghost{.area = {}, .outline = m_painter.outlineOf(hit)})
                                 : std::nullopt);
    const QString facts = isOnCell ? factsAbout(m_painter[hit.pane].source(), hit.cell) : QString();
    QToolTip::showText(QCursor::pos(), Qt::mightBeRichText(facts) ? asPlainToolTip(facts) : facts);
}

void MazeWatchMode::present()
{
    m_hasBeenShown = true;
    scene().showBoard(&m_painter);
    const RouteResult* route =
        m_session.phase() == Phase::Solving ? m_session.result<RouteResult>() : nullptr;
    if (m_analysis.result() && m_analysis.result()->route)
        route = &*m_analysis.result()->route;
    scene().setBlamed(route ? route->reason.cells : std::vector<Point>());
    if (m_session.runs()) {
        showRuns();
        return;
    }
    m_narration->showHint(TR("Drag the start or the goal, and the route follows."));
    if (m_panel.task() == Task::Analyse && m_analysis.isIdle() && !m_drag.isActive())
        startAnalysis();
}

void MazeWatchMode::startTask()
{
    if (m_panel.task() == Task::Analyse)
        m_panel.setTask(Task::Solve);
    try {
        const bool isGenerating = m_panel.task() == Task::Generate;
        std::vector<RunSpec> specs =
            isGenerating ? m_panel.generatorForm().specs() : m_panel.pathfinderForm().specs(m_resets);
        const Phase alone = isGenerating ? Phase::Generating : Phase::Solving;
        const Phase phase = specs.size() > 1 ? Phase::Comparing : alone;
        start(phase, std::move(specs));
    } catch (const Error& error) {
        showFailure(error.message());
    }
}

void MazeWatchMode::start(Phase phase, std::vector<RunSpec> specs)
{
    m_analysis.clear();
    m_session.start(phase, std::move(specs));
    m_session.runs()->setSkipsBacktracking(m_narration->skipsBacktracking());
    updatePanes();

    std::vector<const AlgorithmInfo*> algorithms;
    for (const RunGroup::Member& member : m_session.runs()->members())
        algorithms.push_back(&member.spec.info);
    const bool isLoneProgram = algorithms.size() == 1 && algorithms.front()->isProgram;
    const bool isPython =
        isLoneProgram && !algorithms.front()->isMouse && algorithms.front()->id != "program";
    m_programViews.begin(isLoneProgram ? algorithms.front() : nullptr, isPython);
    m_panel.showForms(phase != Phase::Demo);
    m_panel.generatorForm().fold(); // The pseudocode needs the room.
    m_panel.showAlgorithms(algorithms, m_session.runs()->members().front().spec.style == WallStyle::Tiles);
    if (phase == Phase::Generating)
        m_status = TR("This replaces your maze when the run ends. Cancel keeps the old one.");
    else
        m_status = phase == Phase::Demo ? TR("Demo. Esc goes back to your maze.") : Message();
    // Half a minute is long enough to watch.
    const std::size_t stepsOnCell = isPython ? 8 : 2;
    m_session.control().suggestSpeed(
        std::max(20, static_cast<int>(stepsOnCell * m_painter[0].topology().cellCount() / 30)));
    refresh();
    followRuns(false);
}

void MazeWatchMode::restartThen(Task task, void (PlaybackControl::*motion)())
{
    m_panel.setTask(task);
    takeKeyboard();
    const auto restart = [this, motion] {
        stop();
        (m_session.control().*motion)();
    };
    if (task == Task::Generate)
        restart();
    else
        afterGenerating(restart);
}

void MazeWatchMode::continueDemo()
{
    if (m_session.runs() && !(isActive() && panel()->isVisible())) { // Nobody is watching.
        stop();
        return;
    }
    start(Phase::Demo, {m_demo.nextRun()});
    m_session.control().play();
}

void MazeWatchMode::dropRuns()
{
    m_session.clear();
    m_demo.stop();
    m_resets.clear();
    m_programViews.begin(nullptr, false);
    m_panel.showForms(true);
    m_panel.showAlgorithms({});
    setStatus({});
}

void MazeWatchMode::showFailure(const Message& cause)
{
    const LiveText text = cause;         // The run that owns the cause is about to be dropped.
    if (m_panel.task() == Task::Analyse) // Or it would be tried again at once.
        m_panel.setTask(Task::Solve);
    stop();
    m_panel.card().showVerdict(Verdict::Invalid, text, TR("Cannot run"));
}

void MazeWatchMode::rerunTo(StepCount position)
{
    startTask();
    m_session.control().seek(position);
}

void MazeWatchMode::pressReset()
{
    if (!m_panel.pathfinderForm().pathfinder().isMouse)
        return;
    const StepCount position = m_session.runs()->position();
    std::erase_if(m_resets, [&](StepCount earlier) { return earlier >= position; });
    m_resets.push_back(position);
    rerunTo(position);
}

// The playhead stays where it was, so that the user sees at once what the edit has changed there.
void MazeWatchMode::followSave(const QString& path)
{
    const bool isGenerating = m_panel.task() == Task::Generate;
    const bool isChosen =
        isGenerating ? m_panel.generatorForm().usesFile(path) : m_panel.pathfinderForm().usesFile(path);
    if (!isChosen || m_panel.task() == Task::Analyse || m_session.phase() == Phase::Demo)
        return;
    const RunGroup* runs = m_session.runs();
    const bool isPaused = runs && m_session.control().motion() == PlaybackControl::Motion::Paused;
    const bool wasAtEnd = m_session.isAtEnd();
    const StepCount position = runs ? runs->position() : 0;
    stop();
    if (!isActive() || !panel()->isVisible())
        return;
    if (wasAtEnd)
        m_session.control().toEnd();
    else if (isPaused && position > 0)
        rerunTo(position);
    else
        m_session.control().play();
}

void MazeWatchMode::followDocument()
{
    if (m_session.isEditing() || m_drag.isEditing())
        return;
    m_drag.end();
    if (const bool needsWalls = isBlank(m_document.maze()); !m_hasBeenShown || (needsWalls && !isActive()))
        m_panel.setTask(needsWalls ? Task::Generate : Task::Solve);
    stop();
}

void MazeWatchMode::followRuns(bool hasEndChanged)
{
    const RunGroup& runs = *m_session.runs();
    m_panel.showStep(runs.members().front().run->trace(), runs.isAtEnd());

    bool needsRepaint = hasEndChanged;
    for (std::size_t pane = 0; pane < runs.members().size(); ++pane) {
        const Damage damage = runs.members()[pane].run->takeDamage();
        needsRepaint = needsRepaint || damage.isTotal;
        for (const CellId cell : isActive() && !needsRepaint ? damage.cells : std::vector<CellId>())
            scene().invalidateCells(m_painter.reachOf({pane, cell}));
    }
    if (hasEndChanged) {
        if (!runs.isAtEnd())
            m_panel.card().hide();
        else if (const auto* route = m_session.result<RouteResult>();
                 route && !runs.isComparison() && m_session.phase() != Phase::Demo)
            setStatus(m_panel.showRoute(runs.members().front().spec.info, *route, shownMaze().hasTerrain()));
        updatePanes();
    }
    if (needsRepaint)
        refresh();
    else if (isActive())
        showRuns();
}

void MazeWatchMode::showRuns()
{
    const RunGroup& runs = *m_session.runs();
    m_narration->showRuns(runs, shownMaze().topology());
    if (std::ranges::any_of(runs.members(), [](const auto& member) { return member.spec.info.isProgram; }))
        scene().update(); // A variable or a mouse can change anywhere, but lies above the cached ground.
    if (const RunGroup::Member& first = runs.members().front();
        first.spec.info.isProgram && !runs.isComparison())
        m_programViews.showStep(first, m_painter[0].topology());
    // It stays wide between runs, or each save would move the board.
    if (const int width = m_programViews.goodWidth(); std::exchange(m_goodPanelWidth, width) != width)
        emit toolsChanged();
}

void MazeWatchMode::startAnalysis()
{
    if (m_panel.task() != Task::Analyse) {
        m_panel.setTask(Task::Solve);
        m_analysis.solve(m_document.snapshot(), m_panel.pathfinderForm().pathfinder(),
                         m_panel.pathfinderForm().options());
        return;
    }
    if (!m_analysis.result())
        m_panel.analysisForm().showResult(nullptr);
    m_analysis.analyse(m_document.snapshot(), m_panel.analysisForm().analysis());
}

void MazeWatchMode::followAnalysis()
{
    if (const auto& [result, route, pathfinder] = *m_analysis.result(); route)
        setStatus(m_panel.showRoute(*pathfinder, *route, shownMaze().hasTerrain()));
    else
        m_panel.analysisForm().showResult(&result);
    updatePanes();
    refresh();
}

MazePainter MazeWatchMode::painterFor(const RunGroup::Member& member) const
{
    const Planes& planes = member.run->trace().planes();
    MazePainter painter;
    if (!member.spec.grid) {
        painter.show(shownMaze(), &planes);
    } else if (member.run->isAtEnd() &&
               member.result<Generated>()) { // A finished dungeon still shows its rooms and their links.
        painter.show(m_session.phase() == Phase::Generated ? m_document.maze()
                                                           : *member.result<Generated>()->maze,
                     member.spec.style == WallStyle::Tiles ? &planes : nullptr);
    } else {
        painter.showCarving(member.spec.grid, member.spec.style, planes);
    }
    if (member.spec.info.isProgram)
        painter.showProgram(&member.run->trace().program(), m_programViews.shownVariable());
    painter.fadeWalls(member.spec.info.isMouse);
    return painter;
}

void MazeWatchMode::updatePanes()
{
    std::vector<PanePainter::Pane> panes;
    if (m_session.runs()) {
        for (const RunGroup::Member& member : m_session.runs()->members())
            panes.push_back({painterFor(member), translated(member.spec.info.name)});
    } else {
        const AnalysisResult* result = m_analysis.result() ? &m_analysis.result()->marks : nullptr;
        panes.emplace_back().painter.show(m_document.maze(), result ? &result->planes : nullptr,
                                          result ? result->furthest : -1);
        panes.back().painter.showHeadings(result && !result->kinds.empty());
    }
    m_painter.setPanes(std::move(panes));
}

bool MazeWatchMode::canDrag(PanePainter::Hit hit) const
{
    return m_session.phase() != Phase::Comparing && m_painter[hit.pane].source().maze == &m_document.maze() &&
           m_drag.canBeginAt(hit.cell);
}

void MazeWatchMode::setStatus(const LiveText& status)
{
    m_status = status;
    emit statusChanged();
}

} // namespace gridwright
