#pragma once

#include "app/gui/page.h"

#include <QMainWindow>

class QLabel;
class QScrollArea;
class QStackedWidget;

namespace gridwright {

class FileCommands;
class Opener;
class WindowActions;
class Workspace;

// Lays out the tabs, the side panel and the status bar, and keeps them on the current page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // Unsaved work is kept in `recoveryFolder`, and what a crash left there is offered back.
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    Workspace& workspace() const { return *m_workspace; }
    void openFiles(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeEditingArea();
    void followPage();
    void showControls();
    void showTitle();
    void showStatus();

    Workspace* m_workspace;
    Opener* m_opener = nullptr;
    FileCommands* m_files = nullptr;
    WindowActions* m_actions = nullptr;
    QStackedWidget* m_centre;
    QScrollArea* m_sidePanel;
    QLabel* m_cell;
    QLabel* m_size;
    QLabel* m_status;
    std::unique_ptr<QObject> m_pageConnections; // Their context, so that dropping it ends them.
};

} // namespace gridwright
