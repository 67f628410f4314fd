#pragma once

#include "core/book/silhouettes.h"
#include "editor/draw/maze/maze_pen.h"

class QAction;

namespace gridwright {

// The commands that give a whole maze a shape, or make it anew to a difficulty.
class MazeShaping : public QObject {
    Q_OBJECT

public:
    using Transform = std::function<void(const QString& undoName, MazePen::Transformation)>;

    // Its dialogs and menus belong to `panel`.
    MazeShaping(MazeDocument& document, QWidget* panel, Transform transform);

    const QList<QAction*>& commands() const { return m_commands; }
    bool isWorking() const { return m_generating.isRunning(); }
    // False if there was no work.
    bool cancel();

signals:
    void workChanged();
    void remarked(const gridwright::Message& remark);

private:
    QAction* makeSilhouetteMenu();
    void askForWords();
    void askForStencil();
    void askForDifficulty();
    void generate(int target);

    MazeDocument& m_document;
    QWidget* m_panel;
    Transform m_transform;
    QList<QAction*> m_commands;
    Job<RatedMaze> m_generating;
};

} // namespace gridwright
