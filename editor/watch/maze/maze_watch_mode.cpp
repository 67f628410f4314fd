#include "editor/watch/maze/maze_watch_mode.h"

#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "editor/watch/maze/analysis_form.h"
#include "editor/watch/maze/cell_facts.h"
#include "editor/watch/maze/generator_form.h"
#include "editor/watch/maze/narration_bar.h"
#include "editor/watch/maze/pathfinder_form.h"
#include "editor/widgets/verdict_card.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QToolTip>

namespace gridwright {
namespace {

using Task = MazeWatchPanel::Task;

constexpr int usualSpeed = 200;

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
    : Mode(scene), m_document(document), m_panel(panel(), document), m_control(usualSpeed)
{
    m_demoPause.setSingleShot(true);
    m_demoPause.setInterval(1200);
    connect(&m_demoPause, &QTimer::timeout, this, &MazeWatchMode::continueDemo);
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
        else if (!m_runs || m_runs->isAtEnd()) // Or its pseudocode would stand under the other task's form.
            stop();
    });
    connect(&m_analysis, &LiveAnalysis::ready, this, &MazeWatchMode::followAnalysis);
    connect(&m_analysis, &LiveAnalysis::failed, this, &MazeWatchMode::showFailure);
    connect(&m_control, &PlaybackControl::playbackNeeded, this, &MazeWatchMode::startTask);
    connect(&document, &Document::boardChanged, this, &MazeWatchMode::followDocument);
    connect(&document, &Document::detailsChanged, this, &MazeWatchMode::aimPainter);
    followDocument();
}

QWidget* MazeWatchMode::makeFooter()
{
    m_narration = new NarrationBar;
    connect(m_narration, &NarrationBar::skippingChanged, this, [this](bool skips) {
        if (m_runs)
            m_runs->setSkipsBacktracking(skips);
    });
    return m_narration;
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
    if (m_phase != Phase::Generating) {
        action();
        return;
    }
    m_afterGenerating.push_back(action);
    setStatus(tr("Waiting for the end of the run."));
    m_runs->clearBreakpoint();
    m_control.toEnd();
}

void MazeWatchMode::stop()
{
    dropRuns();
    m_analysis.clear();
    aimPainter();
    refresh();
}

void MazeWatchMode::pressed(QPointF position, Gesture gesture)
{
    const PanePainter::Hit hit = m_painter.hitAt(position);
    if (hit.cell == noCell || gesture != Gesture::Draw)
        return;
    if (canDrag(hit)) {
        m_dragged = hit.cell;
        m_document.beginStroke(hit.cell == m_document.maze().endpoints.start ? tr("Move Start")
                                                                             : tr("Move Goal"));
        return;
    }
    if (!m_runs && m_panel.task() == Task::Solve)
        startTask();
    if (!m_runs)
        return;
    // A finished maze of tiles has other cells than those that were carved.
    const SharedTopology& carved = m_runs->members()[hit.pane].spec.grid;
    if (!carved || carved->spec() == m_painter[hit.pane].topology().spec()) {
        m_runs->setBreakpoint(hit.pane, hit.cell);
        m_control.toEnd();
    }
}

void MazeWatchMode::dragged(QPointF position)
{
    const CellId cell = m_painter.hitAt(position).cell;
    Endpoints endpoints = m_document.maze().endpoints;
    if (m_dragged == noCell || cell == noCell || !m_document.maze().isFloor(cell) ||
        cell == endpoints.start || endpoints.isGoal(cell))
        return;
    if (endpoints.start == m_dragged)
        endpoints.start = cell;
    else
        std::ranges::replace(endpoints.goals, m_dragged, cell);
    m_dragged = cell;
    const QScopedValueRollback editing(m_isEditing, true);
    m_document.setEndpoints(endpoints);
    dropRuns();
    // A worker's snapshot makes the next move copy the maze, so the largest wait for the release.
    if (m_document.maze().tiles().size() <= 5'000'000)
        analysis();
    else
        m_analysis.clear();
    aimPainter();
    refresh();
}

void MazeWatchMode::released()
{
    if (std::exchange(m_dragged, noCell) != noCell && !m_runs && m_analysis.isIdle())
        analysis();
}

void MazeWatchMode::hovered(QPointF position)
{
    const PanePainter::Hit hit = m_painter.hitAt(position);
    const bool isOnCell = hit.cell != noCell && m_dragged == noCell;
    const bool isClickable = isOnCell && (m_runs || m_panel.task() == Task::Solve || canDrag(hit));
    scene().setGhost(isClickable ? std::optional(Ghost{.area = {}, .outline = m_painter.outlineOf(hit)})
                                 : std::nullopt);
    QToolTip::showText(QCursor::pos(),
                       isOnCell ? factsAbout(m_painter[hit.pane].source(), hit.cell) : QString());
}

