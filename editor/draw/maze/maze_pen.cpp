#include "editor/draw/maze/maze_pen.h"

#include "core/maze/geometry.h"

#include <utility>

namespace gridwright {

namespace {

constexpr std::size_t mostCellsWithinAFrame = 20'000;

CellId imageUnder(Turn turn, const Topology& topology, CellId cell)
{
    const Vector2 middle = middleOf(topology);
    return imageOf(topology, cell, Isometry::of(turn).taking(middle, middle), topology,
                   topology.floorOf(cell));
}

Cells imagesUnder(Turn turn, const Topology& topology, const Cells& cells)
{
    Cells images;
    for (const CellId cell : cells) {
        if (const CellId image = imageUnder(turn, topology, cell); image != noCell)
            images.push_back(image);
    }
    return images;
}

Cells cellsOf(const Maze& maze, const Area& area)
{
    const Geometry geometry(maze.topology());
    const Vector2 seed{area.seed.x(), area.seed.y()};
    if (!area.block)
        return geometry.cellUnder(seed) == noCell ? Cells() : regionAround(maze, geometry.cellUnder(seed));
    const int floor = geometry.floorUnder(seed);
    const QRectF block = area.block->translated(-geometry.originOf(floor).x, -geometry.originOf(floor).y)
                             .adjusted(-0.01, -0.01, 0.01, 0.01);
    return cellsWithin(maze.topology(), floor, {block.left(), block.top()}, {block.right(), block.bottom()});
}

} // namespace

MazePen::MazePen(MazeDocument& document, std::function<Symmetry()> symmetry)
    : m_document(document), m_symmetry(std::move(symmetry))
{
    connect(&document, &Document::boardChanged, this, &MazePen::cancel);
}

void MazePen::setWall(CellId cell, Port port, bool isPresent)
{
    const SharedTopology topology = maze().sharedTopology();
    const Link link = topology->link(cell, port);
    m_document.setWall(cell, port, isPresent);
    for (const Turn turn : link ? m_symmetry() : Symmetry()) {
        const CellId image = imageUnder(turn, *topology, cell);
        if (const auto door = portBetween(*topology, image, imageUnder(turn, *topology, link.cell)))
            m_document.setWall(image, *door, isPresent);
    }
}

void MazePen::setTile(CellId cell, Tile tile)
{
    const auto isVoid = [this](CellId other) { return maze().tiles()[other] == Tile::Void; };
    const bool wasVoid = isVoid(cell);
    m_document.setTile(cell, tile);
    for (const Turn turn : m_symmetry()) {
        if (const CellId image = imageUnder(turn, maze().topology(), cell);
            image != noCell && (tile == Tile::Void || isVoid(image) == wasVoid))
            m_document.setTile(image, tile);
    }
}

void MazePen::setCost(CellId cell, TerrainCost cost)
{
    m_document.setCost(cell, cost);
    for (const Turn turn : m_symmetry()) {
        if (const CellId image = imageUnder(turn, maze().topology(), cell);
            image != noCell && (cost == 1 || maze().isFloor(image)))
            m_document.setCost(image, cost);
    }
}

void MazePen::paintArea(const Area& area, std::function<void(Maze&, const Cells&)> paint)
{
    rework([area, paint = std::move(paint), symmetry = m_symmetry()](Maze painted) {
        const Cells cells = cellsOf(painted, area);
        paint(painted, cells);
        for (const Turn turn : symmetry)
            paint(painted, imagesUnder(turn, painted.topology(), cells));
        return painted;
    });
}

void MazePen::setWalls(const Area& area, bool arePresent)
{
    paintArea(area, [arePresent](Maze& maze, const Cells& cells) { setInnerWalls(maze, cells, arePresent); });
}

void MazePen::rework(Transformation transformation)
{
    if (maze().topology().cellCount() <= mostCellsWithinAFrame)
        m_document.setMaze(transformation(maze()));
    else
        reworkOnWorker(std::move(transformation));
}

void MazePen::reworkOnWorker(Transformation transformation)
{
    if (m_job.isRunning()) {
        m_waiting = std::move(transformation);
        return;
    }
    const auto onFinished = [this](Maze reworked) {
        Transformation next = std::exchange(m_waiting, nullptr);
        m_document.setMaze(std::move(reworked));
        if (next)
            reworkOnWorker(std::move(next));
        emit workChanged();
    };
    const auto onFailed = [this](const Message& cause) {
        m_waiting = nullptr;
        emit workChanged();
        emit failed(cause);
    };
    m_job.start([maze = snapshot(), transformation = std::move(transformation)](
                    const JobContext<>&) { return transformation(*maze); },
                {.onFinished = onFinished, .onFailed = onFailed});
    emit workChanged();
}

void MazePen::cancel()
{
    m_waiting = nullptr;
    if (m_job.cancel())
        emit workChanged();
}

} // namespace gridwright
