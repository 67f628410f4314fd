#include "core/graph/plane_map.h"
#include "core/pathfinders/pathfinder.h"
#include "core/pathfinders/search.h"

#include <boost/graph/depth_first_search.hpp>

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Start, Loop, IfUnvisited, Advance, Retreat };

struct Visitor : boost::default_dfs_visitor {
    Search* search;

    void tree_edge(Edge edge, const MazeGraph& /*graph*/) const
    {
        search->recorder.setParent(edge.to, edge.back);
    }

    void discover_vertex(CellId cell, const MazeGraph& /*graph*/) const
    {
        search->expand(cell, Mark::Path, cell == search->start() ? Line::Start : Line::Advance);
    }

    void finish_vertex(CellId cell, const MazeGraph& graph) const
    {
        const Planes& planes = search->recorder.planes();
        std::optional<CellId> parent;
        if (planes.hasParent(cell))
            parent = graph.edge(cell, planes.parentPort(cell)).to;
        search->moveTo(parent, Mark::Abandoned);
        search->recorder.step(Line::Retreat);
    }
};

void run(Search& search)
{
    Plane<SearchColour> colours(search.graph.cellCount());
    boost::depth_first_visit(search.graph, search.start(), Visitor{{}, &search}, propertyMap(colours));
}

} // namespace

Pathfinder depthFirstPathfinder()
{
    return {{.id = "dfs",
             .name = phrase("Pathfinder", "Depth-first search"),
             .summary = phrase("Pathfinder",
                               "Follows one way to its end before trying another. The route may be long."),
             .pseudocode = {{0, phrase("Pathfinder", "Stand on the start")},
                            {0, phrase("Pathfinder", "Until this is the goal:")},
                            {1, phrase("Pathfinder", "If a neighbour is new:")},
                            {2, phrase("Pathfinder", "Step onto it")},
                            {1, phrase("Pathfinder", "Otherwise step back")}},
             .legend = {{Mark::Current, phrase("Pathfinder", "Current cell")},
                        {Mark::Path, phrase("Pathfinder", "Live path")},
                        {Mark::Abandoned, phrase("Pathfinder", "Abandoned")}}},
            run};
}

} // namespace gridwright
