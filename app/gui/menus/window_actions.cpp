#include "app/gui/menus/window_actions.h"

#include "app/gui/menus/menus.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace gridwright {

namespace {

QToolBar* addToolBar(QMainWindow& window, Qt::ToolBarArea area, const char* name, const Message& title,
                     int iconSide)
{
    auto* bar = new QToolBar;
    setLive(bar, "windowTitle", title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconSide, iconSide});
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    window.addToolBar(area, bar);
    return bar;
}

} // namespace

WindowActions::WindowActions(QMainWindow& window, Workspace& workspace, Opener& opener, FileCommands& files,
                             AlgorithmCommands& algorithms, const QList<QAction*>& presenting)
    : m_window(window),
      m_workspace(workspace),
      m_mainBar(addToolBar(window, Qt::TopToolBarArea, "mainBar", TR("Main toolbar"), 20)),
      m_palette(addToolBar(window, Qt::LeftToolBarArea, "palette", TR("Tools"), 26))
{
    m_palette->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    window.setContextMenuPolicy(Qt::NoContextMenu);
    m_starters = addFileMenu(*this, opener, files);
    addEditMenu();
    addModes();
    addViewMenu(*this, m_modes.actions(), presenting);
    addLevelMenu();
    m_algorithmMenu = addAlgorithmMenu(*this, algorithms);
    addHelpMenu(*this);
    m_permanent = leavesOf(window.menuBar()->actions());
}

WindowActions::~WindowActions()
{
    qDeleteAll(toolBars());
    qDeleteAll(m_window.menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
}

QList<QWidget*> WindowActions::toolBars() const
{
    return {m_mainBar, m_palette};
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
    emit pageFollowed();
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
    borrow(m_algorithmMenu, page->playbackActions());
}

QMenu* WindowActions::addMenu(const Message& title) const
{
    QMenu* menu = makeMenu(m_window.menuBar(), title);
    m_window.menuBar()->addMenu(menu);
    return menu;
}

QAction* WindowActions::forPage(QAction* action, const std::function<void(Page&)>& use)
{
    connect(action, &QAction::triggered, this, [this, use] { use(*m_workspace.currentPage()); });
    m_needingPage += action;
    return action;
}

void WindowActions::addEditMenu()
{
    // Qt's own two would glue the command's name on, which not every language allows.
    QAction* undo = makeCommand(this, "undo", TR("&Undo"), TR("Take the last edit back"),
                                [this] { m_undoGroup.undo(); }, icon("undo"), {QKeySequence::Undo});
    QAction* redo = makeCommand(this, "redo", TR("&Redo"), TR("Make an undone edit again"),
                                [this] { m_undoGroup.redo(); }, icon("redo"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    connect(&m_undoGroup, &QUndoGroup::undoTextChanged, undo, [undo](const QString& name) {
        setLiveText(undo, name.isEmpty() ? TR("&Undo") : TR("&Undo %1").arg(verbatim(name)));
    });
    connect(&m_undoGroup, &QUndoGroup::redoTextChanged, redo, [redo](const QString& name) {
        setLiveText(redo, name.isEmpty() ? TR("&Redo") : TR("&Redo %1").arg(verbatim(name)));
    });
    connect(&m_undoGroup, &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    connect(&m_undoGroup, &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    undo->setEnabled(false);
    redo->setEnabled(false);

    m_editMenu = addMenu(TR("&Edit"));
    m_editMenu->addActions({undo, redo});
    m_editMenu->addSeparator();
    m_mainBar->addSeparator();
    m_mainBar->addActions({undo, redo});
}

void WindowActions::addModes()
{
    const auto add = [this](ModeId id, QAction* action) {
        m_modes.addAction(forPage(action, [id](Page& page) { page.setMode(id); }))->setCheckable(true);
    };
    add(ModeId::Draw, makeAction(this, "drawMode", TR("&Draw"), TR("Edit the level"), icon("draw"),
                                 {Qt::CTRL | Qt::Key_1}));
    add(ModeId::Watch,
        makeAction(this, "watchMode", TR("&Watch"), TR("Step through algorithms and solutions"),
                   icon("watch"), {Qt::CTRL | Qt::Key_2}));
    add(ModeId::Play, makeAction(this, "playMode", TR("&Play"), TR("Play the level yourself"), icon("keys"),
                                 {Qt::CTRL | Qt::Key_3}));
}

void WindowActions::addLevelMenu()
{
    m_levelMenu = addMenu(TR("&Level"));
    m_levelMenu->addAction(
        forPage(makeAction(this, "test", TR("&Test Solvability"),
                           TR("Find out whether this level can be solved"), icon("solved"), {Qt::Key_F5}),
                &Page::testSolvability));
    m_levelMenu->addSeparator();
}

} // namespace gridwright
