#pragma once

#include "core/jobs/traced_run.h"
#include "core/maze/maze.h"
#include "core/trace/algorithm_info.h"

namespace gridwright {

// An algorithm that is ready to run.
struct RunSpec {
    AlgorithmInfo info;
    TracedRun::Algorithm work;
    SharedTopology grid = {}; // Where it carves. Null for one that solves the maze on show.
    WallStyle style = WallStyle::Thin;
};

// One run, or several that move in step under one transport. One that is over waits for the rest.
class RunGroup : public Playback {
    Q_OBJECT

public:
    struct Member {
        RunSpec spec;
        std::unique_ptr<TracedRun> run;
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
    TracedRun* m_watched = nullptr; // The one with the breakpoint.
    bool m_mustRewind = false;
    bool m_isSeeking = false;
    bool m_skipsBacktracking = false;
};

// What the step that led to the playhead did. Empty at the start.
QString narrationOf(const RunGroup::Member& member, const Topology& topology);

// A cell in brackets, as sentences name it.
QString cellText(const Topology& topology, CellId cell);

} // namespace gridwright
