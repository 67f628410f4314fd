#include "core/jobs/trace_playback.h"

#include "core/jobs/job.h"

#include <algorithm>
#include <utility>

namespace gridwright {

// Giving a large trace back to the system takes longer than a frame.
TracePlayback::~TracePlayback()
{
    if (m_trace.bytes() <= usualByteCap / 16)
        return;
    Job<Nothing>().start(
        [trace = std::make_shared<Trace>(std::move(m_trace))](const auto&) {
            *trace = Trace(0);
            return Nothing();
        },
        {.onFinished = [](Nothing) {}, .onFailed = [](const Message&) {}});
}

void TracePlayback::seek(StepCount target, QDeadlineTimer deadline)
{
    target = std::clamp<StepCount>(target, 0, m_length);
    if (target < m_awaitedKeyframe.value_or(m_trace.first())) {
        // Whoever goes back once usually goes further, so record from a little earlier.
        recordFrom(std::max<StepCount>(0, target - (m_trace.end() - m_trace.first()) / 4));
    }

    constexpr std::size_t changesBetweenClockChecks = 16384;
    const StepCount before = position();
    const CellId breakpoint = m_trace.breakpoint();
    for (StepCount last = -1; !m_awaitedKeyframe && position() != target && position() != last;) {
        receiveSteps();
        last = position();
        m_trace.moveTo(target, changesBetweenClockChecks);
        if (deadline.hasExpired() || m_trace.breakpoint() != breakpoint)
            break;
    }
    if (position() != before)
        emit changed();
}

std::shared_ptr<StepQueue> TracePlayback::replaceQueue(StepCount from)
{
    m_awaitedKeyframe = from;
    m_queue = std::make_shared<StepQueue>();
    return m_queue;
}

void TracePlayback::receiveSteps()
{
    while (m_awaitedKeyframe || m_trace.makeRoom()) {
        auto block = m_queue->pop();
        if (!block)
            break;
        m_trace.append(std::move(*block));
        m_awaitedKeyframe.reset();
    }
    m_length = std::max(m_length, m_queue->end());
}

} // namespace gridwright
