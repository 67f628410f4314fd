#include "core/graph/statistics.h"

#include "core/base/counting.h"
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
    MazeStatistics statistics{.cells = countBytes(maze.tiles(), Tile::Floor)};
    std::vector<int> room(size.width);
    const auto columns = std::views::iota(0, size.width);
    std::int64_t merges = 0;
    for (int y = 0; y < size.height; ++y) {
        const std::span row(maze.ports().data() + size.indexOf({0, y}), size.width);
        const std::span joined = columnsWhere(
            room, columns, [&](int x) { return (row[x] & maskOf(portOf(Direction::Left))) != 0; });
        for (const int x : joined)
            merges += static_cast<int>(sets.joinWithLeft(x));
        const std::span closed = columnsWhere(
            room, columns, [&](int x) { return (row[x] & maskOf(portOf(Direction::Down))) == 0; });
        for (const int x : closed)
            sets.leave(x);
        merges += size.width - std::ssize(closed);
        statistics.passages += std::ssize(joined) + size.width - std::ssize(closed);
        int deadEnds = 0;
        for (const PortMask ports : row)
            deadEnds += static_cast<int>(static_cast<PortMask>(ports ^ (ports - 1)) >
                                         static_cast<PortMask>(ports - 1)); // Just one bit is set.
        statistics.deadEnds += deadEnds;
    }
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
