#include "editor/watch/maze/class_question.h"

#include "core/graph/maze_graph.h"
#include "editor/watch/maze/narration.h"
#include "editor/watch/maze/pointed_items.h"
#include "editor/widgets/controls.h"

namespace gridwright {

ClassQuestion::ClassQuestion(const RunGroup::Member& member, const Maze& maze)
    : m_spec(member.spec),
      m_maze(maze),
      m_planes(member.run->trace().planes()),
      m_next(member.run->trace().stepBefore(member.run->position() + 1)->subject)
{
}

QString ClassQuestion::text() const
{
    return m_spec.info.weighsWalls ? tr("Which wall is taken next? Click it.")
                                   : tr("Which cell comes next? Click it.");
}

ClassQuestion::Judgement ClassQuestion::judge(WorklistItem answer) const
{
    if (m_spec.info.weighsWalls)
        return judgeWall(answer);
    if (!m_maze.isFloor(answer.cell))
        return {false, tr("No: %1 is a wall.").arg(m_spec.names.of(answer.cell))};
    if (m_spec.info.worklist == WorklistKind::Stack)
        return judgeNeighbour(answer.cell);
    const auto entries = worklistIn(m_planes, m_spec.info.worklist, worklistSize(m_planes));
    const auto entry = std::ranges::find(entries, answer.cell, &WorklistItem::cell);
    if (entry == entries.end())
        return {false, whyNotListed(answer.cell)};
    return entry->priority ? judgeHeaped(*entry) : judgeQueued(*entry);
}

ClassQuestion::Judgement ClassQuestion::judgeWall(WorklistItem answer) const
{
    const auto entries = worklistIn(m_planes, m_spec.info.worklist, worklistSize(m_planes));
    const auto entry = std::ranges::find_if(
        entries, [&](const WorklistItem& wall) { return isAt(*m_spec.grid, wall, answer); });
    if (entry == entries.end()) {
        return {false, m_spec.info.worklist == WorklistKind::Heap
                           ? tr("No: only an undecided wall beside the maze can be taken.")
                           : tr("No: only an undecided wall can be taken.")};
    }
    const QString weight = roundedText(*entry->priority, 0);
    if (entry != entries.begin())
        return {false,
                tr("No: %1 weighs %2, and a lighter wall is waiting.").arg(m_spec.names.of(*entry), weight)};
    return {true, tr("Right: at %1, it is the lightest wall that is waiting.").arg(weight)};
}

// Depth-first search may take any new neighbour.
ClassQuestion::Judgement ClassQuestion::judgeNeighbour(CellId cell) const
{
    const CellId top = worklistIn(m_planes, WorklistKind::Stack, 1).front().cell;
    const QString name = m_spec.names.of(cell);
    if (m_planes.mark(cell) != Mark::None)
        return {false, tr("No: %1 has been entered already.").arg(name)};
    const MazeGraph graph(m_maze, m_spec.diagonals);
    if (std::ranges::none_of(graph.edgesOf(top), [cell](Edge edge) { return edge.to == cell; }))
        return {false, tr("No: %1 cannot be reached in one move from %2, the top of the stack.")
                           .arg(name, m_spec.names.of(top))};
    if (cell == m_next)
        return {true, tr("Right: %1 is a new neighbour of the top of the stack.").arg(name)};
    return {true, tr("Right: any new neighbour will do. This run takes %1.").arg(m_spec.names.of(m_next))};
}

ClassQuestion::Judgement ClassQuestion::judgeQueued(const WorklistEntry& entry) const
{
    const auto depthOf = [this](CellId cell) {
        return m_planes.number(Note::Distances, indexOf(cell)).value_or(0);
    };
    const QString name = m_spec.names.of(entry.cell);
    const QString figure = tr("depth %1").arg(depthOf(entry.cell));
    if (entry.cell == m_next)
        return {true, tr("Right: %1 has waited longest in the queue.").arg(name)};
    if (areTied(depthOf(entry.cell), depthOf(m_next)))
        return tie(entry.cell, figure);
    return {false, tr("No: %1 has %2, and a cell with less is waiting.").arg(name, figure)};
}

ClassQuestion::Judgement ClassQuestion::judgeHeaped(const WorklistEntry& entry) const
{
    QString letter = "g";
    if (m_planes.has(Note::Estimates))
        letter = m_planes.has(Note::Costs) ? "f" : "h";
    const QString name = m_spec.names.of(entry.cell);
    const QString figure = QString("%1 = %2").arg(letter, roundedText(*entry.priority, 2));
    if (entry.cell == m_next)
        return {true, tr("Right: %1 has %2, the least in the heap.").arg(name, figure)};
    if (areTied(*entry.priority, *worklistIn(m_planes, WorklistKind::Heap, 1).front().priority))
        return tie(entry.cell, figure);
    return {false, tr("No: %1 has %2, and a cell with less is waiting.").arg(name, figure)};
}

ClassQuestion::Judgement ClassQuestion::tie(CellId cell, const QString& figure) const
{
    return {true, tr("Right: %1 ties for the least, with %2. This run takes %3 first.")
                      .arg(m_spec.names.of(cell), figure, m_spec.names.of(m_next))};
}

QString ClassQuestion::whyNotListed(CellId cell) const
{
    const Mark mark = m_planes.mark(cell);
    return (mark == Mark::None || mark == Mark::Scanned ? tr("No: %1 has not been found yet.")
                                                        : tr("No: %1 has been expanded already."))
        .arg(m_spec.names.of(cell));
}

} // namespace gridwright
