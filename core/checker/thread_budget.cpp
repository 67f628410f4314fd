#include "core/checker/thread_budget.h"

#include <cassert>

namespace gridwright::checker {
namespace {

constexpr std::size_t heapOverhead = 16;

} // namespace

ThreadBudget::ThreadBudget(Supervisor& supervisor, std::size_t spotCount)
    : m_supervisor(supervisor), m_wordCount((spotCount + 63) / 64)
{
    assert(!currentBudget);
    currentBudget = this;
}

ThreadBudget::~ThreadBudget()
{
    assert(m_used == 0);
    flushNodes();
    m_supervisor.release(m_reserved);
    currentBudget = nullptr;
}

// Memory is reserved from the supervisor in chunks, to reduce contention on its counter.
void* ThreadBudget::allocate(std::size_t bytes)
{
    constexpr std::size_t chunk = 128 * std::size_t{1024};
    if (const std::size_t needed = m_used + bytes + heapOverhead; needed > m_reserved) {
        m_supervisor.reserve(needed - m_reserved + chunk);
        m_reserved = needed + chunk;
    }
    void* memory = ::operator new(bytes);
    m_used += bytes + heapOverhead;
    return memory;
}

void ThreadBudget::deallocate(void* memory, std::size_t bytes)
{
    assert(m_used >= bytes + heapOverhead);
    ::operator delete(memory);
    m_used -= bytes + heapOverhead;
    if (m_reserved > m_used + megabyte)
        m_supervisor.release(std::exchange(m_reserved, m_used) - m_used);
}

void ThreadBudget::checkIn()
{
    // This interval is under a millisecond on a board of any size.
    m_nextCheckIn = m_work + 1 + 4096 / static_cast<Work>(m_wordCount);
    m_supervisor.checkIn(std::exchange(m_newNodes, 0));
}

} // namespace gridwright::checker
