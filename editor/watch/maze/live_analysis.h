#pragma once

#include "core/analysis/analysis.h"
#include "core/jobs/job.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/document/copy_on_write.h"

namespace gridwright {

// Marks on a maze that are worked out in one go on a worker: an analysis, or the end of a search. The last
// ones stay until the next are ready, so that they follow a drag without a flicker.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    struct Result {
        AnalysisResult marks;
        std::optional<RouteResult> route = {};
        const Pathfinder* pathfinder = nullptr; // The one that looked for it.
    };

    void analyse(const CopyOnWrite<Maze>& maze, const Analysis& analysis);
    void solve(const CopyOnWrite<Maze>& maze, const Pathfinder& pathfinder, const RouteOptions& options);
    void clear();

    bool isIdle() const { return !m_job.isRunning() && !m_result; }

    // Null until there is one.
    const Result* result() const { return m_result.get(); }

signals:
    void ready();
    void failed(const gridwright::Message& cause);

private:
    void start(Job<Result>::Work work);

    Job<Result> m_job;
    std::unique_ptr<Result> m_result;
};

} // namespace gridwright
