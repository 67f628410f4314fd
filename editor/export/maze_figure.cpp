#include "core/i18n/translation.h"
#include "core/maze/doorways.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/export/exporter.h"
#include "editor/export/figure.h"
#include "editor/export/labels.h"
#include "editor/render/maze_painter.h"
#include "editor/render/sprites.h"

#include <QPainterPath>

#include <utility>

namespace gridwright {

namespace {

constexpr double widestWeaveWall = 0.2;

QPointF pointOf(Vector2 place)
{
    return {place.x, place.y};
}

// A line that goes on from the last one needs no new start, and in a straight wall no new corner.
void extend(QPainterPath& path, QPointF from, QPointF to)
{
    const int last = path.elementCount() - 1;
    if (last < 1 || path.currentPosition() != from)
        path.moveTo(from);
    else if (path.elementAt(last - 1).y == from.y() && from.y() == to.y())
        path.setElementPositionAt(last, to.x(), to.y());
    if (path.currentPosition() != to)
        path.lineTo(to);
}

std::vector<Doorway> doorwaysToShow(const Maze& maze, const FigureStyle& look)
{
    std::vector<Doorway> doorways =
        look.ends == FigureStyle::Ends::Signs ? std::vector<Doorway>() : doorwaysOf(maze);
    std::ranges::sort(doorways, {}, &Doorway::wall);
    return doorways;
}

// In whole cells, without what a mask has cut away round the maze.
QRect boundsOfDrawing(const Maze& maze)
{
    const Topology& topology = maze.topology();
    const Geometry geometry(topology);
    const QRect whole(0, 0, geometry.extent().width, geometry.extent().height);
    if (!maze.isMasked() || topology.floors() > 1)
        return whole;
    const double reach = topology.hasSquareCells() ? 0.5 : 0.8;
    QRectF bounds;
    for (const CellId cell : topology.cells()) {
        if (maze.tiles()[cell] != Tile::Void)
            bounds |=
                QRectF(pointOf(geometry.centreOf(cell)), QSizeF(0, 0)).marginsAdded(QMarginsF() + reach);
    }
    return bounds.isNull() ? whole : bounds.toAlignedRect() & whole;
}

class MazeArtist {
    Q_DECLARE_TR_FUNCTIONS(MazeArtist)

public:
    MazeArtist(const Maze& maze, const FigureStyle& look, QPainter& painter, const ExportProgress& progress)
        : m_maze(maze),
          m_topology(maze.topology()),
          m_geometry(m_topology),
          m_look(look),
          m_painter(painter),
          m_progress(progress),
          m_doorways(doorwaysToShow(maze, look)),
          m_wallWidth(
              std::min(1.0 * look.wallWidth / look.cellSize, m_topology.isWeave() ? widestWeaveWall : 1))
    {
    }

    void paint(std::span<const CellId> route)
    {
        if (m_topology.isWeave()) {
            paintWeave();
        } else {
            paintGround();
            paintThinWalls();
        }
        paintCosts();
        paintRoute(route);
        paintSigns();
        for (const Doorway& doorway : m_doorways)
            paintArrow(doorway);
    }

private:
    QPointF centreOf(CellId cell) const { return pointOf(m_geometry.centreOf(cell)); }

    QPen penOf(const QColor& colour, double width) const
    {
        const bool isSquare = m_topology.hasSquareCells();
        return {colour, width, Qt::SolidLine, isSquare ? Qt::SquareCap : Qt::RoundCap,
                isSquare ? Qt::MiterJoin : Qt::RoundJoin};
    }

    // A row at a time, since one path for a whole maze would take a renderer far longer.
    template <typename Function>
    void forEachRow(int pass, Function visit) const
    {
        constexpr int passes = 3;
        for (int y = 0; y < m_topology.rowCount(); ++y) {
            m_progress.reach(pass + 1.0 * y / m_topology.rowCount(), passes);
            const std::size_t first = indexOf(m_topology.cellAt({0, y}));
            visit(std::views::iota(first, first + m_topology.rowLength(y)) | std::views::transform(cellId));
        }
    }