void MazeWatchMode::present()
{
    m_hasBeenShown = true;
    scene().showBoard(&m_painter);
    const RouteResult* route = m_phase == Phase::Solving && m_runs->isAtEnd()
                                   ? m_runs->members().front().run->result<RouteResult>()
                                   : nullptr;
    if (m_analysis.result() && m_analysis.result()->route)
        route = &*m_analysis.result()->route;
    scene().setBlamed(route ? route->reason.cells : std::vector<Point>());
    if (m_runs) {
        m_narration->showRuns(*m_runs, shownMaze().topology());
        return;
    }
    m_narration->showHint(tr("Drag the start or the goal, and the route follows."));
    if (m_panel.task() == Task::Analyse && m_analysis.isIdle() && m_dragged == noCell)
        analysis();
}

void MazeWatchMode::startTask()
{
    if (m_panel.task() == Task::Analyse)
        m_panel.setTask(Task::Solve);
    try {
        const bool isGenerating = m_panel.task() == Task::Generate;
        std::vector<RunSpec> specs =
            isGenerating ? m_panel.generatorForm().specs() : m_panel.pathfinderForm().specs();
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
    m_haveEnded.assign(specs.size(), false);
    m_control.setPlayback(nullptr);
    m_runs = std::make_unique<RunGroup>(std::move(specs));
    m_runs->setSkipsBacktracking(m_narration->skipsBacktracking());
    m_phase = phase;
    aimPainter();
    connect(m_runs.get(), &Playback::changed, this, &MazeWatchMode::followRuns);
    connect(m_runs.get(), &RunGroup::failed, this, &MazeWatchMode::showFailure);
    m_control.setPlayback(m_runs.get());
    std::vector<const AlgorithmInfo*> algorithms;
    for (const RunGroup::Member& member : m_runs->members())
        algorithms.push_back(&member.spec.info);
    m_panel.showForms(phase != Phase::Demo);
    m_panel.generatorForm().fold(); // The pseudocode needs the room.
    m_panel.showAlgorithms(algorithms, m_runs->members().front().spec.style == WallStyle::Tiles);
    if (phase == Phase::Generating)
        m_status = tr("This replaces your maze when the run ends. Cancel keeps the old one.");
    else
        m_status = phase == Phase::Demo ? tr("Demo. Esc goes back to your maze.") : QString();
    // Most algorithms take about two steps a cell, and half a minute is long enough to watch.
    m_control.suggestSpeed(std::max(20, static_cast<int>(m_painter[0].topology().cellCount() / 15)));
    refresh();
    followRuns();
}

void MazeWatchMode::restartThen(Task task, void (PlaybackControl::*motion)())
{
    m_panel.setTask(task);
    takeKeyboard();
    const auto restart = [this, motion] {
        stop();
        (m_control.*motion)();
    };
    if (task == Task::Generate)
        restart();
    else
        afterGenerating(restart);
}

void MazeWatchMode::continueDemo()
{
    if (m_runs && !m_runs->isAtEnd())
        return;
    if (m_runs && !(isActive() && panel()->isVisible())) { // Nobody is watching.
        stop();
        return;
    }
    Random random(QRandomGenerator::global()->generate64());
    const Generated* made = m_runs ? m_runs->members().front().run->result<Generated>() : nullptr;
    m_demoMaze = made ? std::optional(made->maze) : std::nullopt;
    start(Phase::Demo, {made ? demoSolving(*m_demoMaze, random) : demoGenerating(random)});
    m_control.play();
}

void MazeWatchMode::dropRuns()
{
    m_control.setPlayback(nullptr);
    m_runs.reset();
    m_demoMaze.reset();
    m_demoPause.stop();
    m_phase = Phase::Idle;
    m_afterGenerating = {};
    m_panel.showForms(true);
    m_panel.showAlgorithms({});
    setStatus({});
}

void MazeWatchMode::showFailure(const Message& cause)
{
    const QString text = translated(cause);
    if (m_panel.task() == Task::Analyse) // Or it would be tried again at once.
        m_panel.setTask(Task::Solve);
    stop();
    m_panel.card().showVerdict(Verdict::Invalid, text, tr("Cannot run"));
}

void MazeWatchMode::followDocument()
{
    if (m_isEditing)
        return;
    m_dragged = noCell;
    if (const bool needsWalls = isBlank(m_document.maze()); !m_hasBeenShown || (needsWalls && !isActive()))
        m_panel.setTask(needsWalls ? Task::Generate : Task::Solve);
    stop();
}

void MazeWatchMode::followRuns()
{
    m_panel.showStep(m_runs->members().front().run->trace(), m_runs->isAtEnd());
    if (m_phase == Phase::Demo &&
        m_runs->isLengthFinal()) // Each half takes some seconds, whatever its length.
        m_control.suggestSpeed(static_cast<int>(std::max<StepCount>(20, m_runs->length() / 12)));
    bool needsRepaint = false;
    bool hasEndChanged = false;
    for (std::size_t pane = 0; const auto& [spec, run] : m_runs->members()) {
        const Damage damage = run->takeDamage();
        needsRepaint = needsRepaint || damage.isTotal;
        for (const CellId cell : isActive() && !needsRepaint ? damage.cells : std::vector<CellId>())
            scene().invalidateCells(m_painter.reachOf({pane, cell}));
        hasEndChanged = hasEndChanged || m_haveEnded[pane] != run->isAtEnd();
        m_haveEnded[pane++] = run->isAtEnd();
    }
    if (hasEndChanged) {
        followEnd();
        aimPainter();
    }
    if (needsRepaint || hasEndChanged)
        refresh();
    else if (isActive())
        m_narration->showRuns(*m_runs, shownMaze().topology());
}

void MazeWatchMode::followEnd()
{
    TracedRun& run = *m_runs->members().front().run;
    if (!m_runs->isAtEnd()) {
        m_panel.card().hide();
        return;
    }
    const bool hasMissed = m_runs->clearBreakpoint();
    if (m_phase == Phase::Solving) {
        setStatus(m_panel.showRoute(m_runs->members().front().spec.info, *run.result<RouteResult>(),
                                    shownMaze().hasTerrain()));
    } else if (m_phase == Phase::Demo) {
        m_demoPause.start();
    } else if (m_phase == Phase::Generating) {
        const QScopedValueRollback editing(m_isEditing, true);
        m_phase = Phase::Generated;
        m_document.replace(std::move(run.result<Generated>()->maze.edit()), tr("Generate Maze"));
        setStatus(tr("Generated. Undo brings the old maze back."));
        // Queued, because solving drops the run whose signal is being handled.
        for (const auto& action : std::exchange(m_afterGenerating, {}))
            QMetaObject::invokeMethod(this, action, Qt::QueuedConnection);
    }
    if (hasMissed)
        setStatus(tr("The run ended without touching that cell again."));
}

void MazeWatchMode::analysis()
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
    aimPainter();
    refresh();
}

