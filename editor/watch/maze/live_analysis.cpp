#include "editor/watch/maze/live_analysis.h"

namespace gridwright {

void LiveAnalysis::analyse(const CopyOnWrite<Maze>& maze, const Analysis& analysis)
{
    start(
        [maze, &analysis](const JobContext<>& context) { return Result{analysis.run(*maze, context.stop)}; });
}

void LiveAnalysis::solve(const CopyOnWrite<Maze>& maze, const Pathfinder& pathfinder,
                         const RouteOptions& options)
{
    start([maze, &pathfinder, options](const JobContext<>& context) {
        Recorder recorder = Recorder::forFinalState(context.stop);
        RouteResult route = findRoute(*maze, pathfinder, options, recorder);
        return Result{{std::move(recorder.finish())}, std::move(route), &pathfinder};
    });
}

void LiveAnalysis::clear()
{
    m_job.cancel();
    m_result.reset();
}

void LiveAnalysis::start(Job<Result>::Work work)
{
    const auto onFinished = [this](Result result) {
        m_result = std::make_unique<Result>(std::move(result));
        emit ready();
    };
    m_job.start(std::move(work),
                {.onFinished = onFinished, .onFailed = [this](const Message& cause) { emit failed(cause); }});
}

} // namespace gridwright
