#pragma once

#include <QScrollArea>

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
    void pythonExampleChosen(const QString& name);
    void fileChosen(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSide(const QList<QAction*>& starters);
    void arrangeExamples(int inRow);

    QWidget* m_gallery = new QWidget;
    QList<QWidget*> m_examples;
    int m_inRow = 0;
    QWidget* m_recent = new QWidget;
};

} // namespace gridwright
