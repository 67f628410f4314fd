#include "app/gui/menus/menus.h"
#include "app/gui/pages/maze_page.h"
#include "app/gui/pages/sokoban_page.h"
#include "core/generators/maze_series.h"
#include "core/i18n/translation.h"
#include "editor/watch/maze/maze_watch_mode.h"
#include "editor/watch/sokoban/sokoban_watch_mode.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QMenu>

namespace gridwright {

namespace {

// These two make a page if the one in front is of the other kind.
MazeWatchMode& mazeWatchIn(Workspace& workspace)
{
    auto* page = qobject_cast<MazePage*>(workspace.currentPage());
    return (page ? *page : dynamic_cast<MazePage&>(workspace.addBlankMaze(WallStyle::Thin))).watchMode();
}

SokobanWatchMode& sokobanWatchIn(Workspace& workspace)
{
    auto* page = qobject_cast<SokobanPage*>(workspace.currentPage());
    return (page ? *page : dynamic_cast<SokobanPage&>(workspace.addBlankLevel())).watchMode();
}

// A maze whose grid does not suit the generator keeps its tab.
void generateIn(Workspace& workspace, const Generator& generator)
{
    const Page* page = workspace.currentPage();
    const auto* maze = page ? qobject_cast<MazeDocument*>(&page->document()) : nullptr;
    if (maze && !generator.objectionTo(mazeSpecOf(maze->maze())).isEmpty())
        workspace.addBlankMaze(WallStyle::Thin);
    mazeWatchIn(workspace).generate(generator);
}

void addAlgorithm(QMenu& menu, const AlgorithmInfo& algorithm, const std::function<void()>& run)
{
    menu.addAction(
        makeCommand(&menu, std::string(algorithm.id).c_str(), algorithm.name, algorithm.summary, run));
}

} // namespace

QMenu* addAlgorithmMenu(WindowActions& actions)
{
    Workspace& workspace = actions.workspace();
    QMenu* menu = actions.addMenu(phrase("AlgorithmMenu", "&Algorithm"));
    const auto addSubmenu = [menu](const Message& title) {
        return menu->addMenu(makeMenu(menu, title))->menu();
    };
    QMenu* generate = addSubmenu(phrase("AlgorithmMenu", "&Generate Maze"));
    QMenu* dig = addSubmenu(phrase("AlgorithmMenu", "Generate &Dungeon"));
    for (const Generator& generator : generators())
        addAlgorithm(generator.kind == Generator::Kind::Maze ? *generate : *dig, generator,
                     [&] { generateIn(workspace, generator); });
    menu->addAction(makeCommand(menu, "generateSokoban", phrase("AlgorithmMenu", "Generate Sokoban &Levels…"),
                                phrase("AlgorithmMenu", "Make new levels by size, boxes and difficulty"),
                                [&] { sokobanWatchIn(workspace).showGenerator(); }));

    QMenu* solve = addSubmenu(phrase("AlgorithmMenu", "&Solve Maze"));
    for (const Pathfinder& pathfinder : pathfinders())
        addAlgorithm(*solve, pathfinder, [&] { mazeWatchIn(workspace).solve(pathfinder); });
    QObject::connect(menu, &QMenu::aboutToShow, solve, [&workspace, solve] {
        solve->setEnabled(qobject_cast<MazePage*>(workspace.currentPage()) != nullptr);
    });

    menu->addAction(
        makeCommand(menu, "demo", phrase("AlgorithmMenu", "D&emo"),
                    phrase("AlgorithmMenu", "Generate and solve one random maze after another, until Esc"),
                    [&] { mazeWatchIn(workspace).startDemo(); }, {}, {Qt::Key_F8}));
    menu->addAction(actions.forPage(makeAction(menu, "cancel", phrase("AlgorithmMenu", "&Cancel"),
                                               phrase("AlgorithmMenu", "Stop the run or the search"),
                                               icon("close"), {Qt::Key_Escape}),
                                    &Page::cancel));
    menu->addSeparator();
    return menu;
}

} // namespace gridwright
