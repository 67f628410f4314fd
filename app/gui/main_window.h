#pragma once

#include "app/gui/menus/menu_keys.h"
#include "app/gui/pages/page.h"

#include <QMainWindow>

class QLabel;
class QScrollArea;
class QStackedWidget;

namespace gridwright {

class AlgorithmCommands;
class FileCommands;
class Opener;
class WindowActions;
class Workspace;

// Lays out the tabs, the side panel and the status bar, and keeps them on the current page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // Unsaved work is kept in `recoveryFolder`, and what a crash left there is offered back.
    explicit MainWindow(QString recoveryFolder);
    ~MainWindow() override;

    Workspace& workspace() const { return *m_workspace; }
    void openFiles(const QStringList& paths);
    // For a program that must end with no time for questions.
    void keepWorkForNextStart();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    QWidget* makeEditingArea();
    void addStatusLabels();

    void followPage();
    void showControls();
    void fitSidePanel(int goodWidth);
    void showTitle();
    void showStatus();

    MenuKeys m_menuKeys;

    Workspace* m_workspace = nullptr;
    std::unique_ptr<Opener> m_opener;
    std::unique_ptr<FileCommands> m_files;
    std::unique_ptr<AlgorithmCommands> m_algorithms;
    std::unique_ptr<WindowActions> m_actions;
    QStackedWidget* m_centre = nullptr;

    QScrollArea* m_sidePanel = nullptr;
    int m_goodPanelWidth = 0;
    QLabel* m_cell = nullptr;
    QLabel* m_size = nullptr;
    QLabel* m_status = nullptr;
    std::unique_ptr<QObject> m_pageConnections; // Their context, so that dropping it ends them.
};

} // namespace gridwright