    QColor groundOf(CellId cell) const
    {
        if (!m_maze.isFloor(cell))
            return m_maze.tiles()[cell] == Tile::Solid ? m_look.wall : m_look.background;
        const unsigned extra = m_maze.costOf(cell) - 1U;
        return extra == 0 ? m_look.floor
                          : QColor(mixed(m_look.floor.rgb(), lightTheme().terrain.rgb(), 40 + 24 * extra));
    }

    void paintGround()
    {
        forEachRow(0, [&](auto cells) {
            for (auto first = cells.begin(); first != cells.end();) {
                const QColor colour = groundOf(*first);
                const auto differs = [&](CellId cell) {
                    return !m_topology.hasSquareCells() || groundOf(cell) != colour;
                };
                const auto end = std::ranges::find_if(first + 1, cells.end(), differs);
                if (colour != m_look.background && m_maze.tiles()[*first] != Tile::Void)
                    fillCells(*first, static_cast<double>(end - first), colour);
                first = end;
            }
        });
    }

    // A hairline round each hides the seams that smoothing leaves between them.
    void fillCells(CellId first, double count, const QColor& colour)
    {
        m_painter.setPen(penOf(colour, 0.02));
        m_painter.setBrush(colour);
        if (m_topology.hasSquareCells())
            m_painter.drawRect(QRectF(centreOf(first) - QPointF(0.5, 0.5), QSizeF(count, 1)));
        else
            m_painter.drawPolygon(outlineOf(m_topology, first));
    }

    const Doorway* doorwayAt(CellId cell) const
    {
        const auto found = std::ranges::lower_bound(m_doorways, Wall{cell, 0}, {}, &Doorway::wall);
        return found != m_doorways.end() && found->wall.cell == cell ? &*found : nullptr;
    }

    bool isDoorway(CellId cell, Port side) const
    {
        const Doorway* doorway = doorwayAt(cell);
        return doorway && doorway->wall.port == side;
    }

    bool hasSignAt(CellId cell) const
    {
        return m_look.ends != FigureStyle::Ends::Openings || !doorwayAt(cell);
    }

    bool hasOwnWall(CellId cell, Port side) const
    {
        const Link link = m_topology.link(cell, side);
        const bool isOuter = !link || m_maze.tiles()[link.cell] == Tile::Void;
        return m_maze.tiles()[cell] != Tile::Void && !m_maze.isOpen(cell, side) &&
               (isOuter ? !isDoorway(cell, side) : link.cell < cell);
    }

    void paintThinWalls()
    {
        if (m_maze.style() != WallStyle::Thin)
            return;
        forEachRow(1, [&](auto cells) {
            QPainterPath walls;
            for (Port side = 0; side < m_topology.sideCount(); ++side) {
                for (const CellId cell :
                     cells | std::views::filter([&](CellId each) { return hasOwnWall(each, side); })) {
                    const std::vector<Vector2> line = m_geometry.sideOf(cell, side);
                    for (std::size_t at = 1; at < line.size(); ++at)
                        extend(walls, pointOf(line[at - 1]), pointOf(line[at]));
                }
            }
            // Qt draws a line of exactly one pixel by a faster method, which blurs its corners.
            m_painter.strokePath(walls, penOf(m_look.wall, 1.0001 * m_wallWidth));
        });
    }

    // With its walls, it leaves a gap to the next, in which a tunnel's mouth shows.
    double weaveCorridor() const { return 0.8 - 2 * m_wallWidth; }

    // Whatever shows through a corridor would be the wall's colour.
    static QColor onWhite(const QColor& colour)
    {
        return mixed(0xffffffff, colour.rgb(), colour.alpha() * 256 / 255);
    }

