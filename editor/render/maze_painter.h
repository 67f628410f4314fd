#pragma once

#include "core/maze/maze.h"
#include "editor/render/board_painter.h"

namespace gridwright {

// Paints a square maze, and what an algorithm has marked on it. It only points at what it shows, so show
// it again whenever that moves in memory.
class MazePainter : public BoardPainter {
public:
    void show(const Maze& maze, const Planes* marks = nullptr);

    // A maze that is still being generated, whose walls are in the planes.
    void showCarving(Size size, const Planes& planes);

    // Where someone playing the maze stands.
    void setWalker(std::optional<Point> walker) { m_walker = walker; }

    Size boardSize() const override { return m_size; }
    void paintGround(QImage& image, const PixelArea& area) const override;
    void paintPieces(QPainter& painter, const PixelArea& area) const override;

private:
    CellId cellAt(Point point) const { return cellId(m_size.indexOf(point)); }
    bool hasWall(Point point, Direction side) const;
    bool isSolid(Point point) const { return m_maze && !m_maze->isFloor(cellAt(point)); }
    Mark markAt(Point point) const;
    QColor groundAt(Point point, const Theme& theme) const;

    QRgb pixelColour(Point point, Point pixel, const PixelArea& area) const;
    void paintCell(QPainter& painter, Point point, const PixelArea& area) const;
    void paintWalls(QPainter& painter, Point point, const PixelArea& area) const;
    void paintLink(QPainter& painter, Point point, const PixelArea& area) const;

    Size m_size{1, 1};
    const Maze* m_maze = nullptr;
    const Planes* m_planes = nullptr;
    std::optional<Point> m_walker;
};

} // namespace gridwright
