#include "core/maze/geometry.h"
#include "editor/draw/maze/maze_tools.h"
#include "editor/widgets/icons.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

// The edge that leaves a corner of the grid in some direction.
struct GridEdge {
    Point corner;
    Direction direction;

    bool isAcross() const { return offset(direction).y == 0; }
    Point topLeft() const { return std::min(corner, corner + direction); }
};

Point nearestCorner(QPointF position)
{
    return {qRound(position.x()), qRound(position.y())};
}

GridEdge nearestEdge(QPointF position)
{
    const Point corner = nearestCorner(position);
    const QPointF away = position - QPointF(corner.x, corner.y);
    if (std::abs(away.x()) >= std::abs(away.y()))
        return {corner, away.x() < 0 ? Direction::Left : Direction::Right};
    return {corner, away.y() < 0 ? Direction::Up : Direction::Down};
}

Ghost ghostOf(GridEdge edge)
{
    constexpr double halfWidth = 0.1;
    const QRectF line(QPointF(edge.topLeft().x, edge.topLeft().y),
                      edge.isAcross() ? QSizeF(1, 0) : QSizeF(0, 1));
    return {line.adjusted(-halfWidth, -halfWidth, halfWidth, halfWidth)};
}

// The stroke goes from corner to corner, and builds the edges between them. Taking the nearest edge
// instead would sprout a stub at every crossing.
class ThinWallTool : public PaintTool {
public:
    explicit ThinWallTool(MazePen& pen) : m_pen(pen) {}

    void begin(QPointF position, Gesture gesture) override
    {
        m_gesture = gesture;
        m_pressed = nearestEdge(position);
        m_corner = m_pressed.corner;
        m_isPressedMidway = QLineF(position, QPointF(m_corner.x, m_corner.y)).length() > 0.3;
        m_heading.reset();
    }

    void extend(QPointF position) override
    {
        // A hand that drifts sideways has to mean it before the wall turns.
        constexpr double drift = 0.75;
        Point target = nearestCorner(position);
        if (m_heading && offset(*m_heading).y == 0 && std::abs(position.y() - m_corner.y) < drift)
            target.y = m_corner.y;
        if (m_heading && offset(*m_heading).x == 0 && std::abs(position.x() - m_corner.x) < drift)
            target.x = m_corner.x;

        for (const Direction step : stepsBetween(m_corner, target)) {
            if (!m_heading && m_isPressedMidway && step == opposite(m_pressed.direction))
                apply(m_pressed);
            apply({m_corner, step});
            m_corner = m_corner + step;
            m_heading = step;
        }
    }

    void end() override
    {
        if (!m_heading)
            apply(m_pressed);
    }

    std::optional<Ghost> ghostAt(QPointF position) const override
    {
        return cellAt(cellUnder(position)) == noCell ? std::nullopt
                                                     : std::optional(ghostOf(nearestEdge(position)));
    }

    QPointF snapped(QPointF position) const override { return position.toPoint(); }

    std::vector<Ghost> ghostsAlong(QPointF from, QPointF to) const override
    {
        std::vector<Ghost> ghosts;
        Point corner = nearestCorner(from);
        for (const Direction step : stepsBetween(corner, nearestCorner(to)))
            ghosts.push_back(ghostOf({std::exchange(corner, corner + step), step}));
        return ghosts;
    }

    double keyStep() const override { return 0.5; }
    void fill(const Area& area, Gesture gesture) override { m_pen.setWalls(area, gesture == Gesture::Draw); }

private:
    CellId cellAt(Point square) const
    {
        return Geometry(m_pen.maze().topology()).cellUnder({square.x + 0.5, square.y + 0.5});
    }

    void apply(GridEdge edge)
    {
        const Direction side = edge.isAcross() ? Direction::Up : Direction::Left;
        if (const CellId cell = cellAt(edge.topLeft()); cell != noCell)
            m_pen.setWall(cell, portOf(side), m_gesture == Gesture::Draw);
        else if (const CellId before = cellAt(edge.topLeft() + side); before != noCell)
            m_pen.setWall(before, portOf(opposite(side)), m_gesture == Gesture::Draw);
    }

    MazePen& m_pen;
    Gesture m_gesture = Gesture::Draw;
    GridEdge m_pressed{};
    Point m_corner;
    std::optional<Direction> m_heading;
    bool m_isPressedMidway = false;
};

} // namespace

ToolEntry thinWallTool(MazePen& pen)
{
    return {"wallTool",
            phrase("ThinWallTool", "Wall"),
            phrase("ThinWallTool", "Drag along the edges of cells to build walls. The right button removes "
                                   "them. A gap in the outer wall takes the start or the goal with it."),
            icon("thin-wall"),
            Qt::Key_W,
            pen.maze().topology().hasSquareCells() ? std::make_shared<ThinWallTool>(pen) : sideWallTool(pen)};
}

} // namespace gridwright
