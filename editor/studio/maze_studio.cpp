#include "editor/studio/maze_studio.h"

#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "core/maze/square_topology.h"
#include "editor/studio/generator_form.h"
#include "editor/studio/pathfinder_form.h"
#include "editor/widgets/verdict_card.h"

#include <QScopedValueRollback>

namespace gridwright {
namespace {

constexpr int usualSpeed = 200;

// Stepping through a search on a blank page teaches nothing, so a maze without walls starts at the
// generators.
bool isBlank(const Maze& maze)
{
    const Size size = maze.size();
    return !maze.recipe && size.area() < 10'000 &&
           maze.ports() == Maze(squareTopology(size), maze.style()).ports() &&
           std::ranges::count(maze.tiles(), Tile::Solid) == 0;
}

} // namespace

MazeStudio::MazeStudio(MazeDocument& document, CanvasScene& scene)
    : Mode(scene), m_document(document), m_panel(panel()), m_transport(usualSpeed)
{
    if (const auto& recipe = document.maze().recipe)
        m_panel.generatorForm().setRecipe(*recipe, document.boardSize());

    connect(&m_panel.generatorForm(), &GeneratorForm::runRequested, this,
            [this] { generate(m_panel.generatorForm().generator()); });
    connect(&m_panel.pathfinderForm(), &PathfinderForm::runRequested, this,
            [this] { solveThen(&Transport::play); });
    connect(&m_panel, &StudioPanel::stopRequested, this, &MazeStudio::stop);
    connect(&m_panel, &StudioPanel::taskChosen, this, [this] {
        if (m_isOver) // Or its pseudocode would stand under the other task's form.
            stop();
    });
    connect(&m_transport, &Transport::playbackNeeded, this, [this] {
        if (m_panel.task() == StudioPanel::Task::Generate)
            startGenerator();
        else
            startPathfinder();
    });
    connect(&document, &Document::boardChanged, this, &MazeStudio::followDocument);
    connect(&document, &Document::detailsChanged, this, &MazeStudio::aimPainter);
    followDocument();
}

void MazeStudio::generate(const Generator& generator)
{
    m_panel.setTask(StudioPanel::Task::Generate);
    m_panel.generatorForm().setGenerator(generator);
    stop();
    m_transport.play();
    takeKeyboard();
}

void MazeStudio::solve(const Pathfinder& pathfinder)
{
    m_panel.pathfinderForm().setPathfinder(pathfinder);
    solveThen(&Transport::play);
}

void MazeStudio::testSolvability()
{
    m_panel.pathfinderForm().setPathfinder(shortestPathfinder(m_panel.pathfinderForm().diagonals()));
    solveThen(&Transport::toEnd);
}

void MazeStudio::afterGenerating(const std::function<void()>& action)
{
    if (m_phase != Phase::Generating) {
        action();
        return;
    }
    m_afterGenerating = action;
    m_transport.toEnd();
}

void MazeStudio::stop()
{
    m_transport.setPlayback(nullptr);
    m_run.reset();
    m_phase = Phase::Idle;
    m_isOver = false;
    m_afterGenerating = {};
    m_panel.showAlgorithm(nullptr);
    setStatus({});
    aimPainter();
    refresh();
}

void MazeStudio::present()
{
    m_hasBeenShown = true;
    scene().showBoard(&m_painter);
    const RouteResult* result = m_isOver ? m_run->result<RouteResult>() : nullptr;
    scene().setBlamed(result ? result->reason.cells : std::vector<Point>());
}

void MazeStudio::startGenerator()
{
    const GeneratorForm& form = m_panel.generatorForm();
    try {
        m_generatedSize = form.mazeSize();
        start(Phase::Generating, form.generator(),
              [topology = squareTopology(m_generatedSize), recipe = form.recipe()](Recorder& recorder) {
                  return generateMaze(topology, recipe, recorder);
              });
    } catch (const Error& error) {
        showFailure(error.message());
    }
}

void MazeStudio::startPathfinder()
{
    const PathfinderForm& form = m_panel.pathfinderForm();
    start(Phase::Solving, form.pathfinder(),
          [maze = m_document.snapshot(), &pathfinder = form.pathfinder(), diagonals = form.diagonals()](
              Recorder& recorder) { return findRoute(*maze, pathfinder, diagonals, recorder); });
}

void MazeStudio::start(Phase phase, const AlgorithmInfo& algorithm, TracedRun::Algorithm work)
{
    m_run = std::make_unique<TracedRun>(std::move(work));
    m_phase = phase;
    connect(m_run.get(), &TracedRun::changed, this, &MazeStudio::followRun);
    connect(m_run.get(), &TracedRun::failed, this, &MazeStudio::showFailure);
    m_transport.setPlayback(m_run.get());
    m_panel.showAlgorithm(&algorithm);
    m_status = phase == Phase::Generating
                   ? tr("This replaces your maze when the run ends. Cancel keeps the old one.")
                   : QString();
    aimPainter();
    // Most algorithms take about two steps a cell, and half a minute is long enough to watch.
    m_transport.suggestSpeed(std::max(20, static_cast<int>(m_painter.boardSize().area() / 15)));
    refresh();
    followRun();
}

void MazeStudio::solveThen(void (Transport::*motion)())
{
    m_panel.setTask(StudioPanel::Task::Solve);
    takeKeyboard();
    afterGenerating([this, motion] {
        stop();
        (m_transport.*motion)();
    });
}

void MazeStudio::showFailure(const Message& cause)
{
    const QString text = translated(cause);
    stop();
    m_panel.card().showVerdict(Verdict::Invalid, text, tr("Cannot run"));
}

void MazeStudio::followDocument()
{
    if (m_isAccepting)
        return;
    stop();
    if (!m_hasBeenShown)
        m_panel.setTask(isBlank(m_document.maze()) ? StudioPanel::Task::Generate : StudioPanel::Task::Solve);
}

void MazeStudio::followRun()
{
    m_panel.showStep(m_run->trace().line(), m_run->isAtEnd());
    repaint(m_run->takeDamage());
    if (std::exchange(m_isOver, m_run->isAtEnd()) == m_isOver)
        return;

    if (m_phase == Phase::Generating) {
        acceptMaze();
    } else if (m_phase == Phase::Solving && m_isOver) {
        showRoute(*m_run->result<RouteResult>());
    } else {
        m_panel.card().hide();
    }
    aimPainter();
    refresh();
}

void MazeStudio::aimPainter()
{
    if (m_phase == Phase::Solving)
        m_painter.show(m_document.maze(), &m_run->trace().planes());
    else if (m_phase == Phase::Idle || m_isOver)
        m_painter.show(m_document.maze());
    else
        m_painter.showCarving(m_generatedSize, m_run->trace().planes());
}

void MazeStudio::repaint(const Damage& damage)
{
    if (damage.isTotal) {
        refresh();
    } else if (isActive()) {
        for (const CellId cell : damage.cells) {
            const Point point = m_painter.boardSize().pointAt(indexOf(cell));
            scene().invalidateCells({point.x, point.y, 1, 1});
        }
    }
}

void MazeStudio::acceptMaze()
{
    const QScopedValueRollback accepting(m_isAccepting, true);
    m_phase = Phase::Generated;
    m_document.replace(std::move(*m_run->result<Maze>()), tr("Generate Maze"));
    setStatus(tr("Generated. Undo brings the old maze back."));
    // Queued, because solving drops the run whose signal is being handled.
    if (m_afterGenerating)
        QMetaObject::invokeMethod(this, std::exchange(m_afterGenerating, {}), Qt::QueuedConnection);
}

void MazeStudio::showRoute(const RouteResult& result)
{
    QString text = translated(result.reason.text);
    if (result.verdict == Verdict::Solved) {
        const QString moves = tr("%Ln move(s)", nullptr, static_cast<int>(result.moves()));
        const QString expanded = tr("%Ln cell(s) expanded", nullptr, static_cast<int>(result.expanded));
        text = result.cost == static_cast<double>(result.moves())
                   ? tr("%1, %2").arg(moves, expanded)
                   : tr("%1, cost %2, %3").arg(moves, QLocale().toString(result.cost, 'f', 3), expanded);
    }
    m_panel.card().showVerdict(result.verdict, text);
    setStatus(result.verdict == Verdict::Solved ? tr("Solved: %1").arg(text)
                                                : translated(nameOf(result.verdict)));
}

void MazeStudio::setStatus(const QString& status)
{
    m_status = status;
    emit statusChanged();
}

} // namespace gridwright
