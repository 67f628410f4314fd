#include "core/checker/meter.h"

namespace gridwright::checker {
namespace {

constexpr std::size_t heapOverhead = 16;

} // namespace

Meter::Meter(Supervisor& supervisor, std::size_t spotCount)
    : m_supervisor(supervisor), m_wordCount((spotCount + 63) / 64)
{
    threadsMeter = this;
}

Meter::~Meter()
{
    flushNodes();
    m_supervisor.release(m_reserved);
    threadsMeter = nullptr;
}

// The supervisor is asked for memory in lumps, so that threads seldom meet at its counter.
void* Meter::allocate(std::size_t bytes)
{
    constexpr std::size_t lump = 128 * std::size_t{1024};
    if (const std::size_t needed = m_used + bytes + heapOverhead; needed > m_reserved) {
        m_supervisor.reserve(needed - m_reserved + lump);
        m_reserved = needed + lump;
    }
    void* memory = ::operator new(bytes);
    m_used += bytes + heapOverhead;
    return memory;
}

void Meter::deallocate(void* memory, std::size_t bytes)
{
    ::operator delete(memory);
    m_used -= bytes + heapOverhead;
    if (m_reserved > m_used + megabyte)
        m_supervisor.release(std::exchange(m_reserved, m_used) - m_used);
}

void Meter::checkIn()
{
    // Under a millisecond, on a board of any size.
    m_nextCheckIn = m_work + 1 + 4096 / static_cast<Work>(m_wordCount);
    m_supervisor.checkIn(std::exchange(m_newNodes, 0));
}

} // namespace gridwright::checker
