#include "editor/play/maze/maze_game.h"

#include "core/walking/steering.h"

namespace gridwright {
namespace {

bool isTrail(Mark mark)
{
    return std::ranges::count(MazeGame::trailMarks, mark) > 0;
}

} // namespace

MazeGame::MazeGame(CopyOnWrite<Maze> maze, std::span<const CellId> starts)
    : m_maze(std::move(maze)), m_seen(m_maze->topology().cellCount())
{
    for (const CellId start : starts) {
        m_runners.push_back({start});
        arriveFrom(m_runners.size() - 1, start);
    }
}

CellId MazeGame::positionOf(std::size_t racer) const
{
    const Runner& runner = m_runners[racer];
    return runner.taken == 0 ? runner.start : runner.moves[runner.taken - 1].to;
}

void MazeGame::walk(std::size_t racer, Port port)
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
    runner.moves.resize(runner.taken);
    runner.moves.push_back({ahead.cell,
                            {Change::of(Layer::Marks, ahead.cell, isNewGround ? marking : 0),
                             Change::of(Layer::Parents, ahead.cell, isNewGround ? ahead.back + 1U : 0)}});
    takeMove(racer);
}

void MazeGame::steer(std::size_t racer, std::span<const Direction> ways)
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

void MazeGame::climb(std::size_t racer, bool isUp)
{
    if (const Topology& topology = maze().topology(); topology.floors() > 1)
        walk(racer, isUp ? topology.up() : topology.down());
}

void MazeGame::look(std::size_t racer, CellId cell)
{
    if (!m_trails.has(Layer::Marks))
        m_trails = Planes(maze().topology().cellCount());
    if (!isTrail(m_trails.mark(cell))) {
        m_trails.setMark(cell, lookMarks[racer]);
        emit marked(cell);
    }
}

void MazeGame::undo()
{
    Runner& runner = m_runners[0];
    const Move& last = runner.moves[--runner.taken];
    toggleTrail(last);
    arriveFrom(0, last.to);
}

void MazeGame::takeMove(std::size_t racer)
{
    const CellId from = positionOf(racer);
    Runner& runner = m_runners[racer];
    toggleTrail(runner.moves[runner.taken++]);
    arriveFrom(racer, from);
}

void MazeGame::toggleTrail(const Move& move)
{
    for (const Change change : move.trail)
        m_trails.apply(change);
    emit marked(move.to);
}

void MazeGame::arriveFrom(std::size_t racer, CellId from)
{
    const CellId cell = positionOf(racer);
    m_runners[racer].lastVisits[cell] = ++m_visits;
    emit moved(racer, from);
    for (const CellId inSight : cellsInSight(maze(), cell)) {
        if (!m_seen[indexOf(inSight)]) {
            m_seen[indexOf(inSight)] = true;
            emit revealed(inSight);
        }
    }
}

} // namespace gridwright
