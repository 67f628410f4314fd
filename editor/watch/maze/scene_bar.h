#pragma once

#include "editor/document/maze_document.h"

#include <QFrame>

class QAction;
class QComboBox;
class QLabel;

namespace gridwright {

// Above the canvas: goes through a maze's scenes, shows the caption, and edits the list. It is hidden while
// there are none.
class SceneBar : public QFrame {
    Q_OBJECT

public:
    // `capture` gives the moment that is on show, with a name to suggest.
    SceneBar(MazeDocument& document, std::function<Scene()> capture, QWidget* parent);

    QAction* addSceneAction() const { return m_add; }
    QAction* menuAction() const { return m_menu; }
    void showControls(bool areShown);

    // To the next scene, or with -1 to the one before. False if there is none.
    bool turn(int direction);
    // Something else is on show now, so the caption goes. The next turn still goes on from here.
    void leaveScene();

signals:
    void sceneChosen(const gridwright::Scene& scene);

private:
    const std::vector<Scene>& scenes() const { return m_document.maze().scenes; }
    QList<QAction*> makeEdits();
    void choose(int index);
    void add();
    void replaceCurrent(const Scene& scene, const QString& undoName);
    void moveCurrent(int by);
    void store(std::vector<Scene> changed, int current, const QString& undoName);
    void refresh();

    MazeDocument& m_document;
    std::function<Scene()> m_capture;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_add;
    QAction* m_menu = nullptr;
    QList<QAction*> m_edits;
    QComboBox* m_list;
    QLabel* m_caption;
    QWidget* m_controls;
    int m_current = -1;
    bool m_isOnScene = false;
};

} // namespace gridwright
