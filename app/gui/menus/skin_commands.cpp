#include "app/gui/menus/skin_commands.h"

#include "core/i18n/translation.h"
#include "editor/render/skin.h"
#include "editor/widgets/controls.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace gridwright {

namespace {

constexpr const char* skinKey = "appearance/skin";
constexpr const char* columnsKey = "appearance/skinColumns";

} // namespace

SkinCommands::SkinCommands(QWidget& window)
    : QObject(&window),
      m_load(makeAction(this, "loadSkin", tr("&Load Skin…"), tr("Draw Sokoban levels with a sprite sheet"))),
      m_columns(makeSubmenu(&window, tr("&Columns in the Sheet"), {})),
      m_builtIn(makeCommand(this, "builtInSkin", tr("&Built-in Art"), tr("Go back to Gridwright's own art"),
                            [this] { use(nullptr, {}); }))
{
    connect(m_load, &QAction::triggered, this, [this, &window] {
        load(QFileDialog::getOpenFileName(&window, tr("Load Skin"), QSettings().value(skinKey).toString(),
                                          tr("Skins (*.png *.bmp);;All files (*)")),
             0);
    });
    connect(this, &QObject::destroyed, m_columns->menu(), &QObject::deleteLater);
    setCurrentSkin(nullptr);
    m_builtIn->setEnabled(!QSettings().value(skinKey).toString().isEmpty());
    listColumns(nullptr, {});
    load(QSettings().value(skinKey).toString(), QSettings().value(columnsKey).toInt());
}

void SkinCommands::load(const QString& path, int columns)
{
    if (path.isEmpty())
        return;
    m_job =
        std::make_unique<Job>([path, columns](const JobContext&) { return Skin::fromFile(path, columns); });
    connect(m_job.get(), &Job::finished, this,
            [this, path] { use(std::make_shared<Skin>(m_job->takeResult<Skin>()), path); });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) {
        emit failed(tr("Cannot use the skin. %1").arg(translated(cause)));
    });
}

// The size of a sheet may allow several, and the picture does not always tell which is meant.
void SkinCommands::listColumns(const Skin* skin, const QString& path)
{
    QMenu* menu = m_columns->menu();
    menu->clear();
    m_columns->setEnabled(skin && skin->columnChoices().size() > 1);
    for (const int columns : skin ? skin->columnChoices() : std::vector<int>()) {
        QAction* choice = makeCommand(menu, "skinColumns", QString::number(columns),
                                      tr("Cut the sheet into this many columns of tiles"),
                                      [this, path, columns] { load(path, columns); });
        choice->setObjectName(QString("skinColumns%1").arg(columns));
        choice->setCheckable(true);
        choice->setChecked(columns == skin->columns());
        menu->addAction(choice);
    }
}

void SkinCommands::use(std::shared_ptr<const Skin> skin, const QString& path)
{
    m_job.reset();
    m_builtIn->setEnabled(skin != nullptr);
    listColumns(skin.get(), path);
    QSettings().setValue(columnsKey, skin ? skin->columns() : 0);
    setCurrentSkin(std::move(skin));
    QSettings().setValue(skinKey, path);
    emit skinChanged();
}

} // namespace gridwright
