#pragma once

#include "editor/document/maze_document.h"
#include "editor/play/play_mode.h"
#include "editor/render/maze_painter.h"

namespace gridwright {

// A walk from the start to a goal, which leaves a trail. An edit of the maze ends it.
class MazePlayMode : public PlayMode {
    Q_OBJECT

public:
    MazePlayMode(const MazeDocument& document, CanvasScene& scene);

    void pressed(QPointF position, Gesture gesture) override;
    bool keyPressed(const QKeyEvent& event) override;

protected:
    void present() override;
    void move(Direction direction) override;
    void undo() override;
    void redo() override;
    void restart() override;

private:
    struct Stride {
        CellId to;
        std::array<Change, 2> trail; // What it added to the trail.
    };

    void walk(Port port);
    CellId position() const;
    void toggleTrail(const Stride& stride);
    void showWalk();

    const MazeDocument& m_document;
    MazePainter m_painter;
    Planes m_trail;
    std::vector<Stride> m_strides;
    std::size_t m_taken = 0;
};

} // namespace gridwright
