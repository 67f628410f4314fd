#include "core/pathfinders/ending.h"

#include "core/graph/repeated_bfs.h"
#include "core/pathfinders/search.h"

namespace gridwright {

Pathfinder withEnding(Pathfinder pathfinder)
{
    pathfinder.pseudocode.push_back({0, phrase("Pathfinder", "Follow the way back from the goal"),
                                     phrase("Pathfinder", "Traced the route back to %1.")});
    pathfinder.pseudocode.push_back(
        {0, phrase("Pathfinder", "Or report that none was found"),
         phrase("Pathfinder", "Found no route. The marked cells are all that the start can reach.")});
    pathfinder.legend.push_back({Mark::Route, phrase("Pathfinder", "Route")});
    return pathfinder;
}

RouteResult traceRoute(Search& search, const Pathfinder& pathfinder)
{
    const std::size_t line = pathfinder.pseudocode.size() - 2;
    const std::vector<Edge>& edges = *search.route();
    RouteResult result{.verdict = Verdict::Solved, .route = {search.start()}};
    result.route.reserve(edges.size() + 1);
    for (const Edge edge : edges) {
        result.route.push_back(edge.to);
        result.cost += search.graph.costOf(edge);
    }
    if (!search.recorder.isWatched())
        return result;
    search.recorder.set(Layer::Parents, search.start(), 0);
    for (const Edge edge : std::views::reverse(edges)) {
        search.recorder.setParent(edge.to, edge.back);
        search.recorder.setMark(edge.to, Mark::Route);
        search.recorder.step(line, edge.to);
    }
    search.recorder.setMark(search.start(), Mark::Route);
    search.recorder.step(line, search.start());
    return result;
}

RouteResult explainFailure(Search& search, const Pathfinder& pathfinder)
{
    const std::size_t line = pathfinder.pseudocode.size() - 1;
    RepeatedBfs sweep(search.graph, search.recorder.stopToken());
    const std::vector<CellId>& region = sweep.from(search.start());
    if (std::ranges::any_of(region, [&](CellId cell) { return search.isGoal(cell); }))
        return {.verdict = Verdict::Unknown, .reason = {pathfinder.whyItMayFail}};

    constexpr std::size_t cellsInStep = 20'000; // One step must fit a frame.
    for (std::size_t left = region.size(); const CellId cell : region) {
        if (const Mark mark = search.recorder.mark(cell); mark != Mark::Abandoned)
            search.recorder.show(cell, Mark::Visited);
        if (--left % cellsInStep == 0)
            search.recorder.step(line);
    }
    Finding reason{plural("Pathfinder", "The start is walled off from the goal. It reaches only %Ln cell(s).")
                       .counting(std::ssize(region))};
    for (const CellId goal : search.goals())
        reason.cells.push_back(search.graph.topology().pointOf(goal));
    return {.verdict = Verdict::Unsolvable, .reason = std::move(reason)};
}

} // namespace gridwright
