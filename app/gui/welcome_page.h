#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace gridwright {

class Workspace;

// What the window shows while nothing is open.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    // `starters` are the actions that make or open a document.
    WelcomePage(const QList<QAction*>& starters, Workspace& workspace);

    void showRecentFiles();

signals:
    void fileChosen(const QString& path);

private:
    QWidget* makeSide(const QList<QAction*>& starters);
    QWidget* m_recent = new QWidget;
};

} // namespace gridwright
