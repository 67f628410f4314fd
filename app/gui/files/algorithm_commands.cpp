#include "app/gui/files/algorithm_commands.h"

#include "app/gui/files/file_dialogs.h"
#include "app/gui/pages/maze_page.h"
#include "core/base/descriptors.h"
#include "core/base/grid.h"
#include "core/formats/save_target.h"
#include "core/programs/python_file.h"
#include "editor/own_algorithms/command_dialog.h"
#include "editor/own_algorithms/text_editor.h"
#include "editor/watch/maze/maze_watch_mode.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/notice_bar.h"

#include <QApplication>
#include <QStandardPaths>

namespace gridwright {
namespace {

void writeExample(const QString& name, const QString& path)
{
    QFile example(":/examples/" + name);
    if (example.open(QIODevice::ReadOnly))
        SaveTarget(path).write(example.readAll().toStdString());
}

const MazeDocument* mazeInFront(const Workspace& workspace)
{
    const Page* page = workspace.currentPage();
    return page ? qobject_cast<MazeDocument*>(&page->document()) : nullptr;
}

// Beside the algorithm that was added last.
QDir algorithmFolder()
{
    for (const OwnAlgorithm* own : ProgramLibrary::instance().kept() | std::views::reverse) {
        const QString& file = own->program.file;
        if (!file.isEmpty() &&
            !file.startsWith(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)))
            return QFileInfo(file).dir();
    }
    return lastFolder();
}

// A small maze with loops, for trying an algorithm of this kind.
Maze practiceMaze(ProgramKind kind)
{
    const bool isForMouse = kind == ProgramKind::Mouse;
    Recorder silent;
    Maze maze = generateMaze(squareTopology(isForMouse ? Size{16, 16} : Size{16, 9}),
                             {"backtracker", 5, {{"braid", 0.5}}}, silent);
    const Topology& topology = maze.topology();
    if (isForMouse) {
        maze.endpoints = {topology.cellAt({0, 15}),
                          {topology.cellAt({7, 7}), topology.cellAt({8, 7}), topology.cellAt({7, 8}),
                           topology.cellAt({8, 8})}};
        return maze;
    }
    // A swamp in the middle, so that the shortest route need not be the cheapest.
    for (const Point point : pointsOf({6, 5}))
        maze.setCost(topology.cellAt(point + Point{5, 2}), 5);
    return maze;
}

} // namespace

AlgorithmCommands::AlgorithmCommands(Workspace& workspace, NoticeBar& notices)
    : m_workspace(workspace), m_notices(notices)
{
}

void AlgorithmCommands::createFile()
{
    askForNewFile(
        &m_workspace, QCoreApplication::translate("AlgorithmCommands", "New Algorithm"),
        unusedPathLike(algorithmFolder().filePath("my_solver.py")),
        QCoreApplication::translate("AlgorithmCommands", "Python files") + " (*.py)",
        [this](const QString& path) {
            open(path, [path] { writeExample("starter.py", path); }, true, [path] { openInEditor(path); });
        });
}

void AlgorithmCommands::askForFile()
{
    gridwright::askForFile(&m_workspace, QCoreApplication::translate("AlgorithmCommands", "Open Algorithm"),
                           algorithmFolder().path(),
                           QCoreApplication::translate("AlgorithmCommands", "Python files") + " (*.py)",
                           [this](const QString& path) { openFile(path, true); });
}

void AlgorithmCommands::askForCommand()
{
    auto* dialog = new CommandDialog(algorithmFolder().path(), &m_workspace);
    openDialog(dialog, [this, dialog] { choose(ProgramLibrary::instance().add(dialog->program()), true); });
}

void AlgorithmCommands::openFile(const QString& path, bool runs)
{
    open(QFileInfo(path).absoluteFilePath(), [] {}, runs, [] {});
}

void AlgorithmCommands::openExample(const QString& name)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples");
    const auto copy = [folder, name] {
        if (folder.mkpath(".") && !folder.exists(name))
            writeExample(name, folder.filePath(name));
    };
    open(folder.filePath(name), copy, true, [] {});
}

void AlgorithmCommands::choose(const OwnAlgorithm& algorithm, bool runs)
{
    const MazeDocument* maze = mazeInFront(m_workspace);
    if (!maze)
        m_workspace.addUnsaved(practiceMaze(algorithm.program.kind),
                               QCoreApplication::translate("AlgorithmCommands", "Practice maze"));
    qobject_cast<MazePage*>(m_workspace.currentPage())->watchMode().choose(algorithm, runs);
}

void AlgorithmCommands::showExperiment()
{
    if (!m_experiment) {
        const auto openMaze = [this] {
            const MazeDocument* maze = mazeInFront(m_workspace);
            if (!maze)
                return GivenMaze();
            const auto snapshot = std::make_shared<const CopyOnWrite<Maze>>(maze->snapshot());
            return GivenMaze{maze->displayName(), {}, {snapshot, &**snapshot}};
        };
        m_experiment = new ExperimentWindow(openMaze, &m_workspace);
        connect(m_experiment, &ExperimentWindow::watchRequested, this, &AlgorithmCommands::watch);
    }
    m_experiment->show();
    m_experiment->raise();
    m_experiment->activateWindow();
}

void AlgorithmCommands::open(const QString& path, const std::function<void()>& makeFile, bool runs,
                             const std::function<void()>& onReady)
{
    m_notices.dismissProblems();
    const auto work = [path, makeFile](const JobContext<>&) {
        makeFile();
        return kindsOfPythonFile(path);
    };
    const auto onFinished = [=, this](const std::vector<ProgramKind>& kinds) {
        const OwnAlgorithm* first = nullptr;
        for (const ProgramKind kind : kinds | std::views::reverse)
            first = &ProgramLibrary::instance().add({.kind = kind, .file = path});
        onReady();
        choose(*first, runs);
    };
    m_opening.remove_if([](const JobBase& job) { return !job.isRunning(); });
    m_opening.emplace_back().start(work, {.onFinished = onFinished, .onFailed = [this](const Message& cause) {
                                              m_notices.addProblem(cause);
                                          }});
}

// Each run takes the tab of the last, unless the user has changed that maze.
void AlgorithmCommands::watch(const ExperimentWindow::Replay& replay)
{
    if (m_replayPage && m_workspace.indexOf(m_replayPage) >= 0 && !m_replayPage->hasUnsavedWork() &&
        m_replayPage->document().path().isEmpty() && !m_replayPage->document().isSaving() &&
        !QApplication::activeModalWidget())
        m_workspace.remove(*m_replayPage);
    m_replayPage = &m_workspace.addUnsaved(*replay.maze, replay.mazeName);
    if (replay.program)
        choose(ProgramLibrary::instance().addGuest(*replay.program), true);
    else
        qobject_cast<MazePage*>(m_replayPage)->watchMode().solve(withId(pathfinders(), replay.solverId));
    m_workspace.window()->raise();
    m_workspace.window()->activateWindow();
}

} // namespace gridwright
