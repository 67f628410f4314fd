#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace gridwright {

// Tracks which cells of one row of a flat square maze are connected through the rows above.
//
// Passages cannot cross, so the sets nest like brackets. Each set is stored as a circular list of its
// columns, in order. Two adjacent cells are in one set exactly when one follows the other in a list, so every
// operation takes constant time.
class RowSets {
public:
    explicit RowSets(int width) : m_next(width), m_previous(width)
    {
        std::iota(m_next.begin(), m_next.end(), 0);
        m_previous = m_next;
    }

    // False if they were in one set already.
    bool joinWithLeft(int x)
    {
        const int afterLeft = m_next[x - 1];
        const int before = m_previous[x];
        m_next[before] = afterLeft;
        m_previous[afterLeft] = before;
        m_next[x - 1] = x;
        m_previous[x] = x - 1;
        return afterLeft != x;
    }

    // For a cell with no way down: the one below starts a set of its own. False if it was alone already.
    bool leave(int x)
    {
        const int after = m_next[x];
        const int before = m_previous[x];
        m_next[before] = after;
        m_previous[after] = before;
        m_next[x] = m_previous[x] = x;
        return after != x;
    }

private:
    std::vector<int> m_next;
    std::vector<int> m_previous;
};

// Copies the columns that pass a test into `room`, which may also be their source. It is branch-free, because
// the outcomes are random and mispredictions would cost more than the copying.
template <typename Columns, typename Predicate>
std::span<int> columnsWhere(std::vector<int>& room, const Columns& columns, Predicate accepts)
{
    std::size_t count = 0;
    for (const int x : columns) {
        const bool isKept = accepts(x);
        room[count] = x;
        count += static_cast<std::size_t>(isKept);
    }
    return std::span(room).first(count);
}

} // namespace gridwright
