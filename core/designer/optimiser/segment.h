#pragma once

#include "core/base/random.h"
#include "core/designer/optimiser/plan.h"

namespace gridwright {

// A range of a plan's runs, and the few boxes to replan in it. These free boxes may move anywhere at any
// time, but must end on the same set of squares as before. The other boxes keep their runs.
struct Segment {
    static constexpr std::size_t mostFree = 6;

    std::size_t firstRun = 0;
    std::size_t endRun = 0;
    std::vector<int> freeBoxes = {};

    bool frees(int box) const;
};

// Picks a segment whose free boxes are close in time or in space, since such boxes obstruct each other most.
Segment randomSegment(const Plan& plan, Random& random);

} // namespace gridwright
