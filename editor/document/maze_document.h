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
    std::string title() const override { return m_maze->title; }
    Details details() const override { return {m_maze->title, m_maze->author}; }
    void setDetails(const Details& details) override;
    std::function<Content()> contentSnapshot() const override;
    Message lossesIn(const Format& format) const override { return lossesOf(*m_maze, format); }
    void requireFits(const Format& format) const override;

    // Each keeps the maze sound: whatever is in the way of an opening closes, and so do the ports of a cell
    // that stops being floor. A gap in the outer wall is a doorway.
    void setWall(CellId cell, Port port, bool isPresent);
    void setTile(CellId cell, Tile tile);
    void setCost(CellId cell, TerrainCost cost);
    void setEndpoints(const Endpoints& endpoints);

    void setScenes(std::vector<Scene> scenes, const QString& undoName);

    // For an edit of many cells, as part of a stroke.
    void setMaze(Maze maze);

    // One undo entry. It keeps the title, the author and the scenes, as setMaze() does.
    void replace(Maze maze, const QString& undoName);

private:
    enum class Part : std::uint8_t { Wall, Tile, Cost, Doorway, Start, Goal };
    struct CellKey {
        Part part;
        CellId cell; // For a goal, its place among the goals.
        Port port = 0;

        friend auto operator<=>(CellKey, CellKey) = default;
    };
    using CellCommand = StrokeCommand<CellKey, int>;

    void addWall(CellCommand::Edits& edits, Wall wall, bool isPresent) const;
    void setOuterWall(Wall wall, bool isPresent);
    static void apply(Maze& maze, CellKey key, int value);
    void pushCellEdits(CellCommand::Edits edits);
    QRect unitsAround(CellId cell) const;

    CopyOnWrite<Maze> m_maze;
};

} // namespace gridwright
