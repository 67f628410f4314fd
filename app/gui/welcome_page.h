#pragma once

#include "app/gui/examples.h"

#include <QScrollArea>

class QToolButton;
class QVBoxLayout;

namespace gridwright {

// What the window shows while nothing is open.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    // `starters` are the actions that make or open a document.
    WelcomePage(const QList<QAction*>& starters, Workspace& workspace);

    void showRecentFiles();

signals:
    void fileChosen(const QString& path);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeExampleRow(Workspace& workspace);
    void paintExamples();

    std::vector<std::pair<QToolButton*, Example>> m_examples;
    QWidget* m_recent = new QWidget;
};

} // namespace gridwright
