#include "editor/document/maze_document.h"

#include "core/formats/files.h"
#include "core/maze/geometry.h"
#include "core/maze/weave.h"

namespace gridwright {

void MazeDocument::setDetails(const Details& details)
{
    pushValue(this->details(), details, [this](const Details& value) {
        m_maze.edit().title = value.title;
        m_maze.edit().author = value.author;
        emit detailsChanged();
    });
}

void MazeDocument::setScenes(std::vector<Scene> scenes, const QString& undoName)
{
    if (scenes == m_maze->scenes)
        return;
    undoStack().push(new SwapCommand(undoName, [this, other = std::move(scenes)]() mutable {
        std::swap(m_maze.edit().scenes, other);
        emit detailsChanged();
    }));
}

std::function<Content()> MazeDocument::contentSnapshot() const
{
    return [maze = m_maze] { return Content(*maze); };
}

void MazeDocument::requireFits(const Format& format) const
{
    gridwright::requireFits(format, m_maze->topology(), m_maze->style());
}

void MazeDocument::setWall(CellId cell, Port port, bool isPresent)
{
    const Link link = m_maze->topology().link(cell, port);
    if (!link || (!isPresent && !(m_maze->isFloor(cell) && m_maze->isFloor(link.cell))))
        return;
    CellCommand::Edits edits;
    addWall(edits, {cell, port}, isPresent);
    for (const Wall obstacle : isPresent ? std::vector<Wall>() : obstaclesTo(*m_maze, {cell, port}))
        addWall(edits, obstacle, true);
    pushCellEdits(std::move(edits));
}

void MazeDocument::setTile(CellId cell, Tile tile)
{
    CellCommand::Edits edits{
        {{Part::Tile, cell}, {static_cast<int>(m_maze->tiles()[cell]), static_cast<int>(tile)}}};
    const PortMask kept = m_maze->style() == WallStyle::Tiles ? m_maze->topology().sides() : 0;
    for (const Port port : portsIn(tile == Tile::Floor ? 0 : m_maze->ports()[cell] & ~kept))
        addWall(edits, {cell, port}, true);
    pushCellEdits(std::move(edits));
}

void MazeDocument::setCost(CellId cell, TerrainCost cost)
{
    pushCellEdits({{{Part::Cost, cell}, {m_maze->costOf(cell), cost}}});
}

void MazeDocument::setEndpoints(const Endpoints& endpoints)
{
    pushValue(m_maze->endpoints, endpoints, [this](const Endpoints& value) {
        m_maze.edit().endpoints = value;
        emit boardChanged({});
    });
}

void MazeDocument::setMaze(Maze maze)
{
    maze.takeDetailsOf(*m_maze);
    pushValue(m_maze, CopyOnWrite(std::move(maze)), [this](const CopyOnWrite<Maze>& value) {
        m_maze = value;
        emit boardChanged({});
    });
}

void MazeDocument::replace(Maze maze, const QString& undoName)
{
    maze.takeDetailsOf(*m_maze);
    undoStack().push(new SwapCommand(undoName, [this, other = CopyOnWrite(std::move(maze))]() mutable {
        std::swap(m_maze, other);
        emit boardChanged({});
    }));
}

// A wall has one key, from whichever side a stroke meets it.
void MazeDocument::addWall(CellCommand::Edits& edits, Wall wall, bool isPresent) const
{
    const Link link = m_maze->topology().follow(wall.cell, wall.port);
    const auto [cell, port] = std::min(wall, Wall{link.cell, link.back});
    edits[{Part::Wall, cell, port}] = {m_maze->isOpen(cell, port) ? 0 : 1, isPresent ? 1 : 0};
}

void MazeDocument::pushCellEdits(CellCommand::Edits edits)
{
    const bool wasOutdated = m_maze->recipe && m_maze->recipe->edited;
    pushStroke<CellCommand>(std::move(edits),
                            [this, wasOutdated](const CellCommand::Edits& done, bool isForward) {
                                Maze& maze = m_maze.edit();
                                QRect units;
                                bool movesWalls = false;
                                for (const auto& [key, edit] : done) {
                                    const int value = edit.value(isForward);
                                    units |= unitsAround(key.cell);
                                    movesWalls = movesWalls || key.part != Part::Cost;
                                    if (key.part == Part::Cost) {
                                        maze.setCost(key.cell, static_cast<TerrainCost>(value));
                                    } else if (key.part == Part::Tile) {
                                        maze.setTile(key.cell, static_cast<Tile>(value));
                                    } else {
                                        maze.setOpen(key.cell, key.port, value == 0);
                                        units |= unitsAround(maze.topology().follow(key.cell, key.port).cell);
                                    }
                                }
                                if (maze.recipe)
                                    maze.recipe->edited = wasOutdated || (isForward && movesWalls);
                                emit boardChanged(units);
                            });
}

QRect MazeDocument::unitsAround(CellId cell) const
{
    const Vector2 centre = Geometry(m_maze->topology()).centreOf(cell);
    return {roundedDown(centre.x) - 1, roundedDown(centre.y) - 1, 3, 3};
}

} // namespace gridwright
