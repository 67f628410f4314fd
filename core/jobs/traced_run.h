#pragma once

#include "core/jobs/job.h"
#include "core/jobs/trace_playback.h"
#include "core/trace/recorder.h"

namespace gridwright {

// An algorithm that runs on a worker thread, ahead of the playhead. Destroying it stops the worker.
template <typename Result>
class TracedRun final : public TracePlayback {
public:
    // Must be deterministic: going back to steps that were evicted runs it again.
    using Algorithm = std::function<Result(Recorder&)>;

    explicit TracedRun(Algorithm algorithm, std::size_t byteCap = usualByteCap)
        : TracePlayback(byteCap), m_algorithm(std::move(algorithm))
    {
        recordFrom(0);
    }

    bool isLengthFinal() const override { return m_result.has_value(); }
    // What the algorithm returned. Null until the length is final.
    Result* result() { return m_result ? &*m_result : nullptr; }

protected:
    void recordFrom(StepCount from) override
    {
        const auto work = [algorithm = m_algorithm, queue = replaceQueue(from),
                           from](const JobContext<>& context) {
            const auto send = [&](StepBlock block) {
                queue->push(std::move(block), context.stop);
                context.report({});
            };
            Recorder recorder(send, from, context.stop);
            return algorithm(recorder);
        };
        const auto onSteps = [this](Nothing) {
            receiveSteps();
            emit changed();
        };
        const auto onFinished = [this, onSteps](Result result) {
            if (!m_result)
                m_result = std::move(result);
            onSteps({});
        };
        m_job.start(work, {.onProgress = onSteps,
                           .onFinished = onFinished,
                           .onFailed = [this](const Message& cause) { emit failed(cause); }});
    }

private:
    Algorithm m_algorithm;
    std::optional<Result> m_result;
    Job<Result> m_job;
};

} // namespace gridwright
