#pragma once

#include "app/gui/file_commands.h"
#include "app/gui/opener.h"

#include <QActionGroup>
#include <QUndoGroup>

class QMainWindow;
class QMenu;
class QToolBar;

namespace gridwright {

// The menus and the two toolbars. Each action works on the current page.
class WindowActions : public QObject {
    Q_OBJECT

public:
    WindowActions(QMainWindow& window, Workspace& workspace, Opener& opener, FileCommands& files);

    // The actions that make or open a document.
    const QList<QAction*>& starters() const { return m_starters; }

    // Call when the current page, its mode or its tools have changed.
    void followPage();

signals:
    void refused(const QString& why);

private:
    template <typename Function>
    QAction* forPage(QAction* action, Function use);

    void addFileMenu(Opener& opener);
    void addNewActions(QMenu& menu);
    void addExportActions(QMenu& menu);

    void addEditMenu();
    void addViewMenu();
    void addSchemeMenu(QMenu& menu);
    void addSkinMenu(QMenu& menu);
    void addLevelMenu();
    void addAlgorithmMenu();
    void addHelpMenu();

    QMainWindow& m_window;
    Workspace& m_workspace;
    FileCommands& m_files;
    QToolBar* m_mainBar;
    QToolBar* m_palette;
    QUndoGroup m_undoGroup;
    QActionGroup m_modes{this};
    QList<QAction*> m_starters;
    QList<QAction*> m_needingPage;

    // The page's own actions go at the end of these.
    QMenu* m_editMenu = nullptr;
    QMenu* m_levelMenu = nullptr;
    QMenu* m_algorithmMenu = nullptr;
    QList<QPointer<QAction>> m_borrowed;
};

} // namespace gridwright
