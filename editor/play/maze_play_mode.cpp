#include "editor/play/maze_play_mode.h"

#include "core/maze/square_topology.h"

#include <QLocale>

namespace gridwright {

MazePlayMode::MazePlayMode(const MazeDocument& document, CanvasScene& scene)
    : PlayMode(scene, {tr("moves")}, tr("Walk from the start to the flag.")), m_document(document)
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
    m_painter.setWalker(std::nullopt);
    scene().showBoard(&m_painter);
    if (const auto problems = problemsOf(maze); !problems.empty())
        showStanding({.problem = merged(problems)});
    else
        showWalk();
}

void MazePlayMode::move(Direction direction)
{
    const Maze& maze = m_document.maze();
    const Link ahead = maze.passage(position(), portOf(direction));
    if (!ahead)
        return;
    if (!m_trail.has(Layer::Marks))
        m_trail = Planes(maze.topology().cellCount(), {Layer::Marks, Layer::Parents});
    const bool isNewGround = m_trail.mark(ahead.cell) == Mark::None && ahead.cell != maze.endpoints.start;
    const auto ifNew = [&](auto value) {
        return isNewGround ? static_cast<std::uint8_t>(value) : std::uint8_t{0};
    };
    m_strides.resize(m_taken);
    m_strides.push_back({ahead.cell,
                         {{{ahead.cell, Layer::Marks, ifNew(Mark::Path)},
                           {ahead.cell, Layer::Parents, ifNew(ahead.back + 1)}}}});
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
    const Point point = m_document.maze().topology().pointOf(stride.to);
    scene().invalidateCells({point.x, point.y, 1, 1});
}

void MazePlayMode::showWalk()
{
    const Maze& maze = m_document.maze();
    const auto moves = static_cast<int>(m_taken);
    m_painter.setWalker(maze.topology().pointOf(position()));
    showStanding({.counters = {QLocale().toString(moves)},
                  .canUndo = m_taken > 0,
                  .canRedo = m_taken < m_strides.size(),
                  .win = maze.endpoints.isGoal(position()) ? tr("%Ln move(s)", nullptr, moves) : QString()});
}

} // namespace gridwright