MazePainter MazeWatchMode::painterFor(const RunGroup::Member& member) const
{
    const Planes& planes = member.run->trace().planes();
    MazePainter painter;
    if (!member.spec.grid) {
        painter.show(shownMaze(), &planes);
    } else if (member.run->isAtEnd()) { // A finished dungeon still shows its rooms and their links.
        painter.show(m_phase == Phase::Generated ? m_document.maze() : *member.run->result<Generated>()->maze,
                     member.spec.style == WallStyle::Tiles ? &planes : nullptr);
    } else {
        painter.showCarving(member.spec.grid, member.spec.style, planes);
    }
    return painter;
}

void MazeWatchMode::aimPainter()
{
    std::vector<PanePainter::Pane> panes;
    if (m_runs) {
        for (const RunGroup::Member& member : m_runs->members())
            panes.push_back({painterFor(member), translated(member.spec.info.name)});
    } else {
        const AnalysisResult* result = m_analysis.result() ? &m_analysis.result()->result : nullptr;
        panes.emplace_back().painter.show(m_document.maze(), result ? &result->planes : nullptr,
                                          result ? result->furthest : -1);
        panes.back().painter.showHeadings(result && !result->kinds.empty());
    }
    m_painter.setPanes(std::move(panes));
}

bool MazeWatchMode::canDrag(PanePainter::Hit hit) const
{
    const Endpoints& endpoints = m_document.maze().endpoints;
    return m_phase != Phase::Comparing && m_painter[hit.pane].source().maze == &m_document.maze() &&
           (hit.cell == endpoints.start || endpoints.isGoal(hit.cell));
}

void MazeWatchMode::setStatus(const QString& status)
{
    m_status = status;
    emit statusChanged();
}

} // namespace gridwright
