#pragma once

#include "core/base/plane.h"

#include <utility>

namespace gridwright {

// Union-find over the numbers from 0. A root keeps its set's size in place of a parent. Boost's keeps ranks
// in a second array, and the cache misses there slow Kruskal's generator by a third.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_storage(count, -1), m_parents(m_storage.data()) {}
    DisjointSets(const DisjointSets&) = delete;
    DisjointSets& operator=(const DisjointSets&) = delete;

    std::int32_t rootOf(std::size_t member)
    {
        auto at = static_cast<std::int32_t>(member);
        for (std::int32_t parent = m_parents[at]; parent >= 0; parent = m_parents[at]) {
            if (m_parents[parent] < 0)
                return parent;
            at = m_parents[at] = m_parents[parent];
        }
        return at;
    }

    std::size_t sizeOf(std::size_t member) { return -m_parents[rootOf(member)]; }

    // False if they were in one set already.
    bool join(std::size_t a, std::size_t b)
    {
        const std::int32_t first = rootOf(a);
        const std::int32_t second = rootOf(b);
        if (first == second)
            return false;
        const std::int32_t larger = m_parents[first] <= m_parents[second] ? first : second;
        m_parents[larger] = m_parents[first] + m_parents[second];
        m_parents[first ^ second ^ larger] = larger;
        return true;
    }

    void prefetchMember(std::size_t member) const { prefetch(m_parents + member); }

    // Prefetches the member's parent. Call it some time after prefetchMember().
    void prefetchParentOf(std::size_t member) const { prefetch(m_parents + std::max(0, m_parents[member])); }

private:
    Plane<std::int32_t> m_storage;
    std::int32_t* m_parents;
};

} // namespace gridwright
