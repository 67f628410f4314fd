#include "core/checker/board/assignment.h"

#include <numeric>

namespace gridwright::checker::ENGINE {
namespace {

constexpr int nobody = -1;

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
    m_solved.rowPrices.assign(m_size, 0);
    m_solved.targetPrices.assign(m_size, 0);
    m_solved.rowOfTarget.assign(m_size, nobody);
    for (int row = 0; row < m_size; ++row)
        augment(m_solved, row);
    return costOf(m_solved);
}

int Assignment::costAfter(Spot from, const Distance* newRow)
{
    const auto row = static_cast<int>(std::ranges::lower_bound(m_boxes, from) - m_boxes.begin());
    const Distance* oldRow = std::exchange(m_rows[row], newRow);
    m_trial = m_solved;
    *std::ranges::find(m_trial.rowOfTarget, row) = nobody;
    m_trial.rowPrices[row] = 0;
    augment(m_trial, row);
    const int cost = costOf(m_trial);
    m_rows[row] = oldRow;
    return cost;
}

// Dijkstra's search from an unmatched row to a free target, over costs that the prices keep from being
// negative.
void Assignment::augment(State& state, int row)
{
    std::ranges::fill(m_slack, std::numeric_limits<int>::max());
    std::iota(m_unvisited.begin(), m_unvisited.end(), 0);
    int left = m_size;
    int target = nobody;
    int length = 0;
    for (int from = row; from != nobody; from = state.rowOfTarget[target]) {
        const Distance* distances = m_rows[from];
        const int base = length - state.rowPrices[from];
        int nearest = 0;
        length = std::numeric_limits<int>::max();
        for (int at = 0; at < left; ++at) {
            const int to = m_unvisited[at];
            if (const int through = base + distances[to] - state.targetPrices[to]; through < m_slack[to]) {
                m_slack[to] = through;
                m_cameFrom[to] = target;
            }
            if (m_slack[to] < length || (m_slack[to] == length && state.rowOfTarget[to] == nobody)) {
                length = m_slack[to];
                nearest = at;
            }
        }
        target = m_unvisited[nearest];
        std::swap(m_unvisited[nearest], m_unvisited[--left]);
    }
    Meter::current().spend(1 + (m_size - left) * m_size / 40);

    state.rowPrices[row] += length;
    for (int at = left + 1; at < m_size; ++at) {
        const int visited = m_unvisited[at];
        state.rowPrices[state.rowOfTarget[visited]] += length - m_slack[visited];
        state.targetPrices[visited] -= length - m_slack[visited];
    }
    for (; m_cameFrom[target] != nobody; target = m_cameFrom[target])
        state.rowOfTarget[target] = state.rowOfTarget[m_cameFrom[target]];
    state.rowOfTarget[target] = row;
}

int Assignment::costOf(const State& state) const
{
    int cost = 0;
    for (int target = 0; target < m_size; ++target) {
        const Distance distance = m_rows[state.rowOfTarget[target]][target];
        if (distance == unreachable)
            return impossible;
        cost += distance;
    }
    return cost;
}

} // namespace gridwright::checker::ENGINE
