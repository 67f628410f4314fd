#pragma once

#include "core/base/message.h"
#include "core/jobs/playback.h"
#include "core/jobs/step_queue.h"
#include "core/trace/trace.h"

#include <memory>

namespace gridwright {

// A playhead that moves both ways through steps as they arrive from a worker. TracedRun supplies the worker.
class TracePlayback : public Playback {
    Q_OBJECT

public:
    static constexpr std::size_t usualByteCap = std::size_t{128} << 20U;

    ~TracePlayback() override;

    StepCount position() const override { return m_trace.position(); }
    StepCount length() const override { return m_length; }
    void seek(StepCount target, QDeadlineTimer deadline) override;

    const Trace& trace() const { return m_trace; }
    void setBreakpoint(CellId cell) { m_trace.setBreakpoint(cell); }
    Damage takeDamage() { return m_trace.takeDamage(); }

signals:
    void failed(const gridwright::Message& cause);

protected:
    explicit TracePlayback(std::size_t byteCap) : m_trace(byteCap) {}

    // Runs the algorithm from its start, and has it send its steps from this one on.
    virtual void recordFrom(StepCount from) = 0;
    // The queue for a new worker, whose first block will be the state at `from`.
    std::shared_ptr<StepQueue> replaceQueue(StepCount from);
    void receiveSteps();

private:
    Trace m_trace;
    std::shared_ptr<StepQueue> m_queue;
    std::optional<StepCount> m_awaitedKeyframe;
    StepCount m_length = 0;
};

} // namespace gridwright
