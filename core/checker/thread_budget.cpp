#include "core/checker/thread_budget.h"

#include <cassert>

namespace gridwright::checker {
namespace {

std::ptrdiff_t withOverhead(std::size_t bytes)
{
    return static_cast<std::ptrdiff_t>(bytes) + 16;
}

} // namespace

ThreadBudget::ThreadBudget(Supervisor& supervisor, std::size_t spotCount)
    : m_supervisor(supervisor), m_wordCount((spotCount + 63) / 64)
{
    assert(!currentBudget);
    currentBudget = this;
}

ThreadBudget::~ThreadBudget()
{
    while (m_spareCount > 0)
        deallocate(m_spareWords[--m_spareCount], m_wordCount * sizeof(std::uint64_t));
    flushNodes();
    m_supervisor.release(m_reserved - m_used); // What is still in use is shared, and stays counted.
    currentBudget = nullptr;
}

// Memory is reserved from the supervisor in chunks, to reduce contention on its counter.
void* ThreadBudget::allocate(std::size_t bytes)
{
    constexpr std::ptrdiff_t chunk = megabyte / 8;
    if (const std::ptrdiff_t needed = m_used + withOverhead(bytes); needed > m_reserved) {
        m_supervisor.reserve(needed - m_reserved + chunk);
        m_reserved = needed + chunk;
    }
    void* memory = ::operator new(bytes);
    m_used += withOverhead(bytes);
    return memory;
}

void ThreadBudget::deallocate(void* memory, std::size_t bytes)
{
    ::operator delete(memory);
    m_used -= withOverhead(bytes);
    if (std::cmp_greater(m_reserved - m_used, megabyte))
        m_supervisor.release(std::exchange(m_reserved, m_used) - m_used);
}

void ThreadBudget::checkIn()
{
    // This interval is under a millisecond on a board of any size.
    m_nextCheckIn = m_work + 1 + 4096 / static_cast<Work>(m_wordCount);
    m_supervisor.checkIn(std::exchange(m_newNodes, 0));
}

} // namespace gridwright::checker
