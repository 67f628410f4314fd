#include "app/gui/maze_page.h"

#include "editor/play/maze_play_mode.h"
#include "editor/studio/command_line.h"
#include "editor/studio/maze_studio.h"
#include "editor/studio/route_badge.h"
#include "editor/tools/maze_draw_mode.h"
#include "editor/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridwright {

MazePage::MazePage(std::shared_ptr<Document> mazeDocument) : Page(std::move(mazeDocument))
{
    auto& maze = dynamic_cast<MazeDocument&>(document());
    auto draw = std::make_unique<MazeDrawMode>(maze, scene());
    auto studio = std::make_unique<MazeStudio>(maze, scene());
    m_studio = studio.get();

    QPushButton* test = makePrimaryButton("testSolvability", tr("Test Solvability"),
                                          tr("Find a shortest route, or show that there is none"));
    connect(test, &QPushButton::clicked, this, &MazePage::testSolvability);
    draw->addToPanel(new RouteBadge(maze, draw->panel()));
    draw->addToPanel(test);
    QPushButton* generate = makeButton("showGenerators", tr("Generate a Maze or a Dungeon…"),
                                       tr("Choose an algorithm, and watch it make one"));
    connect(generate, &QPushButton::clicked, this, [this] { watch().showGenerators(); });
    draw->addToPanel(generate);
    addCopyCommand(maze);
    setModes(std::move(draw), std::move(studio), std::make_unique<MazePlayMode>(maze, scene()));
}

void MazePage::addCopyCommand(const MazeDocument& maze)
{
    m_copyCommand =
        makeCommand(this, "copyCommandLine", tr("Copy as Command Line"),
                    tr("Copy the call of gridwright-cli with this maze's size, algorithm and seed"),
                    [&maze] { QGuiApplication::clipboard()->setText(commandLineFor(maze.maze())); });
    const auto enable = [this, &maze] { m_copyCommand->setEnabled(!commandLineFor(maze.maze()).isEmpty()); };
    connect(&maze, &Document::boardChanged, this, enable);
    enable();
}

MazeStudio& MazePage::watch()
{
    setMode(ModeId::Watch);
    return *m_studio;
}

void MazePage::testSolvability()
{
    // Draw already shows what is wrong, and is where it can be mended.
    if (modeId() != ModeId::Draw || problemsOf(dynamic_cast<MazeDocument&>(document()).maze()).empty())
        watch().testSolvability();
}

void MazePage::cancel()
{
    if (!mode().cancel())
        m_studio->stop();
}

} // namespace gridwright
