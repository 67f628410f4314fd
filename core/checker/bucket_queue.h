#pragma once

#include "core/checker/meter.h"

#include <map>

namespace gridwright::checker {

// A priority queue for few distinct priorities. It yields the lowest, and of those the newest, which is both
// the furthest along and still in the cache.
template <typename T>
class BucketQueue {
public:
    bool isEmpty() const { return m_buckets.empty(); }
    void push(int priority, T value) { m_buckets[priority].push_back(value); }

    T pop()
    {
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
