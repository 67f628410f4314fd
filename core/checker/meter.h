#pragma once

#include "core/checker/supervisor.h"

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>

namespace gridwright::checker {

// Effort, in units of about one flood fill. Unlike time, it is the same on every run.
using Work = std::int64_t;

// One thread's account with the supervisor. While it lives, it is that thread's current().
class Meter {
public:
    Meter(Supervisor& supervisor, std::size_t spotCount);
    ~Meter();
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;

    static Meter& current() { return *threadsMeter; }

    Supervisor& supervisor() const { return m_supervisor; }
    std::size_t wordCount() const { return m_wordCount; }
    Work work() const { return m_work; }

    // Throws Cancelled when the check is over, so every long loop must come by here.
    void spend(Work work)
    {
        m_work += work;
        if (m_work >= m_nextCheckIn)
            checkIn();
    }

    void countNode() { ++m_newNodes; }
    void flushNodes() { m_supervisor.addNodes(std::exchange(m_newNodes, 0)); }

    void* allocate(std::size_t bytes);
    void deallocate(void* memory, std::size_t bytes);

private:
    void checkIn();

    static inline thread_local Meter* threadsMeter = nullptr;

    Supervisor& m_supervisor;
    std::size_t m_wordCount;
    Work m_work = 0;
    Work m_nextCheckIn = 0;
    std::int64_t m_newNodes = 0;
    std::size_t m_reserved = 0;
    std::size_t m_used = 0;
};

// Counts against the memory limit, and throws std::bad_alloc at it. A container that uses this must be made
// and destroyed under the same meter.
template <typename T>
struct Metered {
    using value_type = T;

    Metered() = default;
    template <typename Other>
    explicit(false) Metered(const Metered<Other>& /*other*/)
    {
    }

    // NOLINTBEGIN(bugprone-sizeof-expression): containers do allocate arrays of pointers.
    T* allocate(std::size_t count) { return static_cast<T*>(Meter::current().allocate(count * sizeof(T))); }
    void deallocate(T* memory, std::size_t count)
    {
        Meter::current().deallocate(static_cast<void*>(memory), count * sizeof(T));
    }
    // NOLINTEND(bugprone-sizeof-expression)

    friend bool operator==(Metered, Metered) = default;
};

template <typename T>
using Vector = std::vector<T, Metered<T>>;

template <typename Key, typename Value, typename Hash>
using HashMap = std::unordered_map<Key, Value, Hash, std::equal_to<>, Metered<std::pair<const Key, Value>>>;

// An array that grows a page at a time, so that it never needs twice its size. Appending may move the
// elements of the first page.
template <typename T>
class PagedArray {
public:
    std::uint32_t size() const { return m_size; }
    T& operator[](std::uint32_t index) { return m_pages[index / pageSize][index % pageSize]; }
    const T& operator[](std::uint32_t index) const { return m_pages[index / pageSize][index % pageSize]; }

    void append(T value)
    {
        if (m_size == std::numeric_limits<std::uint32_t>::max())
            throw std::bad_alloc();
        if (m_size / pageSize == m_pages.size())
            m_pages.emplace_back().reserve(m_size == 0 ? 0 : pageSize); // Most arrays stay small.
        m_pages.back().push_back(std::move(value));
        ++m_size;
    }

private:
    static constexpr std::uint32_t pageSize = 1024;

    Vector<Vector<T>> m_pages;
    std::uint32_t m_size = 0;
};

} // namespace gridwright::checker
