#pragma once

#include "core/checker/checker.h"
#include "core/sokoban/walk.h"

#include <atomic>
#include <cassert>
#include <mutex>

namespace gridwright::checker {

struct Outcome {
    Verdict verdict = Verdict::Unknown;
    std::vector<Push> pushes = {};
    Finding reason = {};
    const StrategyInfo* strategy = nullptr;
};

// The state that the threads of one check share: the limits, the node and memory counts, and the result.
class Supervisor {
public:
    Supervisor(const CheckRequest& request, const Budget& budget) : m_request(request), m_budget(budget) {}

    ~Supervisor() { assert(m_bytes == 0); }

    Objective objective() const { return m_request.objective; }
    bool allows(const StrategyInfo& strategy) const { return !m_request.only || m_request.only == &strategy; }
    bool runsOneStrategy() const { return m_request.only != nullptr; }
    std::size_t memoryLimit() const { return m_request.limits.bytes; }
    std::int64_t nodes() const { return m_nodes; }

    // Adds a thread's latest nodes and reports progress. Throws Cancelled once there is a result, the time is
    // up, or the caller has cancelled.
    void checkIn(std::int64_t nodes);
    void addNodes(std::int64_t nodes) { m_nodes += nodes; }

    // Throws std::bad_alloc if the memory limit would be exceeded.
    void reserve(std::size_t bytes);
    void release(std::size_t bytes)
    {
        assert(bytes <= m_bytes);
        m_bytes -= bytes;
    }

    bool wantsSamples() const { return static_cast<bool>(m_request.onSample); }
    void report(SearchSample sample);

    // Sets the result and stops every thread. Only the first call has an effect.
    void conclude(Outcome outcome);

    // Call when the threads have ended.
    Outcome outcome() const;

private:
    const CheckRequest& m_request;
    const Budget& m_budget;
    std::atomic<std::int64_t> m_nodes = 0;
    std::atomic<std::size_t> m_bytes = 0;
    std::atomic<bool> m_isConcluded = false;
    std::atomic<bool> m_hasRefusedMemory = false;
    std::mutex m_mutex;
    Outcome m_outcome;
};

} // namespace gridwright::checker
