#pragma once

#include "editor/document/copy_on_write.h"
#include "editor/document/document.h"

namespace gridwright {

class MazeDocument : public Document {
    Q_OBJECT

public:
    explicit MazeDocument(Maze maze) : m_maze(std::move(maze)) {}

    // The reference lasts until boardChanged() or detailsChanged().
    const Maze& maze() const { return *m_maze; }
    CopyOnWrite<Maze> snapshot() const { return m_maze; }

    Kind kind() const override { return Kind::Maze; }
    Size boardSize() const override { return m_maze->size(); }
    Details details() const override { return {m_maze->title, m_maze->author}; }
    void setDetails(const Details& details) override;
    std::function<Content()> contentSnapshot() const override;
    Message lossesIn(const Format& format) const override { return format.mazeLosses(*m_maze); }

    // Does nothing to the outer wall.
    void setWall(CellId cell, Port port, bool isPresent);
    void setTile(CellId cell, Tile tile);
    void setEndpoints(const Endpoints& endpoints);

    // Keeps the title and the author.
    void replace(Maze maze, const QString& undoName);

private:
    bool isRecipeOutdated() const { return m_maze->recipe && m_maze->recipe->edited; }
    void wallsChanged(const QRect& cells, bool outdatesRecipe);
    QRect rectOf(CellId cell) const;

    CopyOnWrite<Maze> m_maze;
};

} // namespace gridwright
