#pragma once

#include "editor/draw/maze/maze_pen.h"
#include "editor/draw/selection.h"

namespace gridwright {

class MazeSelection : public Selection {
public:
    // Cells of one floor of some maze.
    struct Patch {
        CopyOnWrite<Maze> maze;
        QRectF area; // On the drawing of that floor.
        int floor;
        Isometry orientation = {};
    };

    // The cells between two places on the scene. Null if there are none.
    static std::unique_ptr<MazeSelection> between(MazePen& pen, QPointF from, QPointF to);
    // Lays what copy() made on the maze, with its first corner at `place` if there is one. Throws if that is
    // not on the clipboard, or does not suit this maze.
    static std::unique_ptr<MazeSelection> pasted(MazePen& pen, const QMimeData& data,
                                                 std::optional<QPointF> place);

    MazeSelection(MazePen& pen, Patch patch, bool isLifted);

    QPolygonF outline() const override;
    std::unique_ptr<QMimeData> copy() const override;
    bool overhangs() const override;
    QPointF offset() const override { return m_offset; }
    void setOffset(QPointF offset) override;
    void nudge(Direction direction) override;
    void turn(Turn turn) override;
    void erase() override { show(false); }

private:
    struct Placement {
        Isometry isometry;
        int floor;
    };

    Placement placementAt(QPointF offset, const Isometry& orientation) const;
    QPointF onScene(const Placement& placement, QPointF place) const;
    void show(bool isLaid = true);

    MazePen& m_pen;
    CopyOnWrite<Maze> m_base;
    Patch m_patch;
    bool m_isLifted; // From the base, where it leaves a gap.
    QPointF m_offset;
};

} // namespace gridwright
