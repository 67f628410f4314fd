#pragma once

#include "editor/canvas/annotation.h"
#include "editor/document/sokoban_document.h"
#include "editor/document/square_locks.h"
#include "editor/draw/draw_mode.h"
#include "editor/render/sokoban_painter.h"

namespace gridwright {

class SokobanDrawMode : public DrawMode {
    Q_OBJECT

public:
    SokobanDrawMode(SokobanDocument& document, SquareLocks& locks, CanvasScene& scene);

    QList<QAction*> commands() const override { return m_commands; }
    QWidget* makeHeader() override;

    // What the panel has to say about the board.
    void annotate(Annotation annotation);

protected:
    void present() override;
    std::shared_ptr<Tool> freehandTool(const ToolEntry& entry) override;
    QString pick(QPointF position) override;
    std::unique_ptr<Selection> select(QPointF from, QPointF to) override;
    std::unique_ptr<QMimeData> copyAll() override;
    std::unique_ptr<Selection> paste(const QMimeData& data, std::optional<QPointF> place) override;
    bool turnBoard(Turn turn, const QString& undoName) override;
    QList<QRectF> symmetricAreas() const override;

private:
    void showMarkers();
    std::vector<Point> squaresCutOff() const;

    SokobanDocument& m_document;
    SquareLocks& m_locks;
    SokobanPainter m_painter{SokobanPainter::Sheet::Shown};
    Annotation m_annotation;
    QAction* m_autoWalls;
    QList<QAction*> m_commands;
};

} // namespace gridwright
