#pragma once

#include "core/checker/thread_budget.h"

#include <cassert>
#include <map>

namespace gridwright::checker {

// A priority queue for few distinct priorities. It pops the lowest priority. Among equals it pops the newest
// entry, which is usually the deepest in the search and still in the cache.
template <typename T>
class BucketQueue {
public:
    bool isEmpty() const { return m_buckets.empty(); }
    int lowestPriority() const { return m_buckets.begin()->first; }
    const T& top() const { return m_buckets.begin()->second.back(); }
    void push(int priority, T value) { m_buckets[priority].push_back(value); }

    T pop()
    {
        assert(!isEmpty());
        Vector<T>& lowest = m_buckets.begin()->second;
        const T value = lowest.back();
        lowest.pop_back();
        if (lowest.empty())
            m_buckets.erase(m_buckets.begin());
        return value;
    }

private:
    std::map<int, Vector<T>> m_buckets;
};

} // namespace gridwright::checker
