#pragma once

#include "core/designer/line_search.h"

// How hard a level is. docs/designer.md explains the measure.
namespace gridwright {

struct TwistCounts {
    int boxLines = 0;   // Straight lines of pushes, however long.
    int boxChanges = 0; // Taking up a box, the first too.

    int twists() const { return boxLines + boxChanges; }
};

TwistCounts twistsOf(const Solution& solution);

struct Band {
    std::string_view id; // Scripts depend on it.
    int leastTwists;
    Message name;
};

struct Rating : TwistCounts {
    Solution solution = {}; // The one that has these counts.
    int leastTwists = 0;    // No solution has fewer.

    bool isExact() const { return leastTwists == twists(); }
    const Band& band() const;
    bool isBandSure() const { return leastTwists >= band().leastTwists; }

    // "14 twists", or "At most 14 twists".
    Message twistsText() const;
    // "9 box lines, 5 box changes".
    Message partsText() const;
    // "Medium: 14 twists (fewest)", or "Medium or easier: at most 14 twists".
    Message summary() const;
};

// `known` must solve the level. Throws Cancelled if it is stopped.
Rating rate(const Board& level, const Solution& known, const Effort& effort);

// `leastTwists` must be proved.
Rating ratingOf(const Solution& solution, int leastTwists);

} // namespace gridwright
