#include "core/jobs/traced_run.h"

#include "core/jobs/step_queue.h"

#include <algorithm>
#include <utility>

namespace gridwright {

TracedRun::TracedRun(Algorithm algorithm, std::size_t byteCap)
    : m_algorithm(std::move(algorithm)), m_trace(byteCap)
{
    startWorker(0);
}

// Giving a large trace back to the system takes longer than a frame.
TracedRun::~TracedRun()
{
    if (m_trace.bytes() > usualByteCap / 16)
        const Job disposal([trace = std::make_shared<Trace>(std::move(m_trace))](const JobContext&) {
            *trace = Trace(0);
            return 0;
        });
}

void TracedRun::seek(StepCount target, QDeadlineTimer deadline)
{
    target = std::clamp<StepCount>(target, 0, m_length);
    if (target < m_awaitedKeyframe.value_or(m_trace.first())) {
        // Whoever goes back once usually goes further, so record from a little earlier.
        startWorker(std::max<StepCount>(0, target - (m_trace.end() - m_trace.first()) / 4));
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

void TracedRun::startWorker(StepCount from)
{
    m_awaitedKeyframe = from;
    m_queue = std::make_shared<StepQueue>();
    m_job =
        std::make_unique<Job>([algorithm = m_algorithm, queue = m_queue, from](const JobContext& context) {
            const auto send = [&](StepBlock block) {
                queue->push(std::move(block), context.stop);
                context.announce();
            };
            Recorder recorder(send, from, context.stop);
            return algorithm(recorder);
        });
    connect(m_job.get(), &Job::failed, this, &TracedRun::failed);
    connect(m_job.get(), &Job::announced, this, [this] {
        receiveSteps();
        emit changed();
    });
    connect(m_job.get(), &Job::finished, this, [this] {
        receiveSteps();
        if (!std::exchange(m_isLengthFinal, true))
            m_result = m_job->takeAnyResult();
        emit changed();
    });
}

void TracedRun::receiveSteps()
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
