#include "editor/watch/maze/run_group.h"

#include <QScopedValueRollback>

namespace gridwright {

RunGroup::RunGroup(std::vector<RunSpec> specs)
{
    for (RunSpec& spec : specs) {
        const auto work = [work = spec.work, isAlone = specs.size() == 1](Recorder& recorder) {
            if (isAlone)
                recorder.askForSourceLines();
            return work(recorder);
        };
        // Nothing of a program's run is evicted. It limits its own recording.
        auto run = std::make_unique<MazeRun>(
            work, spec.info.isProgram ? SIZE_MAX : MazeRun::usualByteCap / specs.size());
        connect(run.get(), &Playback::changed, this, [this] {
            if (!m_isSeeking)
                emit changed();
        });
        // Queued, because whoever hears of a failure drops the run.
        connect(run.get(), &MazeRun::failed, this, &RunGroup::failed, Qt::QueuedConnection);
        m_members.push_back({std::move(spec), std::move(run)});
    }
}

// That of any member that is still on its way to the target.
StepCount RunGroup::position() const
{
    StepCount furthest = 0;
    for (const auto& [spec, run] : m_members) {
        if (const bool isWaiting = run->isAtEnd() && run->length() < m_target;
            run->position() != m_target && !isWaiting)
            return run->position();
        furthest = std::max(furthest, run->position());
    }
    return furthest;
}

StepCount RunGroup::length() const
{
    return std::ranges::max(m_members |
                            std::views::transform([](const Member& member) { return member.run->length(); }));
}

bool RunGroup::isLengthFinal() const
{
    return std::ranges::all_of(m_members, [](const Member& member) { return member.run->isLengthFinal(); });
}

void RunGroup::seek(StepCount target, QDeadlineTimer deadline)
{
    const StepCount from = position();
    bool hasMoved = false;
    bool isInterrupted = false;
    {
        const QScopedValueRollback seeking(m_isSeeking, true);
        const auto move = [&](MazeRun& run) {
            const StepCount before = run.position();
            run.seek(m_target, deadline);
            hasMoved = hasMoved || run.position() != before;
        };
        m_target = m_mustRewind ? 0 : std::max<StepCount>(0, target);
        if (m_watched && !m_mustRewind) { // It leads, so that the others stop where it does.
            move(*m_watched);
            isInterrupted = m_watched->trace().breakpoint() == noCell;
            if (!m_watched->isAtEnd() || isInterrupted)
                m_target = m_watched->position();
        }
        for (const Member& member : m_members)
            move(*member.run);
        m_mustRewind = m_mustRewind && position() > 0;
    }
    if (isInterrupted) {
        m_watched = nullptr;
        emit interrupted(m_target);
    }
    if (hasMoved && position() == m_target && m_target > from && awaitsChoice())
        emit interrupted(m_target);
    if (hasMoved)
        emit changed();
}

StepCount RunGroup::landingFor(StepCount target, int direction) const
{
    const Trace& trace = m_members.front().run->trace();
    constexpr int mostSkipped = 100'000; // A longer stretch is crossed over several frames.
    for (int skipped = 0; skipped < mostSkipped && target < trace.end() && isPassedOver(target); ++skipped)
        target += direction;
    for (StepCount early = position() + 1;
         stepping().stopsBeforeChoices && early < std::min(target, trace.end()); ++early) {
        if (stopsAt(early))
            return early;
    }
    return target;
}

Stepping RunGroup::stepping() const
{
    const RunSpec& spec = m_members.front().spec;
    if (isComparison())
        return {};
    return {m_stepping.skipsBacktracking, m_stepping.isByExpansion && spec.hasRounds(),
            m_stepping.stopsBeforeChoices && spec.info.isPredictable};
}

bool RunGroup::stopsAt(StepCount position) const
{
    const Trace& trace = m_members.front().run->trace();
    const Step* last = trace.stepBefore(position);
    const Step* next = trace.stepBefore(position + 1);
    // Taking the start, which the first step has just put in the list, is no choice.
    return stepping().stopsBeforeChoices && last && next && next->role == StepRole::Choice &&
           (position > 1 || next->subject != last->subject);
}

bool RunGroup::isPassedOver(StepCount position) const
{
    const auto& [spec, run] = m_members.front();
    const Step* last = run->trace().stepBefore(position);
    const Step* next = run->trace().stepBefore(position + 1);
    if (!last || stopsAt(position))
        return false;
    return (stepping().skipsBacktracking && spec.info.pseudocode[last->line].isBacktracking) ||
           (stepping().isByExpansion && next && next->role == StepRole::Detail);
}

void RunGroup::setBreakpoint(std::size_t member, CellId cell)
{
    clearBreakpoint();
    m_watched = m_members[member].run.get();
    m_watched->setBreakpoint(cell);
    m_mustRewind = m_watched->isAtEnd();
}

bool RunGroup::clearBreakpoint()
{
    m_mustRewind = false;
    if (m_watched)
        m_watched->setBreakpoint(noCell);
    return std::exchange(m_watched, nullptr) != nullptr;
}

} // namespace gridwright
