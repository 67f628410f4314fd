#include "core/graph/statistics.h"

#include "core/graph/disjoint_sets.h"
#include "core/graph/maze_graph.h"
#include "core/graph/row_sets.h"

namespace gridwright {

namespace {

// The commonest kind of maze, and the one that comes largest, needs no more than a row at a time.
MazeStatistics statisticsOfSquares(const Maze& maze)
{
    const Size size = maze.size();
    RowSets sets(size.width);
    MazeStatistics statistics{.cells = std::ranges::count(maze.tiles(), Tile::Floor)};
    std::int64_t merges = 0;
    for (int y = 0; y < size.height; ++y) {
        const PortMask* row = maze.ports().data() + size.indexOf({0, y});
        const auto isOpen = [&](int x, Direction side) { return (row[x] & maskOf(portOf(side))) != 0; };
        for (int x = 1; x < size.width; ++x) {
            merges += static_cast<int>(isOpen(x, Direction::Left)) & static_cast<int>(!sets.isWithLeft(x));
            sets.joinWithLeftIf(isOpen(x, Direction::Left), x);
        }
        for (int x = 0; x < size.width; ++x) {
            sets.leaveIf(!isOpen(x, Direction::Down), x);
            merges += static_cast<int>(isOpen(x, Direction::Down));
            statistics.passages += portsIn(row[x]).count;
            statistics.deadEnds += static_cast<int>(portsIn(row[x]).count == 1);
        }
    }
    statistics.passages /= 2;
    statistics.components = statistics.cells - merges;
    return statistics;
}

} // namespace

// One pass in the order of the cells. A flood would jump about in memory and take several times as long.
MazeStatistics statisticsOf(const Maze& maze)
{
    if (maze.topology().isPlainSquare() && maze.style() == WallStyle::Thin)
        return statisticsOfSquares(maze);
    const MazeGraph graph(maze);
    DisjointSets regions(graph.cellCount());
    MazeStatistics statistics;
    for (const CellId cell : maze.topology().cells()) {
        if (!maze.isFloor(cell))
            continue;
        ++statistics.cells;
        ++statistics.components;
        statistics.deadEnds += out_degree(cell, graph) == 1 ? 1 : 0;
        for (const Edge edge : graph.edgesOf(cell)) {
            if (edge.to < cell) {
                ++statistics.passages;
                statistics.components -= regions.join(indexOf(cell), indexOf(edge.to)) ? 1 : 0;
            }
        }
    }
    return statistics;
}

} // namespace gridwright
