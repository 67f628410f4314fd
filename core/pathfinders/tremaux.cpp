#include "core/pathfinders/catalogue.h"

namespace gridwright {
namespace tremaux {
namespace {

enum class Line : std::uint8_t { Start, Loop, Advance, TurnBack, Retreat };

// A passage has one chalk mark while it leads to a cell's parent, and two once it is done with.
void run(Search& search)
{
    const MazeGraph& graph = search.graph;
    Plane<ExitMask> chalked(graph.cellCount());
    CellId cell = search.start();
    for (bool hasArrived = search.expand(cell, Mark::Path, Line::Start); !hasArrived;) {
        const auto fresh = static_cast<ExitMask>(graph.exits(cell) & ~chalked[cell]);
        if (fresh == 0 && cell == search.start())
            return;
        if (fresh == 0) {
            cell = search.edgeToParent(cell).to;
            search.moveTo(cell, Mark::Abandoned);
            search.recorder.step(Line::Retreat, cell);
            continue;
        }
        const auto port = static_cast<Port>(std::countr_zero(fresh));
        const Edge edge = graph.edge(cell, port);
        chalked[cell] |= static_cast<ExitMask>(1U << port);
        chalked[edge.to] |= static_cast<ExitMask>(1U << edge.back);
        if (const Mark mark = search.recorder.mark(edge.to); mark != Mark::None) {
            search.moveTo(edge.to, Mark::Path);
            search.recorder.step(Line::Advance, edge.to);
            search.moveTo(cell, mark);
            search.recorder.step(Line::TurnBack, edge.to);
            continue;
        }
        search.adopt(edge);
        cell = edge.to;
        hasArrived = search.expand(cell, Mark::Path, Line::Advance);
    }
    search.arrive(cell);
}

} // namespace
} // namespace tremaux

Pathfinder tremauxPathfinder()
{
    return {{.id = "tremaux",
             .name = phrase("Pathfinder", "Trémaux"),
             .summary =
                 phrase("Pathfinder", "A walker with chalk and no map. It takes no passage more than twice."),
             .pseudocode = {{0, phrase("Pathfinder", "Stand on the start"),
                             phrase("Pathfinder", "Stood on the start, %1.")},
                            {0, phrase("Pathfinder", "Until this is the goal:")},
                            {1, phrase("Pathfinder", "Chalk and take a fresh passage"),
                             phrase("Pathfinder", "Took a fresh passage to %1, and chalked it.")},
                            {2, phrase("Pathfinder", "Turn back if you have been there"),
                             phrase("Pathfinder",
                                    "Found chalk at %1, so turned back and chalked the passage again."),
                             true},
                            {1, phrase("Pathfinder", "With none, go back and chalk again"),
                             phrase("Pathfinder", "Had no fresh passage, so went back to %1."), true}},
             .legend = {{Mark::Current, phrase("Pathfinder", "The walker")},
                        {Mark::Path, phrase("Pathfinder", "Chalked once")},
                        {Mark::Abandoned, phrase("Pathfinder", "Chalked twice")}}},
            tremaux::run};
}

} // namespace gridwright
