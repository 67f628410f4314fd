#include "editor/watch/maze/run_group.h"

#include "core/i18n/translation.h"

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
    if (hasMoved)
        emit changed();
}

StepCount RunGroup::landingFor(StepCount target, int direction) const
{
    if (!m_skipsBacktracking || isComparison())
        return target;
    const auto& [spec, run] = m_members.front();
    constexpr int mostSkipped = 100'000; // A longer retreat is crossed over several frames.
    for (int skipped = 0; skipped < mostSkipped && target < run->trace().end();
         ++skipped, target += direction) {
        const Step* step = run->trace().stepBefore(target);
        if (!step || !spec.info.pseudocode[step->line].isBacktracking)
            break;
    }
    return target;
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

QString narrationOf(const RunGroup::Member& member, const Topology& topology)
{
    const Step* step = member.run->trace().stepBefore(member.run->position());
    if (!step)
        return {};
    QString sentence = translated(member.spec.info.pseudocode[step->line].sentence);
    if (step->subject != noCell)
        sentence.replace("%1", cellText(topology, step->subject));
    return step->sourceLine == 0 ? sentence
                                 : RunGroup::tr("Line %1. %2").arg(step->sourceLine).arg(sentence).trimmed();
}

QString cellText(const Topology& topology, CellId cell)
{
    return '(' + QString::fromStdString(topology.nameOf(cell, ", ")) + ')';
}

} // namespace gridwright
