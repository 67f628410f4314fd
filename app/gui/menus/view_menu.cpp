#include "app/gui/appearance.h"
#include "app/gui/language_setting.h"
#include "app/gui/menus/menus.h"
#include "app/gui/menus/skin_commands.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QFrame>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace gridwright {

namespace {

struct ViewMenu {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)
};

void addSpring(QToolBar& bar)
{
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(spring);
}

QList<QAction*> makeZooms(WindowActions& actions)
{
    return {
        actions.forPage(makeAction(&actions, "zoomOut", ViewMenu::tr("Zoom &Out"), ViewMenu::tr("Zoom out"),
                                   icon("zoom-out"), {QKeySequence::ZoomOut}),
                        [](const Page& page) { page.view().zoomOut(); }),
        actions.forPage(makeAction(&actions, "zoomIn", ViewMenu::tr("Zoom &In"), ViewMenu::tr("Zoom in"),
                                   icon("zoom-in"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}),
                        [](const Page& page) { page.view().zoomIn(); }),
        actions.forPage(makeAction(&actions, "fit", ViewMenu::tr("&Fit to Window"),
                                   ViewMenu::tr("Show the whole board"), icon("fit"), {Qt::CTRL | Qt::Key_0}),
                        [](const Page& page) { page.view().fit(); })};
}

void addSchemeMenu(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [group](ColourScheme scheme, const char* name, const QString& text,
                             const QString& help) {
        QAction* action = makeCommand(group, name, text, help, [scheme] { setColourScheme(scheme); });
        action->setCheckable(true);
        action->setChecked(scheme == colourScheme());
    };
    add(ColourScheme::System, "systemTheme", ViewMenu::tr("&System"),
        ViewMenu::tr("Be as light or dark as the desktop"));
    add(ColourScheme::Light, "lightTheme", ViewMenu::tr("&Light"), ViewMenu::tr("Use light colours"));
    add(ColourScheme::Dark, "darkTheme", ViewMenu::tr("&Dark"), ViewMenu::tr("Use dark colours"));
    menu.addAction(makeSubmenu(&menu, ViewMenu::tr("&Theme"), group->actions()));
}

void addLanguageMenu(WindowActions& actions, QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const Language* language, const std::string& name, const QString& text,
                         const QString& help) {
        QAction* action = makeCommand(group, name.c_str(), text, help, [&actions, language] {
            if (language == chosenLanguage())
                return;
            chooseLanguage(language);
            emit actions.languageChosen();
        });
        action->setCheckable(true);
        action->setChecked(language == chosenLanguage());
    };
    add(nullptr, "systemLanguage", ViewMenu::tr("&System"),
        ViewMenu::tr("Speak the language of the desktop"));
    for (const Language& language : languages())
        add(&language, "language-" + std::string(language.id), language.name,
            &language == languages().data() ? ViewMenu::tr("The original language")
                                            : ViewMenu::tr("Translated by a language model"));
    QAction* submenu = makeSubmenu(&menu, ViewMenu::tr("&Language"), group->actions());
    submenu->setIcon(icon("language")); // For whoever cannot read the present one.
    menu.addAction(submenu);
}

void addSkinMenu(WindowActions& actions, QMenu& menu)
{
    auto* skins = new SkinCommands(actions.window());
    skins->setParent(&actions);
    menu.addAction(makeSubmenu(&menu, ViewMenu::tr("Sokoban &Skin"), skins->actions()));
    QObject::connect(skins, &SkinCommands::failed, &actions, &WindowActions::refused);
    QObject::connect(skins, &SkinCommands::skinChanged, &actions, [&actions] {
        for (Page* page : actions.workspace().pages())
            page->redraw();
    });
}

} // namespace

void addViewMenu(WindowActions& actions, const QList<QAction*>& modes)
{
    const QList<QAction*> zooms = makeZooms(actions);
    QMenu* menu = actions.addMenu(ViewMenu::tr("&View"));
    menu->addActions(modes);
    menu->addSeparator();
    menu->addActions(zooms);
    menu->addSeparator();
    addSchemeMenu(*menu);
    addLanguageMenu(actions, *menu);
    addSkinMenu(actions, *menu);

    QToolBar& bar = actions.mainBar();
    addSpring(bar);
    bar.addWidget(makeSegments(modes));
    addSpring(bar);
    bar.addActions(zooms);
}

} // namespace gridwright
