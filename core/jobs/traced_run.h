#pragma once

#include "core/jobs/job.h"
#include "core/jobs/playback.h"
#include "core/trace/recorder.h"
#include "core/trace/trace.h"

namespace gridwright {

class StepQueue;

// An algorithm running on a worker thread, ahead of a playhead that can move both ways through its steps.
// Destroying it stops the worker.
class TracedRun : public Playback {
    Q_OBJECT

public:
    // Must be deterministic: going back to steps that were evicted runs it again.
    using Algorithm = std::function<std::any(Recorder&)>;

    static constexpr std::size_t usualByteCap = std::size_t{128} << 20U;

    explicit TracedRun(Algorithm algorithm, std::size_t byteCap = usualByteCap);
    ~TracedRun() override;

    StepCount position() const override { return m_trace.position(); }
    StepCount length() const override { return m_length; }
    bool isLengthFinal() const override { return m_isLengthFinal; }
    void seek(StepCount target, QDeadlineTimer deadline) override;

    const Trace& trace() const { return m_trace; }
    void setBreakpoint(CellId cell) { m_trace.setBreakpoint(cell); }
    Damage takeDamage() { return m_trace.takeDamage(); }

    // What the algorithm returned. Null until the length is final.
    template <typename T>
    T* result()
    {
        return std::any_cast<T>(&m_result);
    }

signals:
    void failed(const gridwright::Message& cause);

private:
    void startWorker(StepCount from);
    void receiveSteps();

    Algorithm m_algorithm;
    Trace m_trace;
    std::shared_ptr<StepQueue> m_queue;
    std::unique_ptr<Job> m_job;
    std::optional<StepCount> m_awaitedKeyframe;
    std::any m_result;
    StepCount m_length = 0;
    bool m_isLengthFinal = false;
};

} // namespace gridwright
