#include "app/gui/files/open_actions.h"

#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/recent_files.h"
#include "app/gui/welcome/examples.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/settings.h"

#include <QDir>
#include <QMenu>

namespace gridwright {

OpenActions::OpenActions(QMenu& menu, Workspace& workspace, Opener& opener)
    : QObject(&menu),
      m_workspace(workspace),
      m_opener(opener),
      m_openFile(makeCommand(
          this, "open", TR("&Open…"), TR("Open a maze, Sokoban levels, or a picture of either"),
          [this] { askWhatToOpen(m_workspace.window(), std::bind_front(&Opener::open, &m_opener)); },
          icon("open"), {QKeySequence::Open})),
      m_openClipboard(makeCommand(
          this, "openClipboard", TR("Open the Clip&board"),
          TR("Open a copied text or picture as a maze or as Sokoban levels, in a new tab"),
          [this] { m_opener.openClipboard(); }, icon("paste"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}))
{
    setLive(m_openFile, "iconText", TR("Open a File…"));
    menu.addAction(m_openFile);
    menu.addAction(makeCommand(
        this, "openFolder", TR("Open &Folder…"), TR("Open the Sokoban files in a folder as one collection"),
        [this] { askWhichFolderToOpen(m_workspace.window(), std::bind_front(&Opener::open, &m_opener)); }));
    menu.addAction(m_openClipboard);
    addRecentMenu(menu);
    menu.addAction(makeCommand(this, "starterLevels", TR("Open the Starter Le&vels"),
                               TR("Play 30 Sokoban levels, from easy to hard"),
                               [this] { openStarterLevels(m_workspace); }));
    addEncodingAction(menu);
    QAction* change = makeCommand(this, "changeImport", TR("Change the &Import…"),
                                  TR("Compare the reading with its source, and change it"),
                                  [this] { m_opener.importer().changeReading(); });
    menu.addAction(change);
    connect(&menu, &QMenu::aboutToShow, change,
            [this, change] { change->setEnabled(m_opener.importer().canChangeReading()); });
}

void OpenActions::addRecentMenu(QMenu& menu)
{
    QMenu* recent = makeMenu(&menu, TR("Open &Recent"));
    recent->setToolTipsVisible(false);
    menu.addMenu(recent);
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : settings::recentFiles.value())
            recent->addAction(withLiteralAmpersands(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_opener.open({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void OpenActions::addEncodingAction(QMenu& menu)
{
    const auto currentPath = [this] {
        return m_workspace.currentPage() ? m_workspace.currentPage()->document().path() : QString();
    };
    QAction* action = makeCommand(this, "reopenWithEncoding", TR("Reopen with &Encoding…"),
                                  TR("Read this file again, in another encoding"), [this, currentPath] {
                                      if (!currentPath().isEmpty())
                                          m_opener.reopenWithEncoding(currentPath());
                                  });
    menu.addAction(action);
    connect(&menu, &QMenu::aboutToShow, action,
            [action, currentPath] { action->setEnabled(!currentPath().isEmpty()); });
}

} // namespace gridwright
