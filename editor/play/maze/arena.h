#pragma once

#include "editor/canvas/canvas_scene.h"
#include "editor/document/copy_on_write.h"
#include "editor/render/maze_painter.h"
#include "editor/widgets/legend.h"

#include <deque>
#include <unordered_map>

namespace gridwright {

// A maze with one or two runners in it: where they are, their trails, what they have seen, and how it all
// looks.
class Arena : public BoardPainter {
public:
    // The scene is told what to repaint while it shows this.
    Arena(CanvasScene& scene, CopyOnWrite<Maze> maze, std::span<const CellId> starts);
    Q_DISABLE_COPY_MOVE(Arena)
    ~Arena() override = default;

    // What its marks mean.
    static std::vector<Legend::Entry> legend(bool isRace);

    const Maze& maze() const { return *m_maze; }
    CellId cellUnder(QPointF position) const { return m_painter.cellUnder(position); }
    CellId positionOf(std::size_t racer) const;
    std::size_t movesOf(std::size_t racer) const { return m_runners[racer].taken; }
    bool hasArrived(std::size_t racer) const { return maze().endpoints.isGoal(positionOf(racer)); }

    // Each does nothing where the way is blocked.
    void walk(std::size_t racer, Port port);
    void steer(std::size_t racer, std::span<const Direction> ways);
    void climb(std::size_t racer, bool isUp);

    // Marks a cell that an algorithm has looked at.
    void look(std::size_t racer, CellId cell);

    // These are for a lone runner, whose trail is all its own.
    bool canRedo() const { return m_runners[0].taken < m_runners[0].strides.size(); }
    void undo();
    void redo() { takeStride(0); }

    // Show it on the scene again afterwards.
    void setFog(bool isFoggy);

    // Moves the figures on towards where the runners are.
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
    struct Move {
        CellId to;
        std::array<Change, 2> trail; // What it added to the trail.
    };
    struct Runner {
        CellId start;
        QPointF figure;
        std::deque<QPointF> waypoints = {}; // That the figure has still to pass.
        std::vector<Move> strides = {};
        std::size_t taken = 0;
        std::unordered_map<CellId, int> lastVisits = {};
    };

    QPointF centreOf(CellId cell) const;
    void takeStride(std::size_t racer);
    void toggleTrail(const Move& stride);
    void arriveFrom(std::size_t racer, CellId from);

    CanvasScene& m_scene;
    CopyOnWrite<Maze> m_maze;
    MazePainter m_painter;
    Planes m_trails;
    std::vector<bool> m_seen;
    std::vector<Runner> m_runners;
    int m_visits = 0;
};

} // namespace gridwright
