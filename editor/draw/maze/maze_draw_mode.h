#pragma once

#include "editor/draw/draw_mode.h"
#include "editor/draw/maze/maze_pen.h"
#include "editor/draw/maze/maze_shaping.h"
#include "editor/render/maze_painter.h"

class QSpinBox;

namespace gridwright {

class GridField;

class MazeDrawMode : public DrawMode {
    Q_OBJECT

public:
    MazeDrawMode(MazeDocument& document, CanvasScene& scene);

    QList<QAction*> commands() const override
    {
        return QList{m_fill, m_clear, m_trim, m_enclose, m_convert} + m_shaping.commands();
    }

    QWidget* makeHeader() override;
    bool cancel() override;
    QString status() const override;

protected:
    void present() override;
    QString pick(QPointF position) override;
    std::unique_ptr<Selection> select(QPointF from, QPointF to) override;
    std::unique_ptr<QMimeData> copyAll() override;
    std::unique_ptr<Selection> paste(const QMimeData& data, std::optional<QPointF> place) override;
    bool turnBoard(Turn turn, const QString& undoName) override;
    QList<QRectF> symmetricAreas() const override;

private:
    using Transformation = MazePen::Transformation;

    QAction* addTransformation(const char* name, const Message& text, const Message& help,
                               const Transformation& transformation);
    void transform(const QString& undoName, Transformation transformation);
    void addGridRows();
    void followDocument(const QRect& cells);
    std::vector<Point> cellsCutOff() const;
    void chooseTools();

    MazeDocument& m_document;
    MazePen m_pen;
    MazePainter m_painter;
    std::optional<std::tuple<WallStyle, Shape, bool>>
        m_toolsFor; // The last is whether there are several floors.

    StrokeId m_transforming{-1};
    QAction* m_fill;
    QAction* m_clear;
    QAction* m_trim;
    QAction* m_enclose;
    QAction* m_convert;
    MazeShaping m_shaping;
    GridField* m_grid;
    QSpinBox* m_cost = nullptr;
    QLabel* m_origin;
};

} // namespace gridwright
