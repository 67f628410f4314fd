#include "core/maze/geometry.h"
#include "editor/draw/maze/maze_tools.h"

namespace gridwright {
namespace {

// For cells that are not squares. A click takes the nearest side. A drag goes from corner to corner and
// builds the sides between them, so the wall has no gaps and no stubs.
class SideWallTool : public PaintTool {
public:
    explicit SideWallTool(MazePen& pen) : m_pen(pen) {}

    void begin(QPointF position, Gesture gesture) override
    {
        m_gesture = gesture;
        m_place = m_pressed = {position.x(), position.y()};
        m_corner.reset();
        m_hasBuilt = false;
    }

    void extend(QPointF position) override
    {
        const Vector2 from = std::exchange(m_place, {position.x(), position.y()});
        const int samples = std::min(roundedDown((m_place - from).length() * 10) + 1, 100'000);
        for (int sample = 0; sample <= samples; ++sample)
            follow(from + (m_place - from) * (1.0 * sample / samples));
    }

    void end() override
    {
        if (const auto side = nearestSide(m_pressed); side && !m_hasBuilt)
            apply(side->wall);
    }

    QPointF snapped(QPointF position) const override { return position; }
    double keyStep() const override { return 0.25; }
    void fill(const Area& area, Gesture gesture) override { m_pen.setWalls(area, gesture == Gesture::Draw); }

    std::optional<Ghost> ghostAt(QPointF position) const override
    {
        const auto side = nearestSide({position.x(), position.y()});
        if (!side)
            return std::nullopt;
        const std::vector<Vector2> line =
            Geometry(m_pen.maze().topology()).sideOf(side->wall.cell, side->wall.port);
        const Vector2 along = line.back() - line.front();
        const QPointF aside = QPointF(-along.y, along.x) * (0.1 / along.length());
        QPolygonF band;
        for (const auto [x, y] : line) {
            band.append(QPointF(x, y) + aside);
            band.prepend(QPointF(x, y) - aside);
        }
        return Ghost{.area = {}, .outline = band};
    }

private:
    struct Side {
        Wall wall;
        double distance; // To its middle.
    };

    void follow(Vector2 place)
    {
        const Geometry geometry(m_pen.maze().topology());
        const auto side = nearestSide(place);
        const auto distanceTo = [&](Vector2 corner) { return (corner - place).length(); };
        if (!side) {
            m_corner.reset();
            return;
        }
        if (!m_corner) {
            const std::vector<Vector2> line = geometry.sideOf(side->wall.cell, side->wall.port);
            m_corner = std::ranges::min(line.front(), line.back(), {}, distanceTo);
        }
        // A hand that wavers between two corners has to mean it.
        double least = distanceTo(*m_corner) - 0.15;
        std::optional<std::pair<Wall, Vector2>> onwards;
        for (const CellId cell : geometry.cellsIn(*m_corner - Vector2{1, 1}, *m_corner + Vector2{1, 1})) {
            for (const Port port : portsIn(m_pen.maze().topology().sides())) {
                std::vector<Vector2> line = geometry.sideOf(cell, port);
                if (!line.empty() && (line.back() - *m_corner).length() < 1e-6)
                    std::ranges::reverse(line);
                if (!line.empty() && (line.front() - *m_corner).length() < 1e-6 &&
                    distanceTo(line.back()) < least) {
                    least = distanceTo(line.back());
                    onwards = {{cell, port}, line.back()};
                }
            }
        }
        if (onwards) {
            apply(onwards->first);
            m_corner = onwards->second;
        }
    }

    std::optional<Side> nearestSide(Vector2 place) const
    {
        const Topology& topology = m_pen.maze().topology();
        const Geometry geometry(topology);
        CellId cell = geometry.cellUnder(place);
        for (const Direction way : allDirections) { // The outer half of the outer wall is off the grid.
            if (cell == noCell)
                cell = geometry.cellUnder(place + Vector2{0.2 * offset(way).x, 0.2 * offset(way).y});
        }
        std::optional<Side> nearest;
        for (Port port = 0; cell != noCell && port < topology.sideCount(); ++port) {
            const std::vector<Vector2> line = geometry.sideOf(cell, port);
            if (line.empty())
                continue;
            const double distance =
                ((line[line.size() / 2] + line[(line.size() - 1) / 2]) * 0.5 - place).length();
            if (!nearest || distance < nearest->distance)
                nearest = {{cell, port}, distance};
        }
        return nearest;
    }

    void apply(Wall wall)
    {
        m_pen.setWall(wall.cell, wall.port, m_gesture == Gesture::Draw);
        m_hasBuilt = true;
    }

    MazePen& m_pen;
    Gesture m_gesture = Gesture::Draw;
    Vector2 m_pressed;
    Vector2 m_place;
    std::optional<Vector2> m_corner;
    bool m_hasBuilt = false;
};

} // namespace

std::shared_ptr<PaintTool> sideWallTool(MazePen& pen)
{
    return std::make_shared<SideWallTool>(pen);
}

} // namespace gridwright
