#include "app/gui/pages/maze_page.h"

#include "editor/draw/maze/maze_draw_mode.h"
#include "editor/model_view/model_pane.h"
#include "editor/play/maze/maze_play_mode.h"
#include "editor/watch/maze/generate_command_text.h"
#include "editor/watch/maze/maze_watch_mode.h"
#include "editor/watch/maze/route_badge.h"
#include "editor/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridwright {

MazePage::MazePage(std::unique_ptr<Document> mazeDocument) : Page(std::move(mazeDocument))
{
    auto& maze = dynamic_cast<MazeDocument&>(document());
    auto draw = std::make_unique<MazeDrawMode>(maze, scene());
    auto watch = std::make_unique<MazeWatchMode>(maze, scene());
    m_watchMode = watch.get();

    QPushButton* test = makePrimaryButton("testSolvability", TR("Test Solvability"),
                                          TR("Find a shortest route, or show that there is none"));
    connect(test, &QPushButton::clicked, this, &MazePage::testSolvability);
    draw->addToPanel(new RouteBadge(maze, draw->panel()));
    draw->addToPanel(test);
    QPushButton* generate = makeButton("showGenerators", TR("Generate a Maze or a Dungeon…"),
                                       TR("Choose an algorithm, and watch it make one"));
    connect(generate, &QPushButton::clicked, this, [this] { watchMode().showGenerators(); });
    draw->addToPanel(generate);
    addCopyCommand(maze);
    auto play = std::make_unique<MazePlayMode>(maze, scene());
    m_playMode = play.get();
    setModes(std::move(draw), std::move(watch), std::move(play));
    connect(this, &Page::controlsChanged, this, &MazePage::showModelPane);
}

bool MazePage::isIn3d() const
{
    return modeId() == ModeId::Play ? mode().usesStandIn() : m_wantsModelPane;
}

void MazePage::setIn3d(bool isIn3d)
{
    if (modeId() == ModeId::Play) {
        m_playMode->setRolling(isIn3d);
        return;
    }
    m_wantsModelPane = isIn3d;
    emit controlsChanged();
}

void MazePage::showModelPane()
{
    const bool isShown = m_wantsModelPane && modeId() != ModeId::Play;
    if (isShown && !m_modelPane) {
        const auto& maze = dynamic_cast<MazeDocument&>(document());
        m_modelPane = new ModelPane([&maze] { return maze.snapshot(); });
        m_modelPane->offerSettings();
        connect(&maze, &Document::boardChanged, m_modelPane, &ModelPane::rebuild);
        addBesideCanvas(m_modelPane);
    }
    if (m_modelPane)
        m_modelPane->setVisible(isShown);
}

void MazePage::addCopyCommand(const MazeDocument& maze)
{
    m_copyCommand =
        makeCommand(this, "copyCommandLine", TR("Copy as Command Line"),
                    TR("Copy the call of gridwright-cli with this maze's size, algorithm and seed"),
                    [&maze] { QGuiApplication::clipboard()->setText(commandLineFor(maze.maze())); });
    const auto enable = [this, &maze] { m_copyCommand->setEnabled(!commandLineFor(maze.maze()).isEmpty()); };
    connect(&maze, &Document::boardChanged, this, enable);
    enable();
}

MazeWatchMode& MazePage::watchMode()
{
    setMode(ModeId::Watch);
    return *m_watchMode;
}

void MazePage::testSolvability()
{
    // Draw already shows what is wrong, and is where it can be mended.
    if (modeId() != ModeId::Draw || problemsOf(dynamic_cast<MazeDocument&>(document()).maze()).empty())
        watchMode().testSolvability();
}

void MazePage::cancel()
{
    if (!mode().cancel())
        m_watchMode->stop();
}

} // namespace gridwright
