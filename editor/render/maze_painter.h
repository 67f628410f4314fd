#pragma once

#include "editor/render/maze_look.h"

#include <QCoreApplication>

namespace gridwright {

// The scene units that a change to this cell may repaint.
QRect reachOf(const Topology& topology, CellId cell);

QPolygonF outlineOf(const Topology& topology, CellId cell);

// Paints a maze, and what an algorithm has marked on it. It only points at what it shows, so show it again
// whenever that moves in memory.
class MazePainter : public BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(MazePainter)

public:
    // Distances are shown as heat if `furthest` is given.
    void show(const Maze& maze, const Planes* marks = nullptr, int furthest = -1);

    // A maze that is still being generated, whose walls are in the planes.
    void showCarving(SharedTopology topology, WallStyle style, const Planes& planes);

    // Fog covers the other cells, until the next show(). Null for no fog.
    void hideAllBut(const std::vector<bool>* seen) { m_source.seen = seen; }
    // Until the next show(). It marks the cells in the variable of this name.
    void showProgram(const ProgramState* program, std::string variable = {})
    {
        m_source.program = program;
        m_source.shownVariable = std::move(variable);
    }
    void showWeights(const Planes* planes) { m_source.weights = planes; }
    void nameAsTiles(bool becomesTiles) { m_source.becomesTiles = becomesTiles; }
    void showRulers(bool areShown) { m_showsRulers = areShown; }
    void fadeWalls(bool areFaded) { m_source.fadesWalls = areFaded; }
    void showHeadings(bool areShown) { m_source.showsHeadings = areShown; }
    void showStart(bool isShown) { m_showsStart = isShown; }

    const MazeSource& source() const { return m_source; }
    const Topology& topology() const { return *m_source.topology; }
    CellId cellUnder(QPointF position) const
    {
        return Geometry(topology()).cellUnder({position.x(), position.y()});
    }

    Size boardSize() const override { return Geometry(topology()).extent(); }
    Size sizeInCells() const override { return topology().size(); }
    QRectF boundsOf(Point cell) const override;
    QString nameOfCellAt(QPointF position) const override;
    void paintGround(QImage& image, const PixelArea& area) const override;
    void paintPieces(QPainter& painter, const PixelArea& area) const override;
    void paintGroundAsShapes(QPainter& painter, const PixelArea& area) const override;

    // The pixels that the rulers take above each floor.
    double rulerBand(const PixelArea& area) const;

private:
    void paintLayers(const Raster& raster, const MazeLook& look) const;
    void paintMargins(QPainter& painter, const PixelArea& area, int floor) const;
    void paintDoorways(QPainter& painter, const MazeLook& look) const;
    void paintEndpoints(QPainter& painter, const MazeLook& look) const;
    void paintRoomLinks(QPainter& painter, const PixelArea& area) const;

    MazeSource m_source{squareTopology({1, 1})};
    bool m_showsStart = true;
    bool m_showsRulers = false;
};

} // namespace gridwright
