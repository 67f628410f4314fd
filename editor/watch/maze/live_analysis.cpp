#include "editor/watch/maze/live_analysis.h"

namespace gridwright {

void LiveAnalysis::analyse(const CopyOnWrite<Maze>& maze, const Analysis& analysis)
{
    start([maze, &analysis](const JobContext& context) { return Result{analysis.run(*maze, context.stop)}; });
}

void LiveAnalysis::solve(const CopyOnWrite<Maze>& maze, const Pathfinder& pathfinder,
                         const RouteOptions& options)
{
    start([maze, &pathfinder, options](const JobContext& context) {
        Recorder recorder = Recorder::forFinalState(context.stop);
        RouteResult route = findRoute(*maze, pathfinder, options, recorder);
        return Result{{std::move(recorder.finish())}, std::move(route), &pathfinder};
    });
}

void LiveAnalysis::clear()
{
    m_job.reset();
    m_result.reset();
}

void LiveAnalysis::start(Job::Work work)
{
    m_job = std::make_unique<Job>(std::move(work));
    connect(m_job.get(), &Job::failed, this, &LiveAnalysis::failed);
    connect(m_job.get(), &Job::finished, this, [this] {
        m_result = std::make_unique<Result>(m_job->takeResult<Result>());
        emit ready();
    });
}

} // namespace gridwright
