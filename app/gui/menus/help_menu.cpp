#include "app/gui/menus/menus.h"
#include "app/gui/menus/shortcut_sheet.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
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
        // Its page is laid out once, so another language needs another sheet.
        onLanguageChange(sheet, [&actions, sheet] {
            const bool wasOpen = sheet->isVisible();
            delete sheet;
            if (wasOpen)
                showShortcuts(actions);
        });
    }
    sheet->show();
    sheet->raise();
    sheet->activateWindow();
}

void showAbout(QWidget& window)
{
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, HelpMenu::tr("About Gridwright"),
        HelpMenu::tr("Gridwright %1\n\nAn editor and algorithm studio for mazes and Sokoban levels.\n"
                     "Free software under the MIT licence.")
            .arg(QApplication::applicationVersion()),
        QMessageBox::Ok, &window);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    openDialog(box);
}

} // namespace

void addHelpMenu(WindowActions& actions)
{
    QMenu* menu = actions.addMenu(phrase("HelpMenu", "&Help"));
    QAction* shortcuts = makeCommand(menu, "shortcuts", phrase("HelpMenu", "&Keys and Mouse"),
                                     phrase("HelpMenu", "List every shortcut"),
                                     [&] { showShortcuts(actions); }, icon("keys"), {Qt::Key_F1});
    QAction* about = makeCommand(menu, "about", phrase("HelpMenu", "&About Gridwright"),
                                 phrase("HelpMenu", "Show the version and the licence"),
                                 [&] { showAbout(actions.window()); });
    QAction* aboutQt =
        makeCommand(menu, "aboutQt", phrase("HelpMenu", "About &Qt"),
                    phrase("HelpMenu", "Show the version and the licence of Qt"), &QApplication::aboutQt);
    about->setMenuRole(QAction::AboutRole);
    aboutQt->setMenuRole(QAction::AboutQtRole);
    menu->addActions({shortcuts, makeSeparator(menu), about, aboutQt});
}

} // namespace gridwright
