#include "editor/document/maze_document.h"

namespace gridwright {

void MazeDocument::setDetails(const Details& details)
{
    using Command = StrokeCommand<std::monostate, Details>;
    pushStroke<Command>({{{}, {this->details(), details}}},
                        [this](const Command::Edits& edits, bool isForward) {
                            const Details& value = edits.at({}).value(isForward);
                            m_maze.edit().title = value.title;
                            m_maze.edit().author = value.author;
                            emit detailsChanged();
                        });
}

std::function<Content()> MazeDocument::contentSnapshot() const
{
    return [maze = m_maze] { return Content(*maze); };
}

void MazeDocument::setWall(CellId cell, Port port, bool isPresent)
{
    if (!m_maze->topology().link(cell, port))
        return;
    using Command = StrokeCommand<std::pair<CellId, Port>, bool>;
    pushStroke<Command>(
        {{{cell, port}, {!m_maze->isOpen(cell, port), isPresent}}},
        [this, wasOutdated = isRecipeOutdated()](const Command::Edits& edits, bool isForward) {
            QRect cells;
            for (const auto& [wall, edit] : edits) {
                m_maze.edit().setOpen(wall.first, wall.second, !edit.value(isForward));
                cells |= rectOf(wall.first);
            }
            wallsChanged(cells, isForward || wasOutdated);
        });
}

void MazeDocument::setTile(CellId cell, Tile tile)
{
    using Command = StrokeCommand<CellId, Tile>;
    pushStroke<Command>(
        {{cell, {m_maze->tiles()[cell], tile}}},
        [this, wasOutdated = isRecipeOutdated()](const Command::Edits& edits, bool isForward) {
            QRect cells;
            for (const auto& [edited, edit] : edits) {
                m_maze.edit().setTile(edited, edit.value(isForward));
                cells |= rectOf(edited);
            }
            wallsChanged(cells, isForward || wasOutdated);
        });
}

void MazeDocument::setEndpoints(const Endpoints& endpoints)
{
    using Command = StrokeCommand<std::monostate, Endpoints>;
    pushStroke<Command>({{{}, {m_maze->endpoints, endpoints}}},
                        [this](const Command::Edits& edits, bool isForward) {
                            m_maze.edit().endpoints = edits.at({}).value(isForward);
                            emit boardChanged({});
                        });
}

void MazeDocument::replace(Maze maze, const QString& undoName)
{
    maze.title = m_maze->title;
    maze.author = m_maze->author;
    undoStack().push(new SwapCommand(undoName, [this, other = CopyOnWrite(std::move(maze))]() mutable {
        std::swap(m_maze, other);
        emit boardChanged({});
    }));
}

void MazeDocument::wallsChanged(const QRect& cells, bool outdatesRecipe)
{
    if (auto& recipe = m_maze.edit().recipe)
        recipe->edited = outdatesRecipe;
    emit boardChanged(cells);
}

QRect MazeDocument::rectOf(CellId cell) const
{
    const Point point = m_maze->topology().pointOf(cell);
    return {point.x, point.y, 1, 1};
}

} // namespace gridwright
