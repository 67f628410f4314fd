#include "editor/play/maze_play_mode.h"

#include <QLocale>

namespace gridwright {

MazePlayMode::MazePlayMode(const MazeDocument& document, CanvasScene& scene)
    : PlayMode(scene, {tr("moves")},
               tr("Walk from the start to the flag. A click on the next cell also moves, and Page Up and "
                  "Page Down take stairs.")),
      m_document(document)
{
    connect(&document, &Document::detailsChanged, this, &MazePlayMode::refresh);
    connect(&document, &Document::boardChanged, this, [this] {
        m_trail = {};
        m_strides.clear();
        m_taken = 0;
        refresh();
    });
}

void MazePlayMode::present()
{
    const Maze& maze = m_document.maze();
    m_painter.show(maze, &m_trail);
    m_painter.setWalker(noCell);
    scene().showBoard(&m_painter);
    if (const auto problems = problemsOf(maze); !problems.empty())
        showStanding({.problem = merged(problems)});
    else
        showWalk();
}

void MazePlayMode::pressed(QPointF position, Gesture /*gesture*/)
{
    const Maze& maze = m_document.maze();
    for (Port port = 0; acceptsMoves() && port < maze.topology().portCount(); ++port) {
        if (const Link ahead = maze.passage(this->position(), port);
            ahead && ahead.cell == m_painter.cellUnder(position)) {
            walk(port);
            return;
        }
    }
}

bool MazePlayMode::keyPressed(const QKeyEvent& event)
{
    const Topology& topology = m_document.maze().topology();
    if ((event.key() != Qt::Key_PageUp && event.key() != Qt::Key_PageDown) || topology.floors() == 1)
        return PlayMode::keyPressed(event);
    if (acceptsMoves())
        walk(event.key() == Qt::Key_PageUp ? topology.up() : topology.down());
    return true;
}

// Takes the passage that runs most nearly that way.
void MazePlayMode::move(Direction direction)
{
    const Maze& maze = m_document.maze();
    const Topology& topology = maze.topology();
    const Geometry geometry(topology);
    const auto likeness = [&](Port port) {
        const Link ahead = maze.passage(position(), port);
        if (!ahead || topology.floorOf(ahead.cell) != topology.floorOf(position()))
            return 0.0;
        const Vector2 way = geometry.centreOf(ahead.cell) - geometry.centreOf(position());
        return dot(way, {1.0 * offset(direction).x, 1.0 * offset(direction).y}) / way.length();
    };
    if (const Port best = std::ranges::max(std::views::iota(Port{0}, topology.portCount()), {}, likeness);
        likeness(best) > 0.4)
        walk(best);
}

void MazePlayMode::walk(Port port)
{
    const Maze& maze = m_document.maze();
    const Link ahead = maze.passage(position(), port);
    if (!ahead)
        return;
    if (!m_trail.has(Layer::Marks))
        m_trail = Planes(maze.topology().cellCount());
    const bool isNewGround = m_trail.mark(ahead.cell) == Mark::None && ahead.cell != maze.endpoints.start;
    const auto ifNew = [&](auto value) {
        return isNewGround ? static_cast<std::uint8_t>(value) : std::uint8_t{0};
    };
    m_strides.resize(m_taken);
    m_strides.push_back({ahead.cell,
                         {Change::of(Layer::Marks, ahead.cell, ifNew(Mark::Path)),
                          Change::of(Layer::Parents, ahead.cell, ifNew(ahead.back + 1))}});
    redo();
}

void MazePlayMode::undo()
{
    toggleTrail(m_strides[--m_taken]);
    showWalk();
}

void MazePlayMode::redo()
{
    toggleTrail(m_strides[m_taken++]);
    showWalk();
}

void MazePlayMode::restart()
{
    while (m_taken > 0)
        toggleTrail(m_strides[--m_taken]);
    showWalk();
}

CellId MazePlayMode::position() const
{
    return m_taken == 0 ? *m_document.maze().endpoints.start : m_strides[m_taken - 1].to;
}

void MazePlayMode::toggleTrail(const Stride& stride)
{
    for (const Change change : stride.trail)
        m_trail.apply(change);
    scene().invalidateCells(reachOf(m_document.maze().topology(), stride.to));
}

void MazePlayMode::showWalk()
{
    const Maze& maze = m_document.maze();
    const auto moves = static_cast<int>(m_taken);
    m_painter.setWalker(position());
    scene().update();
    showStanding({.counters = {QLocale().toString(moves)},
                  .canUndo = m_taken > 0,
                  .canRedo = m_taken < m_strides.size(),
                  .win = maze.endpoints.isGoal(position()) ? tr("%Ln move(s)", nullptr, moves) : QString()});
}

} // namespace gridwright
