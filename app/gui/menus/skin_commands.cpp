#include "app/gui/menus/skin_commands.h"

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/settings.h"

#include <QMenu>

namespace gridwright {

SkinCommands::SkinCommands(QWidget& window)
    : QObject(&window),
      m_load(makeAction(this, "loadSkin", TR("&Load Skin…"), TR("Draw Sokoban levels with a sprite sheet"))),
      m_columns(makeSubmenu(&window, TR("&Columns in the Sheet"), {})),
      m_builtIn(makeCommand(this, "builtInSkin", TR("&Built-in Art"), TR("Go back to Gridwright's own art"),
                            [this] { use(nullptr, {}); }))
{
    connect(m_load, &QAction::triggered, this, [this, &window] {
        askForFile(&window, tr("Load Skin"), settings::skinPath.value(),
                   tr("Skins (*.png *.bmp);;All files (*)"), [this](const QString& path) { load(path, 0); });
    });
    connect(this, &QObject::destroyed, m_columns->menu(), &QObject::deleteLater);
    setCurrentSkin(nullptr);
    m_builtIn->setEnabled(!settings::skinPath.value().isEmpty());
    listColumns(nullptr, {});
    load(settings::skinPath.value(), settings::skinColumns.value());
}

void SkinCommands::load(const QString& path, int columns)
{
    if (path.isEmpty())
        return;
    m_job.start(
        [path, columns](const JobContext<>&) { return Skin::fromFile(path, columns); },
        {.onFinished = [this, path](Skin skin) { use(std::make_shared<Skin>(std::move(skin)), path); },
         .onFailed =
             [this](const Message& cause) { emit failed(TR("Cannot use the skin. %1").arg(cause)); }});
}

// The size of a sheet may allow several, and the picture does not always tell which is meant.
void SkinCommands::listColumns(const Skin* skin, const QString& path)
{
    QMenu* menu = m_columns->menu();
    menu->clear();
    m_columns->setEnabled(skin && skin->columnChoices().size() > 1);
    for (const int columns : skin ? skin->columnChoices() : std::vector<int>()) {
        QAction* choice = makeCommand(menu, "skinColumns", verbatim(QString::number(columns)),
                                      TR("Cut the sheet into this many columns of tiles"),
                                      [this, path, columns] { load(path, columns); });
        choice->setObjectName(QString("skinColumns%1").arg(columns));
        choice->setCheckable(true);
        choice->setChecked(columns == skin->columns());
        menu->addAction(choice);
    }
}

void SkinCommands::use(std::shared_ptr<const Skin> skin, const QString& path)
{
    m_job.cancel();
    m_builtIn->setEnabled(skin != nullptr);
    listColumns(skin.get(), path);
    settings::skinColumns.set(skin ? skin->columns() : 0);
    setCurrentSkin(std::move(skin));
    settings::skinPath.set(path);
    emit skinChanged();
}

} // namespace gridwright
