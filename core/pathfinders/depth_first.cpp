#include "core/graph/plane_map.h"
#include "core/pathfinders/catalogue.h"

#include <boost/graph/depth_first_search.hpp>

namespace gridwright {
namespace depth_first {
namespace {

enum class Line : std::uint8_t { Start, Loop, IfUnvisited, Advance, Retreat };

struct Visitor : boost::default_dfs_visitor {
    Search* search;

    void tree_edge(Edge edge, const MazeGraph& /*graph*/) const { search->adopt(edge); }

    void discover_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        search->worklist.push(cell);
        if (search->expand(cell, Mark::Path, cell == search->start() ? Line::Start : Line::Advance))
            throw Search::GoalReached(cell);
    }

    void finish_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        search->worklist.popNewest();
        search->moveTo(cell == search->start() ? noCell : search->edgeToParent(cell).to, Mark::Abandoned);
        search->recorder.step(Line::Retreat, cell);
    }
};

void run(Search& search)
{
    Plane<SearchColour> colours(search.graph.cellCount());
    search.runBoost([&] {
        boost::depth_first_visit(search.graph, search.start(), Visitor{{}, &search}, propertyMap(colours));
    });
}

} // namespace
} // namespace depth_first

Pathfinder depthFirstPathfinder()
{
    return {{.id = "dfs",
             .name = phrase("Pathfinder", "Depth-first search"),
             .summary = phrase("Pathfinder",
                               "Follows one way to its end before trying another. The route may be long."),
             .pseudocode = {{0, phrase("Pathfinder", "Stand on the start"),
                             phrase("Pathfinder", "Stood on the start, %1.")},
                            {0, phrase("Pathfinder", "Until this is the goal:")},
                            {1, phrase("Pathfinder", "If a neighbour is new:")},
                            {2, phrase("Pathfinder", "Step onto it"),
                             phrase("Pathfinder", "Stepped onto %1, a new cell.")},
                            {1, phrase("Pathfinder", "Otherwise step back"),
                             phrase("Pathfinder", "Backed out of %1, which has no new neighbour."), true}},
             .legend = {{Mark::Current, phrase("Pathfinder", "Current cell")},
                        {Mark::Path, phrase("Pathfinder", "Live path")},
                        {Mark::Abandoned, phrase("Pathfinder", "Abandoned")}},
             .worklist = WorklistKind::Stack,
             .isPredictable = true},
            depth_first::run};
}

} // namespace gridwright
