#include "core/checker/supervisor.h"

#include "core/base/error.h"

namespace gridwright::checker {

void Supervisor::checkIn(std::int64_t nodes)
{
    addNodes(nodes);
    if (m_request.onProgress) {
        const std::scoped_lock lock(m_mutex);
        m_request.onProgress({m_nodes, m_budget.elapsed()});
    }
    if (auto reason = m_budget.reasonToStop(0))
        conclude({.reason = {std::move(*reason)}});
    if (m_isConcluded)
        throw Cancelled();
}

void Supervisor::reserve(std::size_t bytes)
{
    if (m_bytes.fetch_add(bytes) + bytes > m_request.limits.bytes) {
        release(bytes);
        m_hasRefusedMemory = true;
        throw std::bad_alloc();
    }
}

void Supervisor::report(SearchSample sample)
{
    const std::scoped_lock lock(m_mutex);
    sample.progress = {m_nodes, m_budget.elapsed()};
    m_request.onSample(std::move(sample));
}

void Supervisor::conclude(Outcome outcome)
{
    if (!m_isConcluded.exchange(true))
        m_outcome = std::move(outcome);
}

Outcome Supervisor::outcome() const
{
    if (m_isConcluded)
        return m_outcome;
    if (m_hasRefusedMemory)
        return {.reason = {*m_budget.reasonToStop(m_request.limits.bytes + 1)}};
    // The complete search never gives up while the computer has memory.
    return {.reason = {allows(strategies().front())
                           ? outOfMemory()
                           : phrase("Checker", "This strategy gave up. Another may succeed.")}};
}

} // namespace gridwright::checker
