#pragma once

#include "core/checker/board/distances.h"

namespace gridwright::checker::ENGINE {

// The cheapest way to give each box a target of its own, by the Hungarian method. Its cost is a lower bound
// on the pushes that are left: a solution is one such assignment, and no box gets there sooner than alone.
class Assignment {
public:
    // The cost when some box is left without a target.
    static constexpr int impossible = std::numeric_limits<int>::max();

    explicit Assignment(const Distances& distances);

    // Returns the cost.
    int solve(const Bitboard& boxes, const Bitboard& region);

    // The cost after one box of the solved position has moved. One augmenting path repairs the matching.
    int costAfter(Spot from, const Distance* newRow);

private:
    struct State {
        Vector<int> rowPrices;
        Vector<int> targetPrices;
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
