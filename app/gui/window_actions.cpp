#include "app/gui/window_actions.h"

#include "app/gui/appearance.h"
#include "app/gui/file_dialogs.h"
#include "app/gui/maze_page.h"
#include "app/gui/open_actions.h"
#include "app/gui/skin_commands.h"
#include "app/gui/sokoban_page.h"
#include "app/gui/templates.h"
#include "core/i18n/translation.h"
#include "editor/share/export_dialog.h"
#include "editor/studio/maze_studio.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/workbench/sokoban_watch_mode.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>

namespace gridwright {
namespace {

QToolBar* addToolBar(QMainWindow& window, Qt::ToolBarArea area, const char* name, int iconSide)
{
    auto* bar = new QToolBar;
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconSide, iconSide});
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    window.addToolBar(area, bar);
    return bar;
}

QMenu* addMenu(QMainWindow& window, const QString& title)
{
    QMenu* menu = window.menuBar()->addMenu(title);
    menu->setToolTipsVisible(true);
    return menu;
}

void addSpring(QToolBar& bar)
{
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(spring);
}

} // namespace

WindowActions::WindowActions(QMainWindow& window, Workspace& workspace, Opener& opener, FileCommands& files)
    : QObject(&window),
      m_window(window),
      m_workspace(workspace),
      m_files(files),
      m_mainBar(addToolBar(window, Qt::TopToolBarArea, "mainBar", 20)),
      m_palette(addToolBar(window, Qt::LeftToolBarArea, "palette", 26))
{
    m_palette->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    window.setContextMenuPolicy(Qt::NoContextMenu);
    addFileMenu(opener);
    addEditMenu();
    addViewMenu();
    addLevelMenu();
    addAlgorithmMenu();
    addHelpMenu();
}

void WindowActions::followPage()
{
    for (const QPointer<QAction>& action : std::exchange(m_borrowed, {})) {
        for (QMenu* menu : {m_editMenu, m_levelMenu, m_algorithmMenu})
            menu->removeAction(action);
    }
    m_palette->clear();

    const Page* page = m_workspace.currentPage();
    for (QAction* action : std::as_const(m_needingPage))
        action->setEnabled(page != nullptr);
    // In Play, the undo keys take moves back instead.
    m_undoGroup.setActiveStack(page && page->modeId() != ModeId::Play ? &page->document().undoStack()
                                                                      : nullptr);
    m_palette->setVisible(page && !page->mode().tools().isEmpty());
    for (int index = 0; index < m_modes.actions().size(); ++index)
        m_modes.actions().at(index)->setChecked(page && index == static_cast<int>(page->modeId()));
    if (!page)
        return;

    const auto borrow = [this](QMenu* menu, const QList<QAction*>& actions) {
        menu->addActions(actions);
        std::ranges::copy(actions, std::back_inserter(m_borrowed));
    };
    m_palette->addActions(page->mode().tools());
    borrow(m_editMenu, page->mode().edits());
    borrow(m_editMenu, page->mode().tools());
    borrow(m_levelMenu, page->levelActions());
    borrow(m_algorithmMenu, page->transportActions());
}

template <typename Function>
QAction* WindowActions::forPage(QAction* action, Function use)
{
    connect(action, &QAction::triggered, this, [this, use] { std::invoke(use, *m_workspace.currentPage()); });
    m_needingPage += action;
    return action;
}

void WindowActions::addFileMenu(Opener& opener)
{
    QMenu* menu = addMenu(m_window, tr("&File"));
    addNewActions(*menu);
    menu->addSeparator();
    QAction* open = (new OpenActions(*menu, m_workspace, opener))->openFile();
    m_starters += open;
    menu->addSeparator();

    QAction* save = forPage(
        makeAction(this, "save", tr("&Save"), tr("Save this file"), icon("save"), {QKeySequence::Save}),
        [this](Page& page) { page.whenSettled([this, &page] { m_files.save(page); }); });
    menu->addAction(save);
    menu->addAction(forPage(
        makeAction(this, "saveAs", tr("Save &As…"), tr("Save under another name or in another format"), {},
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_S}),
        [this](Page& page) { page.whenSettled([this, &page] { m_files.saveAs(page); }); }));
    addExportActions(*menu);
    menu->addSeparator();
    menu->addAction(
        forPage(makeAction(this, "close", tr("&Close"), tr("Close this tab"), {}, {Qt::CTRL | Qt::Key_W}),
                [this](Page& page) { m_files.close(page); }));
    QAction* quit = makeAction(this, "quit", tr("&Quit"), tr("Close Gridwright"), {}, {Qt::CTRL | Qt::Key_Q});
    connect(quit, &QAction::triggered, &m_window, &QWidget::close);
    menu->addAction(quit);
    m_mainBar->addActions({open, save});
}

