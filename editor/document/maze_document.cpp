#include "editor/document/maze_document.h"

#include "core/formats/files.h"
#include "core/maze/doorways.h"
#include "core/maze/geometry.h"
#include "core/maze/weave.h"

namespace gridwright {
namespace {

// The value of an edit, for an endpoint or a doorway that is not there.
constexpr int absent = -1;

int valueOf(std::optional<CellId> cell)
{
    return cell ? static_cast<int>(indexOf(*cell)) : absent;
}

int chosenSideOf(CellId cell, const std::vector<Wall>& doorways)
{
    const auto found = std::ranges::find(doorways, cell, &Wall::cell);
    return found == doorways.end() ? absent : found->port;
}

} // namespace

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
    if (isOuterWall(*m_maze, {cell, port}))
        setOuterWall({cell, port}, isPresent);
    else if (link && isOuterWall(*m_maze, {link.cell, link.back}))
        setOuterWall({link.cell, link.back}, isPresent);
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
    pushValue(WaysInAndOut{m_maze->endpoints, m_maze->chosenDoorways}, withEndpoints(*m_maze, endpoints),
              [this](const WaysInAndOut& value) {
                  m_maze.edit().endpoints = value.endpoints;
                  m_maze.edit().chosenDoorways = value.chosenDoorways;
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

// As edits of cells, so that a stroke along inner and outer walls stays one undo entry.
void MazeDocument::setOuterWall(Wall wall, bool isPresent)
{
    const auto [endpoints, doorways] = withOuterWall(*m_maze, wall, isPresent);
    const Endpoints& old = m_maze->endpoints;
    CellCommand::Edits edits;
    const auto add = [&](CellKey key, int before, int after) {
        if (before != after)
            edits[key] = {before, after};
    };
    add({Part::Start, cellId(0)}, valueOf(old.start), valueOf(endpoints.start));
    for (std::size_t at = 0; at < endpoints.goals.size(); ++at)
        add({Part::Goal, cellId(at)}, at < old.goals.size() ? valueOf(old.goals[at]) : absent,
            valueOf(endpoints.goals[at]));
    for (const auto* list : {&m_maze->chosenDoorways, &doorways}) {
        for (const Wall each : *list)
            add({Part::Doorway, each.cell}, chosenSideOf(each.cell, m_maze->chosenDoorways),
                chosenSideOf(each.cell, doorways));
    }
    pushCellEdits(std::move(edits));
}

void MazeDocument::apply(Maze& maze, CellKey key, int value)
{
    switch (key.part) {
    case Part::Wall:
        maze.setOpen(key.cell, key.port, value == 0);
        break;
    case Part::Tile:
        maze.setTile(key.cell, static_cast<Tile>(value));
        break;
    case Part::Cost:
        maze.setCost(key.cell, static_cast<TerrainCost>(value));
        break;
    case Part::Doorway:
        std::erase_if(maze.chosenDoorways, [&](Wall each) { return each.cell == key.cell; });
        if (value != absent)
            maze.chosenDoorways.push_back({key.cell, static_cast<Port>(value)});
        std::ranges::sort(maze.chosenDoorways);
        break;
    case Part::Start:
        maze.endpoints.start = value == absent ? std::nullopt : std::optional(cellId(value));
        break;
    case Part::Goal: // Only the first can come or go.
        if (value == absent || maze.endpoints.goals.empty())
            maze.endpoints.goals.resize(value == absent ? 0 : 1);
        if (value != absent)
            maze.endpoints.goals[indexOf(key.cell)] = cellId(value);
        break;
    }
}

void MazeDocument::pushCellEdits(CellCommand::Edits edits)
{
    const bool wasOutdated = m_maze->recipe && m_maze->recipe->edited;
    pushStroke<CellCommand>(
        std::move(edits), [this, wasOutdated](const CellCommand::Edits& done, bool isForward) {
            Maze& maze = m_maze.edit();
            QRect units;
            bool movesWalls = false;
            bool movesEndpoints = false;
            for (const auto& [key, edit] : done) {
                apply(maze, key, edit.value(isForward));
                movesWalls = movesWalls || key.part == Part::Wall || key.part == Part::Tile;
                movesEndpoints = movesEndpoints || key.part == Part::Doorway || key.part == Part::Start ||
                                 key.part == Part::Goal;
                units |= unitsAround(key.cell);
                if (key.part == Part::Wall)
                    units |= unitsAround(maze.topology().follow(key.cell, key.port).cell);
            }
            if (maze.recipe)
                maze.recipe->edited = wasOutdated || (isForward && movesWalls);
            emit boardChanged(movesEndpoints ? QRect() : units);
        });
}

QRect MazeDocument::unitsAround(CellId cell) const
{
    const Vector2 centre = Geometry(m_maze->topology()).centreOf(cell);
    return {roundedDown(centre.x) - 1, roundedDown(centre.y) - 1, 3, 3};
}

} // namespace gridwright
