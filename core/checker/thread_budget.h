#pragma once

#include "core/checker/supervisor.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <limits>
#include <unordered_map>
#include <utility>

namespace gridwright::checker {

// Search effort, in units of about one flood fill. Unlike time, it is the same on every run.
using Work = std::int64_t;

// Counts the work, nodes and memory of one search thread, and reports them to the Supervisor in batches.
// While it exists, current() returns it on the thread that made it.
class ThreadBudget {
public:
    ThreadBudget(Supervisor& supervisor, std::size_t spotCount);
    ~ThreadBudget();
    ThreadBudget(const ThreadBudget&) = delete;
    ThreadBudget& operator=(const ThreadBudget&) = delete;

    static ThreadBudget& current()
    {
        assert(currentBudget);
        return *currentBudget;
    }

    Supervisor& supervisor() const { return m_supervisor; }
    std::size_t wordCount() const { return m_wordCount; }
    Work work() const { return m_work; }

    // Adds to the work done. Throws Cancelled once the check has ended, so every long loop must call it.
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

    // The same for the words of one bitboard. Freed ones are reused, so a temporary costs no allocation.
    std::uint64_t* allocateWords()
    {
        return m_spareCount > 0 ? m_spareWords[--m_spareCount]
                                : static_cast<std::uint64_t*>(allocate(m_wordCount * sizeof(std::uint64_t)));
    }
    void deallocateWords(std::uint64_t* words)
    {
        if (m_spareCount < m_spareWords.size())
            m_spareWords[m_spareCount++] = words;
        else
            deallocate(words, m_wordCount * sizeof(std::uint64_t));
    }

private:
    void checkIn();

    static inline thread_local ThreadBudget* currentBudget = nullptr;

    Supervisor& m_supervisor;
    std::size_t m_wordCount;
    Work m_work = 0;
    Work m_nextCheckIn = 0;
    std::int64_t m_newNodes = 0;
    // These can be negative, since a thread may free what another has allocated.
    std::ptrdiff_t m_reserved = 0;
    std::ptrdiff_t m_used = 0;
    std::array<std::uint64_t*, 128> m_spareWords{};
    std::size_t m_spareCount = 0;
};

// An allocator that counts towards the memory limit, and throws std::bad_alloc at the limit. A container that
// uses it may be changed or destroyed only under a ThreadBudget of the same check.
template <typename T>
struct BudgetAllocator {
    using value_type = T;

    BudgetAllocator() = default;
    template <typename Other>
    explicit(false) BudgetAllocator(const BudgetAllocator<Other>& /*other*/)
    {
    }

    // NOLINTBEGIN(bugprone-sizeof-expression): containers do allocate arrays of pointers.
    T* allocate(std::size_t count)
    {
        return static_cast<T*>(ThreadBudget::current().allocate(count * sizeof(T)));
    }
    void deallocate(T* memory, std::size_t count)
    {
        ThreadBudget::current().deallocate(static_cast<void*>(memory), count * sizeof(T));
    }
    // NOLINTEND(bugprone-sizeof-expression)

    friend bool operator==(BudgetAllocator, BudgetAllocator) = default;
};

// The words of a bitboard whose length is known only at run time. They start as zeros.
class RecycledWords {
public:
    RecycledWords() { std::ranges::fill(*this, 0); }
    RecycledWords(const RecycledWords& other) { std::ranges::copy(other, m_words); }
    RecycledWords(RecycledWords&& other) noexcept
        : m_words(std::exchange(other.m_words, nullptr)), m_size(other.m_size)
    {
    }
    RecycledWords& operator=(RecycledWords other) noexcept
    {
        std::swap(m_words, other.m_words);
        return *this;
    }
    ~RecycledWords()
    {
        if (m_words)
            ThreadBudget::current().deallocateWords(m_words);
    }

    std::uint32_t size() const { return m_size; }
    std::uint64_t* begin() const { return m_words; }
    std::uint64_t* end() const { return m_words + m_size; }
    std::uint64_t& operator[](std::size_t index) const { return m_words[index]; }

private:
    std::uint64_t* m_words = ThreadBudget::current().allocateWords();
    // A narrower type than the words, so that the compiler knows that storing one leaves it unchanged.
    std::uint32_t m_size = static_cast<std::uint32_t>(ThreadBudget::current().wordCount());
};

template <typename T>
using Vector = std::vector<T, BudgetAllocator<T>>;

template <typename Key, typename Value, typename Hash>
using HashMap =
    std::unordered_map<Key, Value, Hash, std::equal_to<>, BudgetAllocator<std::pair<const Key, Value>>>;

// An array that grows a page at a time, so growing never needs twice its memory. Appending may move the
// elements of the first page.
template <typename T>
class PagedArray {
public:
    std::uint32_t size() const { return m_size; }
    T& operator[](std::uint32_t index)
    {
        assert(index < m_size);
        return m_pages[index / pageSize][index % pageSize];
    }
    const T& operator[](std::uint32_t index) const
    {
        assert(index < m_size);
        return m_pages[index / pageSize][index % pageSize];
    }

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