void WindowActions::addNewActions(QMenu& menu)
{
    const auto add = [&](QAction* action, const QString& name, const std::function<Content()>& make) {
        connect(action, &QAction::triggered, this,
                [this, name, make] { m_workspace.addUnsaved(make(), name); });
        m_starters += action;
    };
    add(makeAction(this, "newMaze", tr("New &Maze"), tr("Start a maze with thin walls"), icon("thin-wall"),
                   {QKeySequence::New}),
        tr("Untitled maze"), [] { return blankMaze(WallStyle::Thin); });
    add(makeAction(this, "newTileMaze", tr("New &Tile Maze"), tr("Start a maze whose walls are whole tiles"),
                   icon("tile-wall"), {Qt::CTRL | Qt::Key_T}),
        tr("Untitled maze"), [] { return blankMaze(WallStyle::Tiles); });
    add(makeAction(this, "newLevel", tr("New Sokoban &Level"), tr("Start a Sokoban level"),
                   QIcon(pathOf(Art::Box)), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}),
        tr("Untitled level"), [] { return Collection{.levels = {blankLevel()}}; });
    menu.addActions(m_starters);

    QToolButton* button = makeToolButton(
        makeAction(this, "new", tr("New"), tr("Start a maze or a Sokoban level"), icon("new")));
    auto* choices = new QMenu(button);
    choices->addActions(m_starters);
    button->setMenu(choices);
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    m_mainBar->addWidget(button);
}

