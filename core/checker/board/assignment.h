#pragma once

#include "core/checker/board/distances.h"

namespace gridwright::checker::ENGINE {

// Finds the minimum-cost assignment of boxes to targets, by the Hungarian method. Its cost is a lower bound
// on the remaining pushes: every solution is such an assignment, and other boxes never shorten a box's route.
class Assignment {
public:
    // The cost when no assignment gives every box a target that it can reach.
    static constexpr int impossible = std::numeric_limits<int>::max();

    explicit Assignment(const Distances& distances);

    // Returns the minimum cost. It repairs the last assignment, with one augmenting path for each box that
    // differs. The functions below refer to this position, and need its cost to be possible. The `pinned`
    // boxes must be on targets, and keep them.
    int solve(const Position& position, const Bitboard& pinned = {});

    // Makes the next solve() start afresh.
    void forget();

    // The cost after moving one box, whose new distances are `newRow`. It takes one augmenting path.
    int costAfter(Spot from, const Distance* newRow);

    // The same for a caller with hundreds of moves to try. The first call after solve() takes cubic time, and
    // the others linear. A rise by many thousands counts as impossible.
    int tabulatedCostAfter(Spot from, const Distance* newRow);

    // The least of a box's distances, each less the dual value of its target. Any set of boxes needs at least
    // the sum of these, plus a constant.
    int potentialOf(const Distance* row) const;

private:
    struct Matching {
        Vector<int> rowPotentials;
        Vector<int> targetPotentials;
        Vector<int> rowOfTarget;
        Vector<int> targetOfRow;
    };

    void augment(Matching& matching, int row);
    int costOf(const Matching& matching) const;
    void findDetours();

    const Distances& m_distances;
    int m_size;
    Vector<Distance> m_pinnedRows; // One zero amid unreachables, so each pinned box's row is a part of it.
    int m_cost = 0;
    Bitboard m_placed;
    Vector<Spot> m_boxes;
    Vector<int> m_rowAt;
    Vector<const Distance*> m_rows;
    Matching m_solved;
    Matching m_trial;
    Vector<int> m_unmatchedRows;

    Vector<int> m_slack;
    Vector<int> m_cameFrom;
    Vector<int> m_unvisited;

    // For a vacated target and any other, the least reduced cost of moving boxes along so that the other is
    // vacant instead. Empty until it is needed.
    Vector<std::int16_t> m_detours;
};

} // namespace gridwright::checker::ENGINE
