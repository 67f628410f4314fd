#pragma once

#include <numeric>
#include <vector>

namespace gridwright {

// Which cells of one row of a flat square maze are connected through the rows above.
//
// Passages cannot cross, so the sets nest like brackets. Each is then a ring of its columns in order, two
// neighbours share a set just when one follows the other in a ring, and nothing takes a search. The
// conditions are random, so they are arguments instead of branches.
class RowSets {
public:
    explicit RowSets(int width) : m_next(width + 2), m_previous(width + 2), m_spare(width)
    {
        std::iota(m_next.begin(), m_next.end(), 0);
        m_previous = m_next;
    }

    bool isAlone(int x) const { return m_next[x] == x; }
    bool isWithLeft(int x) const { return m_next[x - 1] == x; }

    void joinWithLeftIf(bool condition, int x)
    {
        const int right = chosen(condition, x, m_spare + 1);
        const int left = right - 1;
        const int afterLeft = m_next[left];
        const int beforeRight = m_previous[right];
        m_next[beforeRight] = afterLeft;
        m_previous[afterLeft] = beforeRight;
        m_next[left] = right;
        m_previous[right] = left;
    }

    // For a cell with no way down: the one below starts a set of its own.
    void leaveIf(bool condition, int x)
    {
        const int leaver = chosen(condition, x, m_spare);
        const int after = m_next[leaver];
        const int before = m_previous[leaver];
        m_next[before] = after;
        m_previous[after] = before;
        m_next[leaver] = m_previous[leaver] = leaver;
    }

private:
    static int chosen(bool condition, int x, int otherwise)
    {
        return otherwise + (x - otherwise) * static_cast<int>(condition);
    }

    std::vector<int> m_next;
    std::vector<int> m_previous;
    int m_spare; // It and the next are two columns that take the work that is not wanted.
};

} // namespace gridwright
