#pragma once

#include "editor/canvas/canvas_scene.h"
#include "editor/play/maze/maze_game.h"
#include "editor/render/maze_painter.h"

#include <deque>

namespace gridwright {

// Draws a MazeGame, with figures that glide after the racers, and tells the scene what to repaint.
class MazeGamePainter : public QObject, public BoardPainter {
public:
    MazeGamePainter(std::shared_ptr<const MazeGame> game, CanvasScene& scene);

    const MazeGame& game() const { return *m_game; }
    CellId cellUnder(QPointF position) const { return m_painter.cellUnder(position); }
    // Show it on the scene again afterwards.
    void setFog(bool isFoggy);
    // Moves the figures on towards where the racers are.
    void animate(double seconds);
    // Round the figures, in scene coordinates.
    QRectF focus() const;

    Size boardSize() const override { return m_painter.boardSize(); }
    Size sizeInCells() const override { return m_painter.sizeInCells(); }
    QRectF boundsOf(Point cell) const override { return m_painter.boundsOf(cell); }
    QString nameOfCellAt(QPointF position) const override { return m_painter.nameOfCellAt(position); }
    void paintGround(QImage& image, const PixelArea& area) const override
    {
        m_painter.paintGround(image, area);
    }
    void paintPieces(QPainter& painter, const PixelArea& area) const override;

private:
    struct Figure {
        QPointF position;
        std::deque<QPointF> waypoints = {}; // That it has still to pass.
    };

    QPointF centreOf(CellId cell) const;
    void followMove(std::size_t racer, CellId from);

    std::shared_ptr<const MazeGame> m_game;
    CanvasScene& m_scene;
    MazePainter m_painter;
    std::vector<Figure> m_figures;
};

} // namespace gridwright
