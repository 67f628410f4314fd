#include "core/jobs/step_queue.h"

#include "core/base/error.h"

namespace gridwright {

void StepQueue::push(StepBlock block, const std::stop_token& stop)
{
    constexpr std::size_t capacity = 64;
    std::unique_lock lock(m_mutex);
    if (!m_hasRoom.wait(lock, stop, [&] { return m_blocks.size() < capacity; }))
        throw Cancelled();
    m_end = block.end();
    m_blocks.push_back(std::move(block));
}

std::optional<StepBlock> StepQueue::pop()
{
    const std::scoped_lock lock(m_mutex);
    if (m_blocks.empty())
        return std::nullopt;
    StepBlock block = std::move(m_blocks.front());
    m_blocks.pop_front();
    m_hasRoom.notify_one();
    return block;
}

StepCount StepQueue::end() const
{
    const std::scoped_lock lock(m_mutex);
    return m_end;
}

} // namespace gridwright
