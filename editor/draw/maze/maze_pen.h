#pragma once

#include "core/jobs/job.h"
#include "core/maze/bulk_edits.h"
#include "editor/document/maze_document.h"
#include "editor/draw/tool.h"

namespace gridwright {

// What tools edit a maze with. It repeats their work by the symmetry, and does large edits on a worker.
class MazePen : public QObject {
    Q_OBJECT

public:
    using Transformation = std::function<Maze(const Maze&)>;

    MazePen(MazeDocument& document, std::function<Symmetry()> symmetry);

    const Maze& maze() const { return m_document.maze(); }
    CopyOnWrite<Maze> snapshot() const { return m_document.snapshot(); }

    void setWall(CellId cell, Port port, bool isPresent);
    void setTile(CellId cell, Tile tile);
    void setCost(CellId cell, TerrainCost cost);
    // The start and the goals are never repeated.
    void setEndpoints(const Endpoints& endpoints) { m_document.setEndpoints(endpoints); }

    // `paint` may be called on another thread, once for the area and once for each of its images.
    void paintArea(const Area& area, std::function<void(Maze&, const Cells&)> paint);

    // Those between the area's cells.
    void setWalls(const Area& area, bool arePresent);

    // These become part of the current stroke. A later one replaces one that has yet to start, and any other
    // edit drops it.
    void rework(Transformation transformation);
    // For one that may be slow even on a small maze.
    void reworkOnWorker(Transformation transformation);

    bool isWorking() const { return m_job.isRunning(); }
    // Drops what the worker is doing, and what is waiting for it.
    void cancel();

signals:
    void workChanged();
    void failed(const gridwright::Message& cause);

private:
    MazeDocument& m_document;
    std::function<Symmetry()> m_symmetry;
    Job<Maze> m_job;
    Transformation m_waiting;
};

} // namespace gridwright