    // Corridors are wide lines with narrower ones on top. A tunnel stops at the corridor that crosses it.
    void paintWeave()
    {
        for (const int pass : {0, 1}) {
            const double width = weaveCorridor() + (pass == 0 ? 2 * m_wallWidth : 0);
            forEachRow(pass, [&](auto cells) {
                for (const CellId cell :
                     cells | std::views::filter([&](CellId each) { return m_maze.isFloor(each); }))
                    paintCorridors(cell, width, pass == 0 ? m_look.wall : onWhite(groundOf(cell)));
            });
        }
    }

    void paintCorridors(CellId cell, double width, const QColor& colour)
    {
        const QRectF middle(centreOf(cell) - QPointF(width, width) / 2, QSizeF(width, width));
        const auto reach = [&](Direction side) {
            const bool isTunnel = m_maze.isOpen(cell, static_cast<Port>(firstTunnel + portOf(side)));
            const bool isOpen = m_maze.isOpen(cell, portOf(side)) || isDoorway(cell, portOf(side));
            const double open = isOpen ? 0.52 : width / 2;
            return (isTunnel ? 1 - weaveCorridor() / 2 - m_wallWidth : open) - width / 2;
        };
        m_painter.fillRect(middle.adjusted(-reach(Direction::Left), 0, reach(Direction::Right), 0), colour);
        m_painter.fillRect(middle.adjusted(0, -reach(Direction::Up), 0, reach(Direction::Down)), colour);
    }

    // To weigh routes against each other, the reader has to count cells and read their costs.
    void paintCosts()
    {
        constexpr std::size_t mostLegibleCells = 10'000;
        if (!m_maze.hasTerrain() || m_topology.cellCount() > mostLegibleCells)
            return;
        m_painter.setBrush(Qt::NoBrush);
        for (const CellId cell :
             m_topology.cells() | std::views::filter([&](CellId each) { return m_maze.isFloor(each); })) {
            m_painter.setPen(penOf(QColor(0, 0, 0, 40), 0.02));
            if (!m_topology.isWeave())
                m_painter.drawPolygon(outlineOf(m_topology, cell));
            m_painter.setPen(m_look.wall);
            if (const int cost = m_maze.costOf(cell); cost > 1)
                paintLabel(m_painter, {centreOf(cell) - QPointF(0.5, 0.5), QSizeF(1, 1)}, Qt::AlignCenter,
                           0.5, QString::number(cost));
        }
    }

    void paintRoute(std::span<const CellId> route)
    {
        constexpr int mostInPath = 500;
        const QPen pen(m_look.route, 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        QPainterPath path;
        for (std::size_t at = 1; at < route.size(); ++at) {
            const QLineF leg(centreOf(route[at - 1]), centreOf(route[at]));
            if (m_topology.isWeave() && leg.length() > 1.5) {
                extend(path, leg.p1(), leg.pointAt(0.22));
                extend(path, leg.pointAt(0.78), leg.p2());
            } else if (m_topology.floorOf(route[at - 1]) == m_topology.floorOf(route[at])) {
                extend(path, leg.p1(), leg.p2());
            }
            if (path.elementCount() > mostInPath)
                m_painter.strokePath(std::exchange(path, {}), pen);
        }
        for (const CellId end :
             route.empty() ? std::vector<CellId>() : std::vector{route.front(), route.back()}) {
            if (!hasSignAt(end))
                extend(path, centreOf(end), pointOf(doorwayAt(end)->middle));
        }
        m_painter.strokePath(path, pen);
    }

    // Outside the wall, pointing in at the start and out at a goal.
    void paintArrow(const Doorway& doorway)
    {
        const Vector2 way = doorway.outward * (doorway.isEntrance ? -1 : 1);
        const Vector2 middle = doorway.middle + doorway.outward * 0.8;
        const QPolygonF arrow(
            {{-0.5, -0.1}, {0, -0.1}, {0, -0.34}, {0.5, 0}, {0, 0.34}, {0, 0.1}, {-0.5, 0.1}});
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_look.wall);
        m_painter.drawPolygon(QTransform(way.x, way.y, -way.y, way.x, middle.x, middle.y).map(arrow));
    }

