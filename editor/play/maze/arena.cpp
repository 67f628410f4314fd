#include "editor/play/maze/arena.h"

#include "core/walking/steering.h"
#include "editor/render/sprites.h"

namespace gridwright {

namespace {

// For each seat. The two differ in width and in sign too, and so do not rest on their colours.
constexpr std::array trailMarks{Mark::Path, Mark::Route};
constexpr std::array lookMarks{Mark::Visited, Mark::FarVisited};

bool isTrail(Mark mark)
{
    return std::ranges::count(trailMarks, mark) > 0;
}

} // namespace

Arena::Arena(CanvasScene& scene, CopyOnWrite<Maze> maze, std::span<const CellId> starts)
    : m_scene(scene), m_maze(std::move(maze)), m_seen(m_maze->topology().cellCount())
{
    m_painter.show(*m_maze, &m_trails);
    m_painter.showStart(starts.size() < 2);
    for (const CellId start : starts) {
        m_runners.push_back({start, centreOf(start)});
        arriveFrom(m_runners.size() - 1, start);
    }
}

std::vector<Legend::Entry> Arena::legend(bool isRace)
{
    if (!isRace)
        return {Legend::entryFor(trailMarks[0], Legend::tr("Your trail"))};
    std::vector<Legend::Entry> entries;
    for (std::size_t racer = 0; racer < trailMarks.size(); ++racer) {
        entries.push_back(
            Legend::entryFor(trailMarks[racer], Legend::tr("Trail of player %1").arg(racer + 1)));
        entries.push_back(
            Legend::entryFor(lookMarks[racer], Legend::tr("Searched by player %1").arg(racer + 1)));
    }
    return entries;
}

CellId Arena::positionOf(std::size_t racer) const
{
    const Runner& runner = m_runners[racer];
    return runner.taken == 0 ? runner.start : runner.strides[runner.taken - 1].to;
}

void Arena::walk(std::size_t racer, Port port)
{
    Runner& runner = m_runners[racer];
    const Link ahead = maze().passage(positionOf(racer), port);
    if (!ahead)
        return;
    if (!m_trails.has(Layer::Marks))
        m_trails = Planes(maze().topology().cellCount());

    const Mark old = m_trails.mark(ahead.cell);
    const bool isNewGround = !isTrail(old) && ahead.cell != runner.start;
    const unsigned marking = static_cast<unsigned>(old) ^ static_cast<unsigned>(trailMarks[racer]);
    runner.strides.resize(runner.taken);
    runner.strides.push_back({ahead.cell,
                              {Change::of(Layer::Marks, ahead.cell, isNewGround ? marking : 0),
                               Change::of(Layer::Parents, ahead.cell, isNewGround ? ahead.back + 1U : 0)}});
    takeStride(racer);
}

void Arena::steer(std::size_t racer, std::span<const Direction> ways)
{
    const auto& visits = m_runners[racer].lastVisits;
    const auto lastVisit = [&](CellId cell) { return visits.contains(cell) ? visits.at(cell) : 0; };
    for (const Direction way : ways) {
        if (const auto port = portToward(maze(), positionOf(racer),
                                         {1.0 * offset(way).x, 1.0 * offset(way).y}, lastVisit)) {
            walk(racer, *port);
            return;
        }
    }
}

void Arena::climb(std::size_t racer, bool isUp)
{
    if (const Topology& topology = maze().topology(); topology.floors() > 1)
        walk(racer, isUp ? topology.up() : topology.down());
}

void Arena::look(std::size_t racer, CellId cell)
{
    if (!m_trails.has(Layer::Marks))
        m_trails = Planes(maze().topology().cellCount());
    if (!isTrail(m_trails.mark(cell))) {
        m_trails.setMark(cell, lookMarks[racer]);
        m_scene.invalidateCells(reachOf(maze().topology(), cell));
    }
}

void Arena::undo()
{
    Runner& runner = m_runners[0];
    const Move& last = runner.strides[--runner.taken];
    toggleTrail(last);
    arriveFrom(0, last.to);
}

void Arena::setFog(bool isFoggy)
{
    m_painter.hideAllBut(isFoggy ? &m_seen : nullptr);
}

void Arena::animate(double seconds)
{
    for (Runner& runner : m_runners) {
        if (runner.waypoints.empty())
            continue;

        // It hurries when it has fallen behind.
        constexpr double cellsASecond = 11;
        double reach = seconds * cellsASecond * static_cast<double>(runner.waypoints.size());
        while (!runner.waypoints.empty() && reach > 0) {
            const QLineF leg(runner.figure, runner.waypoints.front());
            runner.figure = reach < leg.length() ? leg.pointAt(reach / leg.length()) : leg.p2();
            reach -= leg.length();
            if (reach >= 0)
                runner.waypoints.pop_front();
        }
        m_scene.update();
    }
}

QRectF Arena::focus() const
{
    QRectF bounds;
    for (const Runner& runner : m_runners)
        bounds |= QRectF(runner.figure - QPointF(0.5, 0.5), QSizeF(1, 1));
    return bounds;
}

void Arena::paintPieces(QPainter& painter, const PixelArea& area) const
{
    m_painter.paintPieces(painter, area);
    constexpr int leastSide = 22;
    const int side = std::max(leastSide, qRound(area.scale * (maze().topology().isWeave() ? 0.66 : 0.84)));
    const bool overlap = m_runners.size() == 2 &&
                         QLineF(m_runners[0].figure, m_runners[1].figure).length() * area.scale < side / 2.0;
    for (std::size_t racer = 0; racer < m_runners.size(); ++racer) {
        const QPointF aside = QPointF(side, side) * (overlap ? 0.4 * static_cast<double>(racer) - 0.2 : 0);
        const QPointF corner = m_runners[racer].figure * area.scale - QPointF(side, side) / 2 + aside;
        painter.drawImage(corner.toPoint(), m_runners.size() == 1
                                                ? artSprite(Art::Player, side)
                                                : racerSprite(static_cast<int>(racer), side, area.theme));
    }
}

QPointF Arena::centreOf(CellId cell) const
{
    const auto [x, y] = Geometry(maze().topology()).centreOf(cell);
    return {x, y};
}

void Arena::takeStride(std::size_t racer)
{
    const CellId from = positionOf(racer);
    Runner& runner = m_runners[racer];
    toggleTrail(runner.strides[runner.taken++]);
    arriveFrom(racer, from);
}

void Arena::toggleTrail(const Move& stride)
{
    for (const Change change : stride.trail)
        m_trails.apply(change);
    m_scene.invalidateCells(reachOf(maze().topology(), stride.to).adjusted(-1, -1, 1, 1));
}

void Arena::arriveFrom(std::size_t racer, CellId from)
{
    const Topology& topology = maze().topology();
    Runner& runner = m_runners[racer];
    const CellId cell = positionOf(racer);
    runner.lastVisits[cell] = ++m_visits;
    if (topology.floorOf(cell) !=
        topology.floorOf(from)) { // It must not glide across the gap between floors.
        runner.waypoints.clear();
        runner.figure = centreOf(cell);
    }
    runner.waypoints.push_back(centreOf(cell));
    for (const CellId seen : cellsInSight(maze(), cell)) {
        if (!m_seen[indexOf(seen)] && m_painter.source().seen)
            m_scene.invalidateCells(reachOf(topology, seen));
        m_seen[indexOf(seen)] = true;
    }
}

} // namespace gridwright