void WindowActions::addExportActions(QMenu& menu)
{
    const auto opening = [this](bool isForPrinting) {
        return [this, isForPrinting](Page& page) {
            page.whenSettled([this, &page, isForPrinting] {
                const QString& path = page.document().path();
                auto* dialog = new ExportDialog(page.document(),
                                                path.isEmpty() ? lastFolder().path() : QFileInfo(path).path(),
                                                &m_window);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                connect(dialog, &ExportDialog::exported, &m_window,
                        [this](const QString& report) { m_window.statusBar()->showMessage(report, 10'000); });
                if (isForPrinting)
                    dialog->preferPrinting();
                dialog->open();
            });
        };
    };
    menu.addSeparator();
    menu.addAction(forPage(makeAction(this, "export", tr("E&xport…"),
                                      tr("Make a picture, a worksheet, an animation, a model or a game map"),
                                      {}, {Qt::CTRL | Qt::Key_E}),
                           opening(false)));
    menu.addAction(forPage(makeAction(this, "printWorksheet", tr("&Print…"),
                                      tr("Print this, or a worksheet of several"), {}, {QKeySequence::Print}),
                           opening(true)));
}

void WindowActions::addEditMenu()
{
    QAction* undo = m_undoGroup.createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIcon(icon("undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_undoGroup.createRedoAction(this, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIcon(icon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    m_editMenu = addMenu(m_window, tr("&Edit"));
    m_editMenu->addActions({undo, redo});
    m_editMenu->addSeparator();
    m_mainBar->addSeparator();
    m_mainBar->addActions({undo, redo});
}

void WindowActions::addViewMenu()
{
    const auto addMode = [this](ModeId id, QAction* action) {
        m_modes.addAction(forPage(action, [id](Page& page) { page.setMode(id); }))->setCheckable(true);
    };
    addMode(ModeId::Draw, makeAction(this, "drawMode", tr("&Draw"), tr("Edit the level"), icon("draw"),
                                     {Qt::CTRL | Qt::Key_1}));
    addMode(ModeId::Watch,
            makeAction(this, "watchMode", tr("&Watch"), tr("Step through algorithms and solutions"),
                       icon("watch"), {Qt::CTRL | Qt::Key_2}));
    addMode(ModeId::Play, makeAction(this, "playMode", tr("&Play"), tr("Play the level yourself"),
                                     icon("keys"), {Qt::CTRL | Qt::Key_3}));
    const QList<QAction*> zooms{
        forPage(makeAction(this, "zoomOut", tr("Zoom &Out"), tr("Zoom out"), icon("zoom-out"),
                           {QKeySequence::ZoomOut}),
                [](const Page& page) { page.view().zoomOut(); }),
        forPage(makeAction(this, "zoomIn", tr("Zoom &In"), tr("Zoom in"), icon("zoom-in"),
                           {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}),
                [](const Page& page) { page.view().zoomIn(); }),
        forPage(makeAction(this, "fit", tr("&Fit to Window"), tr("Show the whole board"), icon("fit"),
                           {Qt::CTRL | Qt::Key_0}),
                [](const Page& page) { page.view().fit(); })};

    QMenu* menu = addMenu(m_window, tr("&View"));
    menu->addActions(m_modes.actions());
    menu->addSeparator();
    menu->addActions(zooms);
    menu->addSeparator();
    addSchemeMenu(*menu);
    addSkinMenu(*menu);
    addSpring(*m_mainBar);
    m_mainBar->addWidget(makeSegments(m_modes.actions()));
    addSpring(*m_mainBar);
    m_mainBar->addActions(zooms);
}

void WindowActions::addSchemeMenu(QMenu& menu)
{
    QMenu* schemes = menu.addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    const auto add = [&](ColourScheme scheme, QAction* action) {
        group->addAction(action)->setCheckable(true);
        action->setChecked(scheme == colourScheme());
        connect(action, &QAction::triggered, this, [scheme] { setColourScheme(scheme); });
    };
    add(ColourScheme::System,
        makeAction(this, "systemTheme", tr("&System"), tr("Be as light or dark as the desktop")));
    add(ColourScheme::Light, makeAction(this, "lightTheme", tr("&Light"), tr("Use light colours")));
    add(ColourScheme::Dark, makeAction(this, "darkTheme", tr("&Dark"), tr("Use dark colours")));
    schemes->addActions(group->actions());
}

void WindowActions::addSkinMenu(QMenu& menu)
{
    auto* skins = new SkinCommands(m_window);
    menu.addAction(makeSubmenu(&menu, tr("Sokoban &Skin"), skins->actions()));
    connect(skins, &SkinCommands::failed, this, &WindowActions::refused);
    connect(skins, &SkinCommands::skinChanged, this, [this] {
        for (Page* page : m_workspace.pages())
            page->redraw();
    });
}

void WindowActions::addLevelMenu()
{
    m_levelMenu = addMenu(m_window, tr("&Level"));
    m_levelMenu->addAction(
        forPage(makeAction(this, "test", tr("&Test Solvability"),
                           tr("Find out whether this level can be solved"), icon("solved"), {Qt::Key_F5}),
                &Page::testSolvability));
    m_levelMenu->addSeparator();
}

void WindowActions::addAlgorithmMenu()
{
    // These need a maze, and make one if there is none in front.
    const auto studio = [this]() -> MazeStudio& {
        Page* page = m_workspace.currentPage();
        if (!qobject_cast<MazePage*>(page))
            page = &m_workspace.addUnsaved(blankMaze(WallStyle::Thin), tr("Untitled maze"));
        return qobject_cast<MazePage*>(page)->watch();
    };
    const auto add = [this](QMenu* menu, const AlgorithmInfo& algorithm, const std::function<void()>& run) {
        QAction* action = makeAction(this, std::string(algorithm.id).c_str(), translated(algorithm.name),
                                     translated(algorithm.summary));
        connect(action, &QAction::triggered, this, run);
        menu->addAction(action);
        menu->setToolTipsVisible(true);
    };

    m_algorithmMenu = addMenu(m_window, tr("&Algorithm"));
    QMenu* generate = m_algorithmMenu->addMenu(tr("&Generate Maze"));
    QMenu* dig = m_algorithmMenu->addMenu(tr("Generate &Dungeon"));
    for (const Generator& generator : generators())
        add(generator.kind == Generator::Kind::Maze ? generate : dig, generator,
            [studio, &generator] { studio().generate(generator); });
    m_algorithmMenu->addAction(makeCommand(
        this, "generateSokoban", tr("Generate Sokoban &Levels…"),
        tr("Make new levels by size, boxes and difficulty"), [this] {
            Page* page = m_workspace.currentPage();
            if (!qobject_cast<SokobanPage*>(page))
                page = &m_workspace.addUnsaved(Collection{.levels = {blankLevel()}}, tr("Untitled level"));
            qobject_cast<SokobanPage*>(page)->watch().showGenerator();
        }));
    QMenu* solve = m_algorithmMenu->addMenu(tr("&Solve Maze"));
    for (const Pathfinder& pathfinder : pathfinders())
        add(solve, pathfinder, [studio, &pathfinder] { studio().solve(pathfinder); });
    connect(m_algorithmMenu, &QMenu::aboutToShow, this, [this, solve] {
        solve->setEnabled(qobject_cast<MazePage*>(m_workspace.currentPage()) != nullptr);
    });
    QAction* demo =
        makeAction(this, "demo", tr("D&emo"),
                   tr("Generate and solve one random maze after another, until Esc"), {}, {Qt::Key_F8});
    connect(demo, &QAction::triggered, this, [studio] { studio().startDemo(); });
    m_algorithmMenu->addAction(demo);
    m_algorithmMenu->addAction(
        forPage(makeAction(this, "cancel", tr("&Cancel"), tr("Stop the run or the search"), icon("close"),
                           {Qt::Key_Escape}),
                &Page::cancel));
    m_algorithmMenu->addSeparator();
}

void WindowActions::addHelpMenu()
{
    QAction* about =
        makeAction(this, "about", tr("&About Gridwright"), tr("Show the version and the licence"));
    connect(about, &QAction::triggered, this, [this] {
        QMessageBox::about(
            &m_window, tr("About Gridwright"),
            tr("Gridwright %1\n\nAn editor and algorithm studio for mazes and Sokoban levels.\n"
               "Free software under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
    QAction* aboutQt =
        makeAction(this, "aboutQt", tr("About &Qt"), tr("Show the version and the licence of Qt"));
    connect(aboutQt, &QAction::triggered, qApp, &QApplication::aboutQt);
    addMenu(m_window, tr("&Help"))->addActions({about, aboutQt});
}

} // namespace gridwright
