#include "editor/render/maze_look.h"

namespace gridwright {
namespace {

// One floor of squares, whose walls are whole pixels wide and so stay crisp.
class SquareFloor {
public:
    SquareFloor(const Raster& raster, const MazeLook& look, int floor)
        : m_raster(raster),
          m_look(look),
          m_area(look.area),
          m_size(look.topology.size()),
          m_origin(look.geometry.originOf(floor)),
          m_first(floor * m_size.area())
    {
    }

    void paint() const
    {
        if (!wholeRect()
                 .adjusted(-m_look.wallWidth, -m_look.wallWidth, m_look.wallWidth, m_look.wallWidth)
                 .intersects(m_raster.pixels()))
            return;
        if (m_area.scale < leastDrawnScale) {
            shade();
        } else if (m_look.topology.isWeave() && m_area.scale >= 6) {
            forEachCell([this](Point point) { paintWoven(point); });
        } else {
            forEachCell([this](Point point) { paintCell(point); });
            if (m_look.hasThinWalls())
                forEachCell([this](Point point) { paintWalls(point); });
        }
    }

private:
    CellId cellAt(Point point) const { return cellId(m_first + m_size.indexOf(point)); }
    QRect rectOf(Point point) const { return m_area.rectOf(m_origin + point); }
    QRect wholeRect() const
    {
        return {rectOf({0, 0}).topLeft(), rectOf({m_size.width - 1, m_size.height - 1}).bottomRight()};
    }
    bool isVoid(Point point) const
    {
        return !m_size.contains(point) || m_look.tileOf(cellAt(point)) == Tile::Void;
    }

    template <typename Function>
    void forEachCell(Function visit) const
    {
        const QPoint shift(m_area.edge(m_origin.x), m_area.edge(m_origin.y));
        m_area.seenFrom(shift).forEachCell(m_size, visit);
    }

    // For cells too small to draw: each pixel takes the colour of its cell, or of the wall along its edge.
    void shade() const
    {
        const QRect whole = wholeRect();
        const QRect covered = whole & m_raster.pixels();
        const auto cellOf = [&](int pixel, int origin, int count) {
            return std::clamp(static_cast<int>((pixel + 0.5) / m_area.scale) - origin, 0, count - 1);
        };
        // With no pixel to spare for a wall, walls tint their cell.
        const bool isTinted = m_area.scale < 2;
        const unsigned strength = isTinted ? 64 : 256;
        const auto wallsAt = [&](int pixel, int edge, Port side) -> unsigned {
            return m_look.hasThinWalls() && (isTinted || pixel + 1 == m_area.edge(edge)) ? maskOf(side) : 0;
        };

        std::vector<std::pair<int, unsigned>> columns;
        for (int x = covered.left(); x <= covered.right(); ++x) {
            const int column = cellOf(x, m_origin.x, m_size.width);
            columns.emplace_back(column, wallsAt(x, m_origin.x + column + 1, rightSide));
        }
        for (int y = covered.top(); y <= covered.bottom(); ++y) {
            const int row = cellOf(y, m_origin.y, m_size.height);
            const unsigned lowerWall = wallsAt(y, m_origin.y + row + 1, bottomSide);
            QRgb* pixel = m_raster.at(covered.left(), y);
            for (const auto& [column, rightWall] : columns) {
                const CellId cell = cellAt({column, row});
                unsigned closed = (rightWall | lowerWall) & ~m_look.portsOf(cell);
                if (!isTinted && rightWall != 0 && lowerWall != 0 && closed == 0) // A post.
                    closed = ~m_look.portsOf(cellAt({column + 1, row + 1})) &
                             (maskOf(portOf(Direction::Up)) | maskOf(portOf(Direction::Left)));
                const auto isWall = static_cast<unsigned>(closed != 0) &
                                    static_cast<unsigned>(m_look.tileOf(cell) != Tile::Void);
                *pixel = mixed(m_look.groundOf(cell), m_look.wall, strength * isWall);
                ++pixel;
            }
        }
        if (m_look.hasThinWalls() && m_look.tileOf(cellAt({0, 0})) != Tile::Void) {
            m_raster.fill(whole.left() - 1, whole.top() - 1, whole.width() + 1, 1, m_look.wall);
            m_raster.fill(whole.left() - 1, whole.top(), 1, whole.height(), m_look.wall);
        }
    }

