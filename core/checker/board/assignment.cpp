#include "core/checker/board/assignment.h"

#include <cassert>
#include <numeric>

namespace gridwright::checker::ENGINE {
namespace {

constexpr int unmatched = -1;
constexpr int longestDetour = 0x3fff; // Two of them add up within 16 bits.

// Rows of the table of detours are padded to whole vector registers.
constexpr std::size_t padded(int size)
{
    return (static_cast<std::size_t>(size) + 7) / 8 * 8;
}

} // namespace

Assignment::Assignment(const Distances& distances)
    : m_distances(distances),
      m_size(static_cast<int>(distances.targetCount())),
      m_pinnedRows(2 * distances.targetCount() + 1, unreachable),
      m_boxes(m_size),
      m_rowAt(distances.spotCount()),
      m_rows(m_size),
      m_slack(m_size),
      m_cameFrom(m_size),
      m_unvisited(m_size)
{
    m_pinnedRows[m_size] = 0;
    forget();
}

int Assignment::solve(const Position& position, const Bitboard& pinned)
{
    assert(position.boxes.count() == m_size);
    m_detours.clear();
    m_unmatchedRows.clear();
    Bitboard arrivals = position.boxes - m_placed;
    m_placed = position.boxes;
    for (int row = 0; row < m_size; ++row) {
        Spot& box = m_boxes[row];
        if (!position.boxes.has(box)) {
            box = arrivals.first();
            arrivals.remove(box);
            m_rowAt[box] = row;
        }
        const Distance* now = m_distances.row(box, position.player);
        if (pinned.has(box))
            now = &m_pinnedRows[m_size - (std::find(now, now + m_size, 0) - now)];
        if (std::exchange(m_rows[row], now) == now)
            continue;
        if (const int target = m_solved.targetOfRow[row]; target != unmatched)
            m_solved.rowOfTarget[target] = unmatched;
        m_unmatchedRows.push_back(row);
    }
    for (const int row : m_unmatchedRows)
        augment(m_solved, row);

    // Augmenting only lowers the targets' potentials, so they would drift without end.
    const int drift = std::ranges::max(m_solved.targetPotentials);
    for (int index = 0; index < m_size; ++index) {
        m_solved.targetPotentials[index] -= drift;
        m_solved.rowPotentials[index] += drift;
    }
    return m_cost = costOf(m_solved);
}

int Assignment::costAfter(Spot from, const Distance* newRow)
{
    assert(m_placed.has(from));
    const int row = m_rowAt[from];
    const Distance* oldRow = std::exchange(m_rows[row], newRow);
    m_trial = m_solved;
    m_trial.rowOfTarget[m_trial.targetOfRow[row]] = unmatched;
    augment(m_trial, row);
    const int cost = costOf(m_trial);
    m_rows[row] = oldRow;
    return cost;
}

int Assignment::tabulatedCostAfter(Spot from, const Distance* newRow)
{
    assert(m_placed.has(from));
    if (m_cost == impossible)
        return impossible;
    if (m_detours.empty())
        findDetours();
    const int row = m_rowAt[from];
    const std::int16_t* detours = &m_detours[m_solved.targetOfRow[row] * padded(m_size)];
    int least = std::numeric_limits<int>::max();
    for (int target = 0; target < m_size; ++target)
        least = std::min(least, newRow[target] - m_solved.targetPotentials[target] + detours[target]);
    const int rise = least - m_solved.rowPotentials[row];
    return rise < longestDetour / 2 ? m_cost + rise : impossible;
}

int Assignment::potentialOf(const Distance* row) const
{
    int least = std::numeric_limits<int>::max();
    for (int target = 0; target < m_size; ++target)
        least = std::min(least, row[target] - m_solved.targetPotentials[target]);
    return least;
}

void Assignment::forget()
{
    m_placed = {};
    std::ranges::fill(m_boxes, 0);
    std::ranges::fill(m_rows, nullptr);
    m_solved.rowPotentials.assign(m_size, 0);
    m_solved.targetPotentials.assign(m_size, 0);
    m_solved.rowOfTarget.assign(m_size, unmatched);
    m_solved.targetOfRow.assign(m_size, unmatched);
}

int Assignment::costOf(const Matching& matching) const
{
    int cost = 0;
    for (int row = 0; row < m_size; ++row) {
        const int target = matching.targetOfRow[row];
        // In an optimal assignment, every matched pair has a reduced cost of zero.
        assert(m_rows[row][target] == matching.rowPotentials[row] + matching.targetPotentials[target]);
        cost += m_rows[row][target];
    }
    return cost < int{unreachable} ? cost : impossible;
}

// Matches one more row along a shortest augmenting path. This is Dijkstra's search over reduced costs, which
// the potentials keep non-negative.
void Assignment::augment(Matching& matching, int row)
{
    auto& [rowPotentials, targetPotentials, rowOfTarget, targetOfRow] = matching;
    std::ranges::fill(m_slack, std::numeric_limits<int>::max());
    std::iota(m_unvisited.begin(), m_unvisited.end(), 0);
    rowPotentials[row] = 0;
    int left = m_size;
    int target = unmatched;
    int length = 0;
    for (int from = row; from != unmatched; from = rowOfTarget[target]) {
        const Distance* distances = m_rows[from];
        const int base = length - rowPotentials[from];
        int nearest = 0;
        length = std::numeric_limits<int>::max();
        for (int at = 0; at < left; ++at) {
            const int to = m_unvisited[at];
            if (const int through = base + distances[to] - targetPotentials[to]; through < m_slack[to]) {
                m_slack[to] = through;
                m_cameFrom[to] = target;
            }
            if (m_slack[to] < length || (m_slack[to] == length && rowOfTarget[to] == unmatched)) {
                length = m_slack[to];
                nearest = at;
            }
        }
        target = m_unvisited[nearest];
        std::swap(m_unvisited[nearest], m_unvisited[--left]);
    }
    ThreadBudget::current().spend(1 + (m_size - left) * m_size / 40);

    rowPotentials[row] += length;
    for (int at = left + 1; at < m_size; ++at) {
        const int visited = m_unvisited[at];
        rowPotentials[rowOfTarget[visited]] += length - m_slack[visited];
        targetPotentials[visited] -= length - m_slack[visited];
    }
    for (; target != unmatched; target = m_cameFrom[target]) {
        rowOfTarget[target] = m_cameFrom[target] == unmatched ? row : rowOfTarget[m_cameFrom[target]];
        targetOfRow[rowOfTarget[target]] = target;
    }
}

// Floyd and Warshall's algorithm, whose inner loop the compiler vectorises. With std::min it does not.
void Assignment::findDetours()
{
    const std::size_t width = padded(m_size);
    m_detours.resize(m_size * width);
    for (int target = 0; target < m_size; ++target) {
        const int row = m_solved.rowOfTarget[target];
        for (int vacant = 0; vacant < m_size; ++vacant) {
            const int reduced =
                m_rows[row][vacant] - m_solved.rowPotentials[row] - m_solved.targetPotentials[vacant];
            m_detours[vacant * width + target] = static_cast<std::int16_t>(std::min(reduced, longestDetour));
        }
    }
    for (int via = 0; via < m_size; ++via) {
        ThreadBudget::current().spend(1 + m_size * m_size / 400);
        for (int vacant = 0; vacant < m_size; ++vacant) {
            const std::int16_t first = m_detours[vacant * width + via];
            if (first == longestDetour || vacant == via)
                continue;
            const std::int16_t* onwards = &m_detours[via * width];
            std::int16_t* detours = &m_detours[vacant * width];
            for (std::size_t at = 0; at < width; ++at) {
                const auto through = static_cast<std::int16_t>(first + onwards[at]);
                detours[at] = through < detours[at] ? through : detours[at];
            }
        }
    }
}

} // namespace gridwright::checker::ENGINE
