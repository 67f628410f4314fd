#include "core/pathfinders/pathfinder.h"

#include "core/base/error.h"
#include "core/graph/repeated_bfs.h"
#include "core/pathfinders/search.h"

namespace gridwright {
namespace {

RouteResult traceRoute(Search& search, std::size_t line)
{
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

// A pathfinder may fail although a route exists, so only a flood fill proves that there is none.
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

} // namespace

Router::Router(const Maze& maze, const Pathfinder& pathfinder, RouteOptions options)
    : m_pathfinder(pathfinder), m_parameters(completed(std::move(options.parameters), pathfinder.parameters))
{
    if (const Message objection = pathfinder.objectionTo(maze); !objection.isEmpty())
        throw Error(objection);
    m_tables = std::make_unique<SearchTables>(MazeGraph(maze, options.diagonals));
}

Router::~Router() = default;

RouteResult Router::find(const Endpoints& endpoints, Recorder& recorder)
{
    recorder.begin(m_tables->graph.cellCount());
    if (const auto problems = problemsOf(m_tables->graph.maze(), endpoints); !problems.empty()) {
        recorder.finish();
        return {.verdict = Verdict::Invalid, .reason = merged(problems)};
    }
    Search search(*m_tables, endpoints, m_parameters, recorder);
    m_pathfinder.search(search);
    RouteResult result = search.route() ? traceRoute(search, m_pathfinder.pseudocode.size() - 2)
                                        : explainFailure(search, m_pathfinder);
    result.expanded = search.expanded();
    recorder.finish();
    return result;
}

} // namespace gridwright
