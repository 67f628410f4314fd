#pragma once

#include "core/checker/floor.h"

#include <span>

namespace gridwright::checker {

// Says how far a set of boxes is from solved. No box may be on a dead square.
class Estimator {
public:
    explicit Estimator(const Floor& floor);

    // Never too high, and changes by at most 1 with a push: each box goes to its nearest goal.
    int lowerBound(std::span<const Spot> boxes) const;

    // A better guide, but no bound: each goal in turn claims the nearest box that is left.
    int guess(std::span<const Spot> boxes);

private:
    const Floor& m_floor;
    std::vector<std::vector<int>> m_pushesToEachGoal; // Empty where the level is too large for it.
    std::vector<Spot> m_unclaimed;
};

} // namespace gridwright::checker
