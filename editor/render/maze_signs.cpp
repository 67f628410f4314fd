#include "editor/render/maze_look.h"
#include "editor/render/search_numbers.h"
#include "editor/render/sprites.h"

#include <QtMath>

// What lies on top of the cells: lines along paths, the signs of marks, stairs, and numbers.
namespace gridwright {
namespace {

constexpr double leastScaleForSigns = 7;
constexpr double leastScaleForOneNumber = 22;

class Signs {
public:
    Signs(const Raster& raster, const MazeLook& look)
        : m_raster(raster),
          m_look(look),
          m_theme(look.area.theme),
          m_scale(look.area.scale),
          m_planes(look.hasMarks() ? look.source.planes : nullptr),
          m_side(qRound(signSide(look)))
    {
    }

    // A path is a line from each of its cells to that cell's parent.
    void paintLink(CellId cell, QPointF centre) const
    {
        const Mark mark = m_look.markOf(cell);
        const bool isOnLine = mark == Mark::Path || mark == Mark::Route;
        if ((!isOnLine && mark != Mark::Current) || !m_planes->hasParent(cell))
            return;
        const CellId parent = parentOf(cell);
        if ((!isOnLine && m_look.markOf(parent) != Mark::Path) || isStairs(m_planes->parentPort(cell)))
            return;
        const int width = std::max(2, qRound(m_scale * (mark == Mark::Route ? 0.34 : 0.18)));
        const QRgb ink = m_theme.of(isOnLine ? mark : Mark::Path).ink.rgb();
        const QPointF along = offsetTo(parent, cell, centre);
        if (showsSearchNumbers(m_look, cell)) {
            // It only crosses the edge, and leaves the numbers clear.
            const QPointF middle = centre + along / 2;
            const QPointF half = along / std::hypot(along.x(), along.y()) * m_scale * 0.05;
            m_raster.line(middle - half, middle + half, 0.6 * width, ink);
        } else if (m_look.topology.isWeave() && m_planes->parentPort(cell) >= firstTunnel) {
            const QPointF stub = along * (0.25 - width / (4 * m_scale));
            paintLine(centre, centre + stub, width, ink);
            paintLine(centre + along - stub, centre + along, width, ink);
        } else {
            paintLine(centre, centre + along, width, ink);
        }
    }

    void paintSign(CellId cell, QPointF centre) const
    {
        const Mark mark = m_look.markOf(cell);
        const bool hasNumbers = showsSearchNumbers(m_look, cell);
        const int side = hasNumbers ? m_side / 3 : m_side;
        const QPointF place = hasNumbers ? centre + QPointF(0.33, -0.33) * m_side : centre;
        const QPoint corner = (place - QPointF(side, side) / 2 + QPointF(0.25, 0.25)).toPoint();
        if (m_look.source.showsHeadings && m_planes->hasParent(cell))
            m_raster.blend(corner, headingSprite(allDirections[m_planes->parentPort(cell)], side, m_theme));
        if (m_look.topology.floors() > 1) {
            const bool goesUp = m_look.isOpen(cell, m_look.topology.up());
            if (const bool goesDown = m_look.isOpen(cell, m_look.topology.down()); goesUp || goesDown) {
                m_raster.blend(corner, stairsSprite(goesUp, goesDown, side, m_theme));
                return;
            }
        }
        if (m_scale < leastScaleForSigns || hasNumbers || m_look.showsWeights() || !hasSign(mark) ||
            m_look.tileOf(cell) == Tile::Void)
            return;
        std::optional<double> angle;
        if (m_planes->hasParent(cell) && !isStairs(m_planes->parentPort(cell)))
            angle = angleTo(cell, centre);
        m_raster.blend(corner, markSprite(mark, angle, side, m_theme));
    }

