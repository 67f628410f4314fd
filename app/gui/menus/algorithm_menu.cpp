#include "app/gui/files/algorithm_commands.h"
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
    menu.addAction(makeCommand(&menu, algorithm.id.c_str(), algorithm.name, algorithm.summary, run));
}

void fillOwnMenu(QMenu& menu, AlgorithmCommands& algorithms)
{
    const auto add = [&](const char* name, const Message& text, const Message& help,
                         void (AlgorithmCommands::*command)()) {
        menu.addAction(
            makeCommand(&menu, name, text, help, [&algorithms, command] { (algorithms.*command)(); }));
    };
    add("newAlgorithm", phrase("AlgorithmMenu", "&New Algorithm…"),
        phrase("AlgorithmMenu", "Write a working Python file to start from, and open it in your editor"),
        &AlgorithmCommands::createFile);
    add("openAlgorithm", phrase("AlgorithmMenu", "&Open Algorithm…"),
        phrase("AlgorithmMenu", "Run a Python file with solve(maze) or generate(grid), or a micromouse"),
        &AlgorithmCommands::askForFile);
    add("addProgram", phrase("AlgorithmMenu", "Add a &Program…"),
        phrase("AlgorithmMenu", "Run a solver, a generator or a micromouse in any language"),
        &AlgorithmCommands::askForCommand);
    QMenu* examples = menu.addMenu(makeMenu(&menu, phrase("AlgorithmMenu", "&Examples")))->menu();
    for (const char* name : {"breadth_first.py", "a_star.py", "backtracker.py", "flood_fill_mouse.py"})
        examples->addAction(makeCommand(examples, name, verbatim(name),
                                        phrase("AlgorithmMenu", "Run a copy that you may change"),
                                        [&algorithms, name] { algorithms.openExample(name); }));
    menu.addSeparator();
}

// They follow the menu's own entries, and come and go.
void listOwnAlgorithms(QMenu& menu, AlgorithmCommands& algorithms)
{
    auto* group = new QActionGroup(&menu);
    const auto list = [&menu, &algorithms, group] {
        for (QAction* old : group->actions()) {
            group->removeAction(old);
            menu.removeAction(old);
            old->deleteLater();
        }
        for (const OwnAlgorithm* own : ProgramLibrary::instance().kept()) {
            menu.addAction(group->addAction(
                makeCommand(group, "ownAlgorithm", verbatim(withLiteralAmpersands(own->program.name())),
                            own->info().summary, [&algorithms, own] { algorithms.choose(*own, true); })));
        }
    };
    QObject::connect(&ProgramLibrary::instance(), &ProgramLibrary::changed, group, list);
    list();
}

} // namespace

QMenu* addAlgorithmMenu(WindowActions& actions, AlgorithmCommands& algorithms)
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

    QMenu* own = addSubmenu(phrase("AlgorithmMenu", "&Your Own"));
    fillOwnMenu(*own, algorithms);
    menu->addAction(makeCommand(
        menu, "experiment", phrase("AlgorithmMenu", "E&xperiment or Grade…"),
        phrase("AlgorithmMenu", "Run many solvers on many mazes, or grade a folder of Python files"),
        [&] { algorithms.showExperiment(); }));
    // Later, or the window would take them for permanent actions.
    QMetaObject::invokeMethod(
        own, [own, &algorithms] { listOwnAlgorithms(*own, algorithms); }, Qt::QueuedConnection);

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
