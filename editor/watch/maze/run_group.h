#pragma once

#include "core/graph/statistics.h"
#include "core/jobs/traced_run.h"
#include "core/pathfinders/pathfinder.h"
#include "core/trace/algorithm_info.h"
#include "editor/document/copy_on_write.h"

namespace gridwright {

struct Generated {
    CopyOnWrite<Maze> maze;
    MazeStatistics statistics = {}; // These two only if it is measured.
    std::int64_t routeMoves = 0;
};

// A generator that has failed gives a RouteResult too, with the verdict Unknown and the reason.
using RunResult = std::variant<Generated, RouteResult>;

// A run of a generator or of a pathfinder.
using MazeRun = TracedRun<RunResult>;

// An algorithm that is ready to run.
struct RunSpec {
    AlgorithmInfo info;
    MazeRun::Algorithm work;
    SharedTopology grid = {}; // Where it carves. Null for one that solves the maze on show.
    WallStyle style = WallStyle::Thin;
};

// One run, or several that move in step under one playback control. One that is over waits for the rest.
class RunGroup : public Playback {
    Q_OBJECT

public:
    struct Member {
        RunSpec spec;
        std::unique_ptr<MazeRun> run;

        // Null until the algorithm has returned, and for the other kind of algorithm.
        template <typename Result>
        Result* result() const
        {
            return std::get_if<Result>(run->result());
        }
    };

    explicit RunGroup(std::vector<RunSpec> specs);

    const std::vector<Member>& members() const { return m_members; }
    bool isComparison() const { return m_members.size() > 1; }

    StepCount position() const override;
    StepCount length() const override;
    bool isLengthFinal() const override;
    void seek(StepCount target, QDeadlineTimer deadline) override;
    StepCount landingFor(StepCount target, int direction) const override;

    // Runs that are compared must stay in step, so they never skip.
    void setSkipsBacktracking(bool skips) { m_skipsBacktracking = skips; }

    // Going forwards, it is interrupted when this member next touches the cell. From the end it starts again.
    void setBreakpoint(std::size_t member, CellId cell);
    bool clearBreakpoint(); // Whether one was still waiting.

signals:
    void failed(const gridwright::Message& cause);

private:
    std::vector<Member> m_members;
    StepCount m_target = 0;
    MazeRun* m_watched = nullptr; // The one with the breakpoint.
    bool m_mustRewind = false;
    bool m_isSeeking = false;
    bool m_skipsBacktracking = false;
};

// What the step that led to the playhead did. Empty at the start.
QString narrationOf(const RunGroup::Member& member, const Topology& topology);

// A cell in brackets, as sentences name it.
QString cellText(const Topology& topology, CellId cell);

} // namespace gridwright
