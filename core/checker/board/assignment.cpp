#include "core/checker/board/assignment.h"

#include <cassert>
#include <numeric>

namespace gridwright::checker::ENGINE {
namespace {

constexpr int unmatched = -1;

} // namespace

Assignment::Assignment(const Distances& distances)
    : m_distances(distances),
      m_size(static_cast<int>(distances.targetCount())),
      m_slack(m_size),
      m_cameFrom(m_size),
      m_unvisited(m_size)
{
}

int Assignment::solve(const Bitboard& boxes, const Bitboard& region)
{
    m_boxes.clear();
    m_rows.clear();
    boxes.forEach([&](Spot box) {
        m_boxes.push_back(box);
        m_rows.push_back(m_distances.row(box, region));
    });
    assert(std::ssize(m_boxes) == m_size);
    m_solved.rowPotentials.assign(m_size, 0);
    m_solved.targetPotentials.assign(m_size, 0);
    m_solved.rowOfTarget.assign(m_size, unmatched);
    for (int row = 0; row < m_size; ++row)
        augment(m_solved, row);
    return costOf(m_solved);
}

int Assignment::costAfter(Spot from, const Distance* newRow)
{
    const auto row = static_cast<int>(std::ranges::lower_bound(m_boxes, from) - m_boxes.begin());
    assert(row < m_size && m_boxes[row] == from);
    const Distance* oldRow = std::exchange(m_rows[row], newRow);
    m_trial = m_solved;
    *std::ranges::find(m_trial.rowOfTarget, row) = unmatched;
    m_trial.rowPotentials[row] = 0;
    augment(m_trial, row);
    const int cost = costOf(m_trial);
    m_rows[row] = oldRow;
    return cost;
}

// Matches one more row along a shortest augmenting path. This is Dijkstra's search over reduced costs, which
// the potentials keep non-negative.
void Assignment::augment(State& state, int row)
{
    std::ranges::fill(m_slack, std::numeric_limits<int>::max());
    std::iota(m_unvisited.begin(), m_unvisited.end(), 0);
    int left = m_size;
    int target = unmatched;
    int length = 0;
    for (int from = row; from != unmatched; from = state.rowOfTarget[target]) {
        const Distance* distances = m_rows[from];
        const int base = length - state.rowPotentials[from];
        int nearest = 0;
        length = std::numeric_limits<int>::max();
        for (int at = 0; at < left; ++at) {
            const int to = m_unvisited[at];
            if (const int through = base + distances[to] - state.targetPotentials[to];
                through < m_slack[to]) {
                m_slack[to] = through;
                m_cameFrom[to] = target;
            }
            if (m_slack[to] < length || (m_slack[to] == length && state.rowOfTarget[to] == unmatched)) {
                length = m_slack[to];
                nearest = at;
            }
        }
        target = m_unvisited[nearest];
        std::swap(m_unvisited[nearest], m_unvisited[--left]);
    }
    ThreadBudget::current().spend(1 + (m_size - left) * m_size / 40);

    state.rowPotentials[row] += length;
    for (int at = left + 1; at < m_size; ++at) {
        const int visited = m_unvisited[at];
        state.rowPotentials[state.rowOfTarget[visited]] += length - m_slack[visited];
        state.targetPotentials[visited] -= length - m_slack[visited];
    }
    for (; m_cameFrom[target] != unmatched; target = m_cameFrom[target])
        state.rowOfTarget[target] = state.rowOfTarget[m_cameFrom[target]];
    state.rowOfTarget[target] = row;
}

int Assignment::costOf(const State& state) const
{
    int cost = 0;
    for (int target = 0; target < m_size; ++target) {
        const int row = state.rowOfTarget[target];
        assert(row != unmatched);
        const Distance distance = m_rows[row][target];
        // In an optimal assignment, every matched pair has a reduced cost of zero.
        assert(distance == state.rowPotentials[row] + state.targetPotentials[target]);
        if (distance == unreachable)
            return impossible;
        cost += distance;
    }
    return cost;
}

} // namespace gridwright::checker::ENGINE
