#include "editor/watch/maze/run_session.h"

#include <QScopedValueRollback>

namespace gridwright {
namespace {

constexpr int usualSpeed = 200;

} // namespace

RunSession::RunSession(MazeDocument& document) : m_document(document), m_control(usualSpeed) {}

void RunSession::start(Phase phase, std::vector<RunSpec> specs)
{
    m_haveEnded.assign(specs.size(), false);
    m_control.setPlayback(nullptr);
    m_runs = std::make_unique<RunGroup>(std::move(specs));
    m_phase = phase;
    connect(m_runs.get(), &Playback::changed, this, &RunSession::followRuns);
    connect(m_runs.get(), &RunGroup::failed, this, &RunSession::failed);
    m_control.setPlayback(m_runs.get());
}

void RunSession::clear()
{
    m_control.setPlayback(nullptr);
    m_runs.reset();
    m_phase = Phase::Idle;
    m_afterGenerating = {};
}

bool RunSession::afterGenerating(const std::function<void()>& action)
{
    if (m_phase != Phase::Generating || keepsMaze() || isAtEnd()) {
        action();
        return false;
    }
    m_afterGenerating.push_back(action);
    m_runs->clearBreakpoint();
    m_control.toEnd();
    return m_phase == Phase::Generating;
}

void RunSession::runToCell(std::size_t member, CellId cell)
{
    m_runs->setBreakpoint(member, cell);
    m_control.toEnd();
}

void RunSession::runToLine(int line)
{
    const Trace& trace = m_runs->members().front().run->trace();
    // From the last time that it runs, it goes round to the first.
    for (StepCount ahead = 0; ahead < trace.end(); ++ahead) {
        const StepCount position = (trace.position() + ahead) % trace.end() + 1;
        if (std::cmp_equal(trace.stepBefore(position)->sourceLine, line)) {
            m_control.seek(position);
            return;
        }
    }
}

void RunSession::useMaze()
{
    commitMaze();
    emit stepped(true);
}

void RunSession::followRuns()
{
    bool hasEndChanged = false;
    for (std::size_t index = 0; const RunGroup::Member& member : m_runs->members()) {
        hasEndChanged = hasEndChanged || m_haveEnded[index] != member.run->isAtEnd();
        m_haveEnded[index++] = member.run->isAtEnd();
    }
    const bool hasEnded = hasEndChanged && isAtEnd();
    const bool hasMissed = hasEnded && m_runs->clearBreakpoint();
    if (hasEnded && m_phase == Phase::Generating && (!keepsMaze() || !m_afterGenerating.empty()))
        commitMaze();
    emit stepped(hasEndChanged);
    if (hasMissed)
        emit cellMissed();
}

void RunSession::commitMaze()
{
    const QScopedValueRollback editing(m_isEditing, true);
    m_phase = Phase::Generated;
    if (auto* made = result<Generated>()) { // A user's program may have failed.
        m_document.replace(std::move(made->maze.edit()), tr("Generate Maze"));
        emit mazeGenerated();
    }
    // Queued, because solving drops the run whose signal is being handled.
    for (const auto& action : std::exchange(m_afterGenerating, {}))
        QMetaObject::invokeMethod(this, action, Qt::QueuedConnection);
}

} // namespace gridwright