    void paintStairs(CellId cell)
    {
        const bool goesUp = static_cast<bool>(m_maze.passage(cell, m_topology.up()));
        const bool goesDown = static_cast<bool>(m_maze.passage(cell, m_topology.down()));
        for (const double way : {-1.0, 1.0}) {
            if (way < 0 ? goesUp : goesDown) {
                const QPointF foot = centreOf(cell) + QPointF(0, way * (goesUp && goesDown ? 0.04 : -0.12));
                m_painter.drawPolygon(QPolygonF(
                    {foot - QPointF(0.22, 0), foot + QPointF(0, 0.28 * way), foot + QPointF(0.22, 0)}));
            }
        }
    }

    void paintSigns()
    {
        if (m_topology.floors() > 1) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_look.wall);
            forEachRow(2, [&](auto cells) {
                for (const CellId cell :
                     cells | std::views::filter([&](CellId each) { return m_maze.isFloor(each); }))
                    paintStairs(cell);
            });
            m_painter.setPen(m_look.wall);
            const double room = m_geometry.originOf(0).y;
            for (int floor = 0; floor < m_topology.floors(); ++floor) {
                const Point origin = m_geometry.originOf(floor);
                const QRectF band(origin.x, origin.y - room, m_topology.tiling().extent().x + room,
                                  0.85 * room);
                paintLabel(m_painter, band, Qt::AlignLeft | Qt::AlignBottom, 0.4 * room,
                           tr("Floor %1").arg(floor));
            }
        }
        const double side = m_topology.isWeave() ? 0.62 : 0.8;
        const auto place = [&](Art art, CellId cell) {
            if (hasSignAt(cell))
                paintArt(m_painter, art, {centreOf(cell) - QPointF(side, side) / 2, QSizeF(side, side)});
        };
        for (const CellId goal : m_maze.endpoints.goals)
            place(Art::Flag, goal);
        if (m_maze.endpoints.start)
            place(Art::Start, *m_maze.endpoints.start);
    }

    const Maze& m_maze;
    const Topology& m_topology;
    Geometry m_geometry;
    const FigureStyle& m_look;
    QPainter& m_painter;
    const ExportProgress& m_progress;
    std::vector<Doorway> m_doorways; // In the order of their walls.
    double m_wallWidth;
};

} // namespace

Figure figureOf(std::shared_ptr<const Maze> maze, const FigureStyle& look, bool withSolution,
                const ExportProgress& progress)
{
    requireAtMost(mostCellsInFigure, maze->size(), maze->topology().floors());
    RouteResult result;
    QString answer;
    if (withSolution) {
        Recorder silent(progress.stop);
        result = findRoute(*maze, shortestPathfinder(*maze, Diagonals::Never), {}, silent);
        const bool isSolved = result.verdict == Verdict::Solved;
        const Message route = maze->hasTerrain()
                                  ? plural("Export", "The cheapest route has %Ln move(s) and costs %1.")
                                        .arg(qRound64(result.cost))
                                  : plural("Export", "%Ln move(s)");
        answer = translated(isSolved ? route.counting(result.moves()) : result.reason.text);
        if (!isSolved)
            progress.note(phrase("Export", "No solution is shown. %1").arg(result.reason.text));
    }
    const double margin = doorwaysToShow(*maze, look).empty() ? 0.5 : 1.5;
    const QRectF frame = QRectF(boundsOfDrawing(*maze)).marginsAdded(QMarginsF() + margin);
    const double passageShare = maze->topology().isWeave() ? 0.65 : 1;
    const auto paint = [maze = std::move(maze), look, frame,
                        route = std::move(result.route)](QPainter& painter, const ExportProgress& painting) {
        painter.translate(-frame.topLeft());
        MazeArtist(*maze, look, painter, painting).paint(route);
        painter.translate(frame.topLeft());
    };
    return {frame.size(), paint, answer, -frame.topLeft(), true, passageShare};
}

} // namespace gridwright
