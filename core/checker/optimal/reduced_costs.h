#pragma once

#include "core/checker/deadlocks/pi_corral.h"
#include "core/checker/search/box_moves.h"
#include "core/checker/search/search_context.h"

namespace gridwright::checker::ENGINE {

// Gives each push a reduced cost, from the dual solution of the start's assignment: 1, plus the change in its
// box's potential. It is never negative, and it is 0 along the assigned routes. The reduced costs of a
// sequence of pushes add up to its penalty.
//
// The potentials cancel along a box's route, so every solution has at least base() pushes plus its penalty.
class ReducedCosts {
public:
    explicit ReducedCosts(SearchContext& context);

    int base() const { return m_base; }

    // The least count of pushes from `bound` up that a solution can have. Each push moves a box to the other
    // colour of a chessboard, so all solutions have the same parity.
    int roundedUp(int bound) const { return bound + (bound + m_parity) % 2; }

    // A pull costs the same as the push that undoes it.
    int of(Spot from, Direction direction, Way way) const;

    // The penalty of a forward move by a player who starts at `player`, as if nothing were waived.
    int of(const BoxMove& move, Spot player) const;

    // Makes these pushes free.
    void waive(const Pushes& pushes);

private:
    const LevelMap& m_map;
    const LoneBox& m_loneBox;
    int m_base = 0;
    int m_parity = 0;
    Vector<PerDirection<int>> m_potentials; // By the box's square and the player's side.
    Pushes m_waived;
};

} // namespace gridwright::checker::ENGINE
