#pragma once

#include "app/gui/pages/workspace.h"

#include <QActionGroup>
#include <QPointer>
#include <QUndoGroup>

#include <functional>

class QMainWindow;
class QMenu;
class QToolBar;

namespace gridwright {

class AlgorithmCommands;
class FileCommands;
class Opener;

// The menu bar and the two toolbars, kept in step with the current page. menus.h fills the longer menus.
class WindowActions : public QObject {
    Q_OBJECT

public:
    WindowActions(QMainWindow& window, Workspace& workspace, Opener& opener, FileCommands& files,
                  AlgorithmCommands& algorithms, const QList<QAction*>& presenting);
    ~WindowActions() override;

    // The actions that make or open a document.
    const QList<QAction*>& starters() const { return m_starters; }
    // What the menus offer whatever the page, submenus included.
    const QList<QAction*>& permanentActions() const { return m_permanent; }
    QList<QWidget*> toolBars() const;

    // Call when the current page, its mode or its tools have changed.
    void followPage();

    // These are for menus.h.
    QMainWindow& window() const { return m_window; }
    Workspace& workspace() const { return m_workspace; }
    QToolBar& mainBar() const { return *m_mainBar; }
    QMenu* addMenu(const Message& title) const;
    // Makes the action work on the current page, and only while there is one.
    QAction* forPage(QAction* action, const std::function<void(Page&)>& use);

signals:
    void pageFollowed();
    void refused(const gridwright::Message& why);

private:
    void addEditMenu();
    void addModes();
    void addLevelMenu();

    QMainWindow& m_window;
    Workspace& m_workspace;
    QToolBar* m_mainBar;
    QToolBar* m_palette;
    QUndoGroup m_undoGroup;
    QActionGroup m_modes{this};
    QList<QAction*> m_starters;
    QList<QAction*> m_permanent;
    QList<QAction*> m_needingPage;

    // The page's own actions go at the end of these.
    QMenu* m_editMenu = nullptr;
    QMenu* m_levelMenu = nullptr;
    QMenu* m_algorithmMenu = nullptr;
    QList<QPointer<QAction>> m_borrowed;
};

} // namespace gridwright
