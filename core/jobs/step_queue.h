#pragma once

#include "core/trace/step_block.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

namespace gridwright {

// Carries steps from a worker to the GUI thread. Being bounded, it holds the worker back when the trace
// is full.
class StepQueue {
public:
    // Waits while the queue is full. Throws Cancelled on a stop request.
    void push(StepBlock block, const std::stop_token& stop);

    // Never waits.
    std::optional<StepBlock> pop();

    // The position that the worker has reached.
    StepCount end() const;

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_hasRoom;
    std::deque<StepBlock> m_blocks;
    StepCount m_end = 0;
};

} // namespace gridwright
