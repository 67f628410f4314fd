#include "core/trace/rounded_f_g_h.h"
#include "editor/render/maze_look.h"
#include "editor/render/sprites.h"

#include <QtMath>

// What lies on top of the cells: lines along paths, the signs of marks, stairs, and numbers.
namespace gridwright {
namespace {

constexpr double leastScaleForSigns = 7;
constexpr double leastScaleForOneNumber = 22;
constexpr double leastScaleForAllNumbers = 40;

class Signs {
public:
    Signs(const Raster& raster, const MazeLook& look)
        : m_raster(raster),
          m_look(look),
          m_theme(look.area.theme),
          m_scale(look.area.scale),
          m_planes(look.hasMarks() ? look.source.planes : nullptr),
          m_side(qRound(m_scale * (look.topology.spec().shape == Shape::Square ? 1 : 0.85)))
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
        if (m_look.topology.isWeave() && m_planes->parentPort(cell) >= firstTunnel) {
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
        const bool hasNumbers = m_scale >= leastScaleForAllNumbers && hasSearchNumbers(cell);
        const int side = hasNumbers ? m_side / 2 : m_side;
        const QPoint corner = (centre - QPointF(side, side) / 2 + QPointF(0.25, 0.25)).toPoint();
        if (m_look.source.showsHeadings && m_planes->hasParent(cell))
            m_raster.blend(corner, headingSprite(allDirections[m_planes->parentPort(cell)], side, m_theme));
        if (m_look.topology.floors() > 1) {
            const bool goesUp = m_look.isOpen(cell, m_look.topology.up());
            if (const bool goesDown = m_look.isOpen(cell, m_look.topology.down()); goesUp || goesDown) {
                m_raster.blend(corner, stairsSprite(goesUp, goesDown, side, m_theme));
                return;
            }
        }
        if (m_scale < leastScaleForSigns || !hasSign(mark) || m_look.tileOf(cell) == Tile::Void)
            return;
        std::optional<double> angle;
        if (m_planes->hasParent(cell) && !isStairs(m_planes->parentPort(cell)))
            angle = angleTo(cell, centre);
        m_raster.blend(corner, markSprite(mark, angle, side, m_theme));
    }

    void paintNumbers(CellId cell, QPointF centre) const
    {
        if (m_scale >= leastScaleForAllNumbers && hasSearchNumbers(cell)) {
            const double reach = m_side * (m_look.topology.spec().shape == Shape::Square ? 0.31 : 0.29);
            const auto [above, below] = searchNumbersOf(*m_planes, cell);
            paintText(centre - QPointF(0, reach), above, 0.22, cell);
            if (!below.isEmpty())
                paintText(centre + QPointF(0, reach), below, 0.25, cell);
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
        } else if (m_look.source.maze && m_look.source.maze->costOf(cell) > 1 &&
                   m_look.markOf(cell) == Mark::None && m_look.tileOf(cell) == Tile::Floor) {
            paintText(centre, QString::number(m_look.source.maze->costOf(cell)), 0.42, cell);
        }
    }

private:
    bool hasSearchNumbers(CellId cell) const
    {
        return numberOf(Note::Costs, cell) || (m_look.source.furthest < 0 && numberOf(Note::Distances, cell));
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
        const int height = qRound(m_side * std::min(share, 1.4 / static_cast<double>(text.size())));
        const bool isLight = qGray(m_look.groundOf(cell)) < 130;
        int width = 0;
        for (const QChar digit : text)
            width += digitSprite(digit, height, isLight).width();
        for (int left = qRound(centre.x() - width / 2.0); const QChar digit : text) {
            const QImage sprite = digitSprite(digit, height, isLight);
            m_raster.blend({left, qRound(centre.y() - sprite.height() / 2.0)}, sprite);
            left += sprite.width();
        }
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

std::pair<QString, QString> searchNumbersOf(const Planes& planes, CellId cell)
{
    const auto cost = planes.number(Note::Costs, indexOf(cell));
    const auto estimate = planes.number(Note::Estimates, indexOf(cell));
    const double total = cost || estimate ? cost.value_or(0) + estimate.value_or(0)
                                          : planes.number(Note::Distances, indexOf(cell)).value_or(0);
    const int decimals = total < 100 ? 1 : 0;
    const auto textOf = [&](double number) { return QString::number(number, 'f', decimals).remove(".0"); };
    if (!cost || !estimate)
        return {textOf(total), {}};
    const ShownSum sum(*cost, *estimate, decimals);
    return {textOf(sum.g) + '+' + textOf(sum.h), textOf(sum.f)};
}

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
