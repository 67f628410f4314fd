#pragma once

#include "core/base/random.h"
#include "core/designer/optimiser/plan.h"

namespace gridwright {

// A stretch of a plan, and the few boxes that are set free in it. They may go anywhere at any time, so long
// as they end on the squares that they ended on between them. The other boxes keep to their runs.
struct Passage {
    static constexpr std::size_t mostFree = 6;

    std::size_t firstRun = 0;
    std::size_t endRun = 0;
    std::vector<int> freeBoxes = {};

    bool frees(int box) const;
};

// Its boxes are near one another in time or in space, since those are the ones that get in each other's way.
Passage randomPassage(const Plan& plan, Random& random);

} // namespace gridwright
