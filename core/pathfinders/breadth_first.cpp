#include "core/graph/plane_map.h"
#include "core/pathfinders/catalogue.h"

#include <boost/graph/breadth_first_search.hpp>

namespace gridwright {
namespace breadth_first {
namespace {

enum class Line : std::uint8_t { Start, Loop, Take, IfGoal, Enqueue };

struct Visitor : boost::default_bfs_visitor {
    Search* search;

    void tree_edge(Edge edge, const MazeGraph& /*graph*/) const { search->adopt(edge); }

    void discover_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        search->worklist.push(cell);
        search->recorder.show(cell, Mark::Frontier);
        search->recorder.step(cell == search->start() ? Line::Start : Line::Enqueue, cell);
    }

    void examine_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        search->worklist.popOldest();
        if (search->expand(cell, Mark::Visited, Line::Take))
            throw Search::GoalReached(cell);
    }
};

void run(Search& search)
{
    Plane<SearchColour> colours(search.graph.cellCount());
    boost::queue<CellId> queue;
    search.runBoost([&] {
        boost::breadth_first_visit(search.graph, search.start(), queue, Visitor{{}, &search},
                                   propertyMap(colours));
    });
}

} // namespace
} // namespace breadth_first

Pathfinder breadthFirstPathfinder()
{
    return {{.id = "bfs",
             .name = phrase("Pathfinder", "Breadth-first search"),
             .summary = phrase("Pathfinder", "Spreads evenly, blind to terrain. Finds the fewest moves."),
             .pseudocode = {{0, phrase("Pathfinder", "Put the start in the queue"),
                             phrase("Pathfinder", "Put the start, %1, in the queue.")},
                            {0, phrase("Pathfinder", "While the queue is not empty:")},
                            {1, phrase("Pathfinder", "Take its oldest cell"),
                             phrase("Pathfinder", "Took %1, the oldest cell in the queue.")},
                            {1, phrase("Pathfinder", "If that is the goal, stop")},
                            {1, phrase("Pathfinder", "Queue each new neighbour"),
                             phrase("Pathfinder", "Queued %1, a new neighbour.")}},
             .legend = frontierLegend(),
             .worklist = WorklistKind::Queue,
             .isPredictable = true},
            breadth_first::run};
}

} // namespace gridwright
