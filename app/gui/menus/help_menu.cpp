#include "app/gui/menus/menus.h"
#include "app/gui/menus/shortcut_sheet.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace gridwright {

namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

void showShortcuts(WindowActions& actions)
{
    auto* sheet = actions.window().findChild<ShortcutSheet*>();
    if (!sheet) {
        sheet = new ShortcutSheet(actions.permanentActions(), &actions.window());
        QObject::connect(&actions, &QObject::destroyed, sheet, &QObject::deleteLater);
    }
    sheet->show();
    sheet->raise();
    sheet->activateWindow();
}

void showAbout(QWidget& window)
{
    QMessageBox::about(
        &window, HelpMenu::tr("About Gridwright"),
        HelpMenu::tr("Gridwright %1\n\nAn editor and algorithm studio for mazes and Sokoban levels.\n"
                     "Free software under the MIT licence.")
            .arg(QApplication::applicationVersion()));
}

} // namespace

void addHelpMenu(WindowActions& actions)
{
    QMenu* menu = actions.addMenu(HelpMenu::tr("&Help"));
    QAction* shortcuts =
        makeCommand(menu, "shortcuts", HelpMenu::tr("&Keys and Mouse"), HelpMenu::tr("List every shortcut"),
                    [&] { showShortcuts(actions); }, icon("keys"), {Qt::Key_F1});
    QAction* about =
        makeCommand(menu, "about", HelpMenu::tr("&About Gridwright"),
                    HelpMenu::tr("Show the version and the licence"), [&] { showAbout(actions.window()); });
    QAction* aboutQt =
        makeCommand(menu, "aboutQt", HelpMenu::tr("About &Qt"),
                    HelpMenu::tr("Show the version and the licence of Qt"), &QApplication::aboutQt);
    about->setMenuRole(QAction::AboutRole);
    aboutQt->setMenuRole(QAction::AboutQtRole);
    menu->addActions({shortcuts, makeSeparator(menu), about, aboutQt});
}

} // namespace gridwright
