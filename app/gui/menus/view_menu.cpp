#include "app/gui/appearance.h"
#include "app/gui/language_setting.h"
#include "app/gui/menus/menus.h"
#include "app/gui/menus/skin_commands.h"
#include "app/gui/pages/maze_page.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QFrame>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace gridwright {

namespace {

void addSpring(QToolBar& bar)
{
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(spring);
}

QList<QAction*> makeZooms(WindowActions& actions)
{
    return {
        actions.forPage(makeAction(&actions, "zoomOut", phrase("ViewMenu", "Zoom &Out"),
                                   phrase("ViewMenu", "Zoom out"), icon("zoom-out"), {QKeySequence::ZoomOut}),
                        [](Page& page) { page.zoom(false); }),
        actions.forPage(makeAction(&actions, "zoomIn", phrase("ViewMenu", "Zoom &In"),
                                   phrase("ViewMenu", "Zoom in"), icon("zoom-in"),
                                   {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}),
                        [](Page& page) { page.zoom(true); }),
        actions.forPage(makeAction(&actions, "fit", phrase("ViewMenu", "&Fit to Window"),
                                   phrase("ViewMenu", "Show the whole board"), icon("fit"),
                                   {Qt::CTRL | Qt::Key_0}),
                        &Page::fit)};
}

QAction* make3dToggle(WindowActions& actions)
{
    QAction* toggle = makeAction(&actions, "in3d", phrase("ViewMenu", "&3D"),
                                 phrase("ViewMenu", "Show the maze in 3D"), icon("cube"), {Qt::Key_F4});
    toggle->setCheckable(true);
    const auto maze = [&actions] { return qobject_cast<MazePage*>(actions.workspace().currentPage()); };
    QObject::connect(toggle, &QAction::triggered, &actions, [maze](bool isOn) { maze()->setIn3d(isOn); });
    QObject::connect(&actions, &WindowActions::pageFollowed, toggle, [toggle, maze] {
        toggle->setEnabled(maze() != nullptr);
        toggle->setChecked(maze() && maze()->isIn3d());
    });
    return toggle;
}

void addSchemeMenu(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [group](ColourScheme scheme, const char* name, const Message& text,
                             const Message& help) {
        QAction* action = makeCommand(group, name, text, help, [scheme] { setColourScheme(scheme); });
        action->setCheckable(true);
        action->setChecked(scheme == colourScheme());
    };
    add(ColourScheme::System, "systemTheme", phrase("ViewMenu", "&System"),
        phrase("ViewMenu", "Be as light or dark as the desktop"));
    add(ColourScheme::Light, "lightTheme", phrase("ViewMenu", "&Light"),
        phrase("ViewMenu", "Use light colours"));
    add(ColourScheme::Dark, "darkTheme", phrase("ViewMenu", "&Dark"), phrase("ViewMenu", "Use dark colours"));
    menu.addAction(makeSubmenu(&menu, phrase("ViewMenu", "&Theme"), group->actions()));
}

void addLanguageMenu(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const Language* language, const std::string& name, const Message& text,
                         const Message& help) {
        QAction* action =
            makeCommand(group, name.c_str(), text, help, [language] { chooseLanguage(language); });
        action->setCheckable(true);
        action->setChecked(language == chosenLanguage());
    };
    add(nullptr, "systemLanguage", phrase("ViewMenu", "&System"),
        phrase("ViewMenu", "Speak the language of the desktop"));
    for (const Language& language : languages())
        add(&language, "language-" + std::string(language.id), verbatim(language.name),
            &language == languages().data() ? phrase("ViewMenu", "The original language")
                                            : phrase("ViewMenu", "Translated by a language model"));
    QAction* submenu = makeSubmenu(&menu, phrase("ViewMenu", "&Language"), group->actions());
    submenu->setIcon(icon("language")); // For whoever cannot read the present one.
    menu.addAction(submenu);
}

void addSkinMenu(WindowActions& actions, QMenu& menu)
{
    auto* skins = new SkinCommands(actions.window());
    skins->setParent(&actions);
    menu.addAction(makeSubmenu(&menu, phrase("ViewMenu", "Sokoban &Skin"), skins->actions()));
    QObject::connect(skins, &SkinCommands::failed, &actions, &WindowActions::refused);
    QObject::connect(skins, &SkinCommands::skinChanged, &actions, [&actions] {
        for (Page* page : actions.workspace().pages())
            page->redraw();
    });
}

} // namespace

void addViewMenu(WindowActions& actions, const QList<QAction*>& modes, const QList<QAction*>& presenting)
{
    const QList<QAction*> zooms = makeZooms(actions) << make3dToggle(actions);
    QMenu* menu = actions.addMenu(phrase("ViewMenu", "&View"));
    menu->addActions(modes);
    menu->addSeparator();
    menu->addActions(zooms);
    menu->addSeparator();
    menu->addActions(presenting);
    menu->addSeparator();
    addSchemeMenu(*menu);
    addLanguageMenu(*menu);
    addSkinMenu(actions, *menu);

    QToolBar& bar = actions.mainBar();
    addSpring(bar);
    bar.addWidget(makeSegments(modes));
    addSpring(bar);
    bar.addActions(zooms);
    bar.addAction(presenting.front());
}

} // namespace gridwright
