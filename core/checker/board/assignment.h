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

    // Returns the minimum cost for these boxes, with the player in `region`.
    int solve(const Bitboard& boxes, const Bitboard& region);

    // The cost after moving one box of the position last given to solve(). `newRow` holds its new distances.
    // This takes one augmenting path instead of a full solve.
    int costAfter(Spot from, const Distance* newRow);

private:
    struct State {
        Vector<int> rowPotentials;
        Vector<int> targetPotentials;
        Vector<int> rowOfTarget;
    };

    void augment(State& state, int row);
    int costOf(const State& state) const;

    const Distances& m_distances;
    int m_size;
    Vector<Spot> m_boxes;
    Vector<const Distance*> m_rows;
    State m_solved;
    State m_trial;
    Vector<int> m_slack;
    Vector<int> m_cameFrom;
    Vector<int> m_unvisited;
};

} // namespace gridwright::checker::ENGINE
