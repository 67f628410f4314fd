#pragma once

#include "core/jobs/job.h"
#include "editor/document/maze_document.h"
#include "editor/render/maze_painter.h"
#include "editor/tools/draw_mode.h"

namespace gridwright {

class VerdictCard;

class MazeDrawMode : public DrawMode {
    Q_OBJECT

public:
    MazeDrawMode(MazeDocument& document, CanvasScene& scene);

    QList<QAction*> commands() const override { return {m_fill, m_clear, m_convert}; }

protected:
    void present() override;

private:
    using Transformation = std::function<Maze(const Maze&)>;

    QAction* addTransformation(const char* name, const QString& text, const QString& help,
                               const Transformation& transformation);
    void transform(const QString& undoName, Transformation transformation);
    void followDocument(const QRect& cells);
    void chooseTools();

    MazeDocument& m_document;
    MazePainter m_painter;
    std::optional<WallStyle> m_toolStyle;
    std::unique_ptr<Job> m_transforming;
    QAction* m_fill;
    QAction* m_clear;
    QAction* m_convert;
    QLabel* m_origin;
    VerdictCard* m_problems;
};

} // namespace gridwright
