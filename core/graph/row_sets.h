#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace gridwright {

// Which cells of one row of a flat square maze are connected through the rows above.
//
// Passages cannot cross, so the sets nest like brackets. Each is then a ring of its columns in order, two
// neighbours share a set just when one follows the other in a ring, and nothing takes a search.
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

// Keeps the columns that pass a test, in `room`, which may be where they come from. It does not branch, since
// the outcomes are random and each wrong guess would cost more than the work.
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
