#pragma once

#include "core/jobs/job.h"
#include "editor/document/maze_document.h"
#include "editor/render/maze_painter.h"
#include "editor/tools/draw_mode.h"

class QSpinBox;

namespace gridwright {

class GridField;
class VerdictCard;

class MazeDrawMode : public DrawMode {
    Q_OBJECT

public:
    MazeDrawMode(MazeDocument& document, CanvasScene& scene);

    QList<QAction*> commands() const override
    {
        return {m_fill, m_clear, m_convert, m_shapeFromWords, m_shapeFromFile, m_unmask};
    }

protected:
    void present() override;

private:
    using Transformation = std::function<Maze(const Maze&)>;

    QAction* addTransformation(const char* name, const QString& text, const QString& help,
                               const Transformation& transformation);
    void transform(const QString& undoName, Transformation transformation);
    void addGridRows();
    void shapeFromWords();
    void shapeFromFile();
    void followDocument(const QRect& cells);
    void chooseTools();

    MazeDocument& m_document;
    MazePainter m_painter;
    std::optional<std::tuple<WallStyle, Shape, bool>>
        m_toolsFor; // The last is whether there are several floors.
    std::unique_ptr<Job> m_transforming;
    QAction* m_fill;
    QAction* m_clear;
    QAction* m_convert;
    QAction* m_shapeFromWords;
    QAction* m_shapeFromFile;
    QAction* m_unmask;
    GridField* m_grid;
    QSpinBox* m_cost;
    QLabel* m_origin;
    VerdictCard* m_problems;
};

} // namespace gridwright
