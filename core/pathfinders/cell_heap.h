#pragma once

#include "core/pathfinders/costs.h"

namespace gridwright {

// A binary heap of cells. It gives the least priority first, and among equals the lowest cell, so that the
// order can be shown beforehand. A cell may be in it more than once.
class CellHeap {
public:
    bool isEmpty() const { return m_size == 0; }
    CellId top() const { return m_entries[1].cell; }

    void push(Cost priority, CellId cell)
    {
        if (++m_size + 1 >= m_entries.size())
            m_entries.resize(2 * m_entries.size());
        raise(m_size, {priority, cell});
    }

    // Moves the gap down to a leaf with no test for the end, since the last entry nearly always belongs
    // there.
    void pop()
    {
        const Entry last = m_entries[m_size--];
        std::size_t gap = 1;
        for (std::size_t child = 2; child <= m_size; child = 2 * gap) {
            child += static_cast<std::size_t>(m_entries[child + 1].precedes(m_entries[child]));
            if (child > m_size)
                break;
            m_entries[gap] = m_entries[child];
            gap = child;
        }
        raise(gap, last);
    }

private:
    struct Entry {
        Cost priority = std::numeric_limits<Cost>::min();
        CellId cell = {};

        // Without a branch, which would be mispredicted half the time.
        bool precedes(const Entry& other) const
        {
            return priority < other.priority + static_cast<Cost>(cell < other.cell);
        }
    };

    void raise(std::size_t gap, Entry entry)
    {
        for (; entry.precedes(m_entries[gap / 2]); gap /= 2)
            m_entries[gap] = m_entries[gap / 2];
        m_entries[gap] = entry;
    }

    std::vector<Entry> m_entries = std::vector<Entry>(64); // The first precedes all, and is not in the heap.
    std::size_t m_size = 0;
};

} // namespace gridwright
