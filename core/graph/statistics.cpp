#include "core/graph/statistics.h"

#include "core/graph/maze_graph.h"
#include "core/graph/plane_map.h"

#include <boost/graph/breadth_first_search.hpp>

namespace gridwright {

MazeStatistics statisticsOf(const Maze& maze)
{
    const MazeGraph graph(maze);
    Plane<SearchColour> colours(graph.cellCount());
    boost::queue<CellId> queue;
    MazeStatistics statistics;
    std::int64_t passageEnds = 0;
    for (const CellId cell : cellsUpTo(graph.cellCount())) {
        if (!maze.isFloor(cell))
            continue;
        const int degree = out_degree(cell, graph);
        ++statistics.cells;
        passageEnds += degree;
        statistics.deadEnds += degree == 1 ? 1 : 0;
        if (colours[cell] == SearchColour::White) {
            ++statistics.components;
            boost::breadth_first_visit(graph, cell, queue, boost::default_bfs_visitor(),
                                       propertyMap(colours));
        }
    }
    statistics.passages = passageEnds / 2;
    return statistics;
}

} // namespace gridwright
