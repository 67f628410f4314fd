#include "core/graph/plane_map.h"
#include "core/pathfinders/pathfinder.h"
#include "core/pathfinders/search.h"

#include <boost/graph/breadth_first_search.hpp>

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Start, Loop, Take, IfGoal, Enqueue };

struct Visitor : boost::default_bfs_visitor {
    Search* search;

    void examine_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        search->expand(cell, Mark::Visited, Line::Take);
    }
    void tree_edge(Edge edge, const MazeGraph& /*graph*/) const
    {
        search->addToFrontier(edge, Line::Enqueue);
    }
};

void run(Search& search)
{
    Plane<SearchColour> colours(search.graph.cellCount());
    boost::queue<CellId> queue;
    search.recorder.setMark(search.start(), Mark::Frontier);
    search.recorder.step(Line::Start);
    boost::breadth_first_visit(search.graph, search.start(), queue, Visitor{{}, &search},
                               propertyMap(colours));
    search.moveTo(std::nullopt, Mark::Visited);
    search.recorder.step(Line::Loop);
}

} // namespace

Pathfinder breadthFirstPathfinder()
{
    return {{.id = "bfs",
             .name = phrase("Pathfinder", "Breadth-first search"),
             .summary = phrase("Pathfinder", "Spreads evenly in all directions. Finds the fewest moves."),
             .pseudocode = {{0, phrase("Pathfinder", "Put the start in the queue")},
                            {0, phrase("Pathfinder", "While the queue is not empty:")},
                            {1, phrase("Pathfinder", "Take its oldest cell")},
                            {1, phrase("Pathfinder", "If that is the goal, stop")},
                            {1, phrase("Pathfinder", "Queue each new neighbour")}},
             .legend = {{Mark::Current, phrase("Pathfinder", "Current cell")},
                        {Mark::Frontier, phrase("Pathfinder", "Frontier")},
                        {Mark::Visited, phrase("Pathfinder", "Visited; points to its parent")}}},
            run};
}

} // namespace gridwright