    void paintCell(Point point) const
    {
        constexpr double leastScaleForGrid = 12;
        const QRect rect = rectOf(point);
        const QRgb ground = m_look.groundOf(cellAt(point));
        if (m_area.scale < leastScaleForGrid || m_look.tileOf(cellAt(point)) != Tile::Floor) {
            m_raster.fill(rect, ground);
            return;
        }
        m_raster.fill(rect, mixed(ground, m_area.theme.gridLine.rgb(), m_area.theme.gridLine.alpha()));
        m_raster.fill(rect.adjusted(1, 1, 0, 0), ground);
    }

    void paintWalls(Point point) const
    {
        if (isVoid(point))
            return;
        const int width = m_look.wallWidth;
        const QRect cell = rectOf(point).translated(-width / 2, -width / 2);
        const auto across = [&](int top) {
            m_raster.fill(cell.left(), top, cell.width() + width, width, m_look.wall);
        };
        const auto upright = [&](int left) {
            m_raster.fill(left, cell.top(), width, cell.height() + width, m_look.wall);
        };
        if (isVoid(point + Direction::Up))
            across(cell.top());
        if (isVoid(point + Direction::Left))
            upright(cell.left());
        if (!m_look.isOpen(cellAt(point), bottomSide))
            across(cell.bottom() + 1);
        if (!m_look.isOpen(cellAt(point), rightSide))
            upright(cell.right() + 1);
    }

    // Cells stand apart, with an arm for each passage, so that a tunnel can be seen to run under one.
    void paintWoven(Point point) const
    {
        if (isVoid(point))
            return;
        const CellId cell = cellAt(point);
        const QRect rect = rectOf(point);
        const int line = std::max(1, qRound(m_area.scale * 0.07));
        const int inset = std::max(1, qRound(m_area.scale * 0.13));
        const auto part = [&](int margin, Point way) {
            return rect.adjusted(way.x < 0 ? 0 : margin, way.y < 0 ? 0 : margin, way.x > 0 ? 0 : -margin,
                                 way.y > 0 ? 0 : -margin);
        };
        const auto hasTunnel = [&](Point from, Direction way) {
            return m_size.contains(from) &&
                   m_look.isOpen(cellAt(from), static_cast<Port>(firstTunnel + portOf(way)));
        };
        m_raster.fill(rect, m_area.theme.backdrop.rgb());
        for (const Direction way : allDirections) {
            if (hasTunnel(point + way, opposite(way))) {
                m_raster.fill(part(inset, offset(way)), m_look.wall);
                m_raster.fill(part(inset + line, offset(way)),
                              mixed(m_look.groundOf(cellAt(point + way)), m_look.wall, 70));
            }
        }
        for (const auto& [margin, colour] :
             {std::pair(inset, m_look.wall), std::pair(inset + line, m_look.groundOf(cell))}) {
            m_raster.fill(part(margin, {}), colour);
            for (const Direction way : allDirections) {
                if (m_look.isOpen(cell, portOf(way)) || hasTunnel(point, way))
                    m_raster.fill(part(margin, offset(way)), colour);
            }
        }
    }

    const Raster& m_raster;
    const MazeLook& m_look;
    const PixelArea& m_area;
    Size m_size;
    Point m_origin;
    std::size_t m_first;
};

} // namespace

void paintSquares(const Raster& raster, const MazeLook& look)
{
    for (int floor = 0; floor < look.topology.floors(); ++floor)
        SquareFloor(raster, look, floor).paint();
}

} // namespace gridwright
