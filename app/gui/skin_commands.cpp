#include "app/gui/skin_commands.h"

#include "core/i18n/translation.h"
#include "editor/render/skin.h"
#include "editor/widgets/controls.h"

#include <QFileDialog>
#include <QSettings>

namespace gridwright {

namespace {

constexpr const char* skinKey = "appearance/skin";

} // namespace

SkinCommands::SkinCommands(QWidget& window)
    : QObject(&window),
      m_load(makeAction(this, "loadSkin", tr("&Load Skin…"), tr("Draw Sokoban levels with a sprite sheet"))),
      m_builtIn(makeCommand(this, "builtInSkin", tr("&Built-in Art"), tr("Go back to Gridwright's own art"),
                            [this] { use(nullptr, {}); }))
{
    connect(m_load, &QAction::triggered, this, [this, &window] {
        load(QFileDialog::getOpenFileName(&window, tr("Load Skin"), QSettings().value(skinKey).toString(),
                                          tr("Skins (*.png *.bmp);;All files (*)")));
    });
    setCurrentSkin(nullptr);
    m_builtIn->setEnabled(!QSettings().value(skinKey).toString().isEmpty());
    load(QSettings().value(skinKey).toString());
}

void SkinCommands::load(const QString& path)
{
    if (path.isEmpty())
        return;
    m_job = std::make_unique<Job>([path](const JobContext&) { return Skin::fromFile(path); });
    connect(m_job.get(), &Job::finished, this,
            [this, path] { use(std::make_shared<Skin>(m_job->takeResult<Skin>()), path); });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) {
        emit failed(tr("Cannot use the skin. %1").arg(translated(cause)));
    });
}

void SkinCommands::use(std::shared_ptr<const Skin> skin, const QString& path)
{
    m_job.reset();
    m_builtIn->setEnabled(skin != nullptr);
    setCurrentSkin(std::move(skin));
    QSettings().setValue(skinKey, path);
    emit skinChanged();
}

} // namespace gridwright
