#include "core/pathfinders/pathfinder.h"

#include "core/base/error.h"
#include "core/pathfinders/ending.h"
#include "core/pathfinders/search.h"

namespace gridwright {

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
    RouteResult result;
    if (m_pathfinder.runProgram) {
        result = m_pathfinder.runProgram(search);
    } else {
        search.setOut(search.start());
        m_pathfinder.search(search);
        result = search.route() ? traceRoute(search, m_pathfinder) : explainFailure(search, m_pathfinder);
    }
    result.expanded = search.expanded();
    recorder.finish();
    return result;
}

} // namespace gridwright