    void paintNumbers(CellId cell, QPointF centre) const
    {
        if (showsSearchNumbers(m_look, cell)) {
            paintSearchNumbers(m_raster, m_look, cell, centre);
        } else if (m_look.topology.floors() > 1 && (m_look.isOpen(cell, m_look.topology.up()) ||
                                                    m_look.isOpen(cell, m_look.topology.down()))) {
            return; // The sign for stairs fills the cell.
        } else if (const auto distance = numberOf(Note::Distances, cell);
                   distance && m_look.source.furthest >= 0) {
            paintText(centre, QString::number(*distance), *distance < 1000 ? 0.4 : 0.28, cell);
        } else if (const std::uint32_t group =
                       m_planes && m_look.source.maze && m_look.markOf(cell) == Mark::None
                           ? m_planes->word(Note::Groups, indexOf(cell))
                           : 0) {
            paintText(centre, QString::number(group), 0.4, cell);
        } else if (m_look.source.maze && m_look.source.maze->costOf(cell) > 1) {
            paintTerrain(cell, centre);
        }
    }

private:
    // In the middle of a cell, a cost could be taken for a search's number, or be hidden.
    void paintTerrain(CellId cell, QPointF centre) const
    {
        const Maze& maze = *m_look.source.maze;
        if (m_planes || maze.endpoints.start == cell || maze.endpoints.isGoal(cell))
            paintTerrainBadge(m_raster, m_look, cell, centre);
        else if (m_look.tileOf(cell) == Tile::Floor)
            paintText(centre, QString::number(maze.costOf(cell)), 0.42, cell);
    }

    CellId parentOf(CellId cell) const
    {
        return m_look.topology.follow(cell, m_planes->parentPort(cell)).cell;
    }
    bool isStairs(Port port) const
    {
        return m_look.topology.floors() > 1 &&
               (port == m_look.topology.up() || port == m_look.topology.down());
    }
    std::optional<double> numberOf(Note note, CellId cell) const
    {
        return m_planes ? m_planes->number(note, indexOf(cell)) : std::nullopt;
    }

    QPointF offsetTo(CellId parent, CellId child, QPointF centre) const
    {
        if (const Port port = m_planes->parentPort(child); m_look.topology.hasSquareCells() && port < 4)
            return QPointF(offset(allDirections[port]).x, offset(allDirections[port]).y) * m_scale;
        return m_look.pixelOf(m_look.geometry.centreOf(parent)) - centre;
    }

    double angleTo(CellId cell, QPointF centre) const
    {
        if (const Port port = m_planes->parentPort(cell); m_look.topology.hasSquareCells() && port < 4)
            return 90.0 * port - 90;
        const QPointF along = offsetTo(parentOf(cell), cell, centre);
        return qRadiansToDegrees(std::atan2(along.y(), along.x()));
    }

    void paintLine(QPointF from, QPointF to, int width, QRgb ink) const
    {
        if (!m_look.topology.hasSquareCells() || (from.x() != to.x() && from.y() != to.y())) {
            m_raster.line(from, to, width, ink);
            return;
        }
        const double inset = (m_look.wallWidth % 2 - width) / 2.0;
        const auto dot = [&](QPointF centre) {
            return QRect(qFloor(centre.x() + inset), qFloor(centre.y() + inset), width, width);
        };
        m_raster.fill(dot(from) | dot(to), ink);
    }

    void paintText(QPointF centre, const QString& text, double share, CellId cell) const
    {
        paintCellText(m_raster, m_look, cell, centre, text, share);
    }

    const Raster& m_raster;
    const MazeLook& m_look;
    const Theme& m_theme;
    double m_scale;
    const Planes* m_planes;
    int m_side;
};

// Calls `visit(cell, its centre)` for every cell whose signs may reach into the area.
template <typename Function>
void forEachCell(const MazeLook& look, Function visit)
{
    if (look.topology.isPlainSquare()) {
        look.area.forEachCell(look.topology.size(), [&](Point point) {
            visit(cellId(look.topology.size().indexOf(point)), look.pixelOf({point.x + 0.5, point.y + 0.5}));
        });
        return;
    }
    for (const CellId cell : look.cellsNear(2.5))
        visit(cell, look.pixelOf(look.geometry.centreOf(cell)));
}

} // namespace

void paintSigns(const Raster& raster, const MazeLook& look)
{
    const double scale = look.area.scale;
    const Signs signs(raster, look);
    if (look.hasMarks() && scale >= leastDrawnScale)
        forEachCell(look, [&](CellId cell, QPointF centre) { signs.paintLink(cell, centre); });
    if ((look.hasMarks() && scale >= leastScaleForSigns) ||
        (look.topology.floors() > 1 && scale >= leastDrawnScale))
        forEachCell(look, [&](CellId cell, QPointF centre) { signs.paintSign(cell, centre); });
    if (scale >= leastScaleForOneNumber)
        forEachCell(look, [&](CellId cell, QPointF centre) { signs.paintNumbers(cell, centre); });
}

} // namespace gridwright
