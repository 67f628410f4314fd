#include "app/gui/files/file_commands.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/open_actions.h"
#include "app/gui/files/opener.h"
#include "app/gui/files/step_export.h"
#include "app/gui/menus/menus.h"
#include "app/gui/pages/templates.h"
#include "editor/book_dialog/book_dialog.h"
#include "editor/export_dialog/export_dialog.h"
#include "editor/render/sprites.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/icons.h"

#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace gridwright {

namespace {

QList<QAction*> addNewActions(WindowActions& actions, QMenu& menu)
{
    Workspace& workspace = actions.workspace();
    const QList<QAction*> starters{makeCommand(&actions, "newMaze", phrase("FileMenu", "New &Maze"),
                                               phrase("FileMenu", "Start a maze with thin walls"),
                                               [&workspace] { workspace.addBlankMaze(WallStyle::Thin); },
                                               icon("thin-wall"), {QKeySequence::New}),
                                   makeCommand(&actions, "newTileMaze", phrase("FileMenu", "New &Tile Maze"),
                                               phrase("FileMenu", "Start a maze whose walls are whole tiles"),
                                               [&workspace] { workspace.addBlankMaze(WallStyle::Tiles); },
                                               icon("tile-wall"), {Qt::CTRL | Qt::Key_T}),
                                   makeCommand(&actions, "newLevel", phrase("FileMenu", "New Sokoban &Level"),
                                               phrase("FileMenu", "Start a Sokoban level"),
                                               [&workspace] { workspace.addBlankLevel(); },
                                               QIcon(pathOf(Art::Box)), {Qt::CTRL | Qt::SHIFT | Qt::Key_N})};
    menu.addActions(starters);

    QToolButton* button =
        makeToolButton(makeAction(&actions, "new", phrase("FileMenu", "New"),
                                  phrase("FileMenu", "Start a maze or a Sokoban level"), icon("new")));
    auto* choices = new QMenu(button);
    choices->addActions(starters);
    button->setMenu(choices);
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    actions.mainBar().addWidget(button);
    return starters;
}

void openExportDialog(QMainWindow& window, const Document& document, bool isForPrinting)
{
    const QString& path = document.path();
    auto* dialog =
        new ExportDialog(document, path.isEmpty() ? lastFolder().path() : QFileInfo(path).path(), &window);
    QObject::connect(dialog, &ExportDialog::exported, &window,
                     [&window](const QString& report) { window.statusBar()->showMessage(report, 10'000); });
    if (isForPrinting)
        dialog->preferPrinting();
    openDialog(dialog);
}

QAction* makeBookAction(WindowActions& actions, const Opener& opener)
{
    const auto open = [&actions](const QString& planPath) {
        const Page* page = actions.workspace().currentPage();
        openDialog(new BookDialog(page ? &page->document() : nullptr, lastFolder().path(), planPath,
                                  &actions.window()));
    };
    QObject::connect(&opener, &Opener::bookFound, &actions, open);
    return makeCommand(
        &actions, "makeBook", phrase("FileMenu", "Make a Puzzle Boo&k…"),
        phrase("FileMenu", "Make a book of mazes or Sokoban levels, ready for the printer"),
        [open] { open({}); }, icon("book"));
}

QAction* makeStepExportMenu(WindowActions& actions, QMenu& menu)
{
    auto* exporter = new StepExport(&actions);
    QObject::connect(exporter, &StepExport::failed, &actions, &WindowActions::refused);
    QObject::connect(exporter, &StepExport::saved, &actions, [&actions](const QString& report) {
        actions.window().statusBar()->showMessage(report, 10'000);
    });
    const auto make = [&](const char* name, const Message& text, const QString& suffix,
                          const QList<QKeySequence>& keys) {
        return actions.forPage(
            makeAction(
                &actions, name, text,
                phrase("FileMenu", "Save the board, the narration and the pseudocode as they look now"), {},
                keys),
            [exporter, suffix](Page& page) { exporter->start(page, suffix); });
    };
    return makeSubmenu(
        &menu, phrase("FileMenu", "Export T&his Step"),
        {make("exportStepPng", phrase("FileMenu", "As &PNG…"), "png", {Qt::CTRL | Qt::SHIFT | Qt::Key_E}),
         make("exportStepSvg", phrase("FileMenu", "As &SVG…"), "svg", {})});
}

} // namespace

QList<QAction*> addFileMenu(WindowActions& actions, Opener& opener, FileCommands& files)
{
    QMainWindow& window = actions.window();
    QMenu* menu = actions.addMenu(phrase("FileMenu", "&File"));
    const auto addForPage = [&](QAction* action, const std::function<void(Page&)>& use) {
        menu->addAction(actions.forPage(action, use));
        return action;
    };

    QList<QAction*> starters = addNewActions(actions, *menu);
    menu->addSeparator();
    const auto* opening = new OpenActions(*menu, actions.workspace(), opener);
    starters << opening->openFile() << opening->openClipboard();
    menu->addSeparator();
    QAction* save =
        addForPage(makeAction(&actions, "save", phrase("FileMenu", "&Save"),
                              phrase("FileMenu", "Save this file"), icon("save"), {QKeySequence::Save}),
                   [&files](Page& page) { files.save(page); });
    addForPage(makeAction(&actions, "saveAs", phrase("FileMenu", "Save &As…"),
                          phrase("FileMenu", "Save under another name or in another format"), {},
                          {Qt::CTRL | Qt::SHIFT | Qt::Key_S}),
               [&files](Page& page) { files.saveAs(page); });
    menu->addSeparator();
    addForPage(
        makeAction(
            &actions, "export", phrase("FileMenu", "E&xport…"),
            phrase("FileMenu",
                   "Make a picture, a worksheet, a web page to play, an animation, a model or a game map"),
            {}, {Qt::CTRL | Qt::Key_E}),
        [&window](const Page& page) { openExportDialog(window, page.document(), false); });
    menu->addAction(makeStepExportMenu(actions, *menu));
    addForPage(makeAction(&actions, "printWorksheet", phrase("FileMenu", "&Print…"),
                          phrase("FileMenu", "Print this, or a worksheet of several"), {},
                          {QKeySequence::Print}),
               [&window](const Page& page) { openExportDialog(window, page.document(), true); });
    starters << makeBookAction(actions, opener);
    menu->addAction(starters.last());
    menu->addSeparator();
    menu->addAction(
        actions.forPage(makeAction(&actions, "close", phrase("FileMenu", "&Close"),
                                   phrase("FileMenu", "Close this tab"), {}, {Qt::CTRL | Qt::Key_W}),
                        [&files](Page& page) { files.close(page); }));
    QAction* quit =
        makeCommand(&actions, "quit", phrase("FileMenu", "&Quit"), phrase("FileMenu", "Close Gridwright"),
                    [&window] { window.close(); }, {}, {Qt::CTRL | Qt::Key_Q});
    quit->setMenuRole(QAction::QuitRole);
    menu->addAction(quit);

    actions.mainBar().addActions({opening->openFile(), save});
    return starters;
}

} // namespace gridwright
