#pragma once

#include "core/base/budget.h"
#include "core/designer/edits.h"
#include "core/designer/rating.h"

#include <functional>
#include <set>

namespace gridwright {

struct EditedLevel {
    Board board;
    Point shift; // How far growth has moved the squares that were there.
};

// What becomes of a level after one edit, or two.
struct EditOutcome {
    // All but the last two are proved.
    enum class Effect : std::uint8_t { Harder, Same, Easier, Unsolvable, Solvable, Unknown };

    Edit edit;
    std::optional<Edit> second = {}; // It names squares as they were before the first.
    Verdict verdict = Verdict::Unknown;
    std::optional<Rating> rating = {}; // If it is solvable.

    EditedLevel appliedTo(const Board& level) const;
    Message description() const;
    Effect effectOn(const Rating& original) const;
};

struct WhatIfRequest {
    std::set<Point> locked = {}; // No edit touches these.
    Seconds time{10};            // For each stage.
    std::stop_token stop = {};
    // Called for each outcome as it is learned, and again whenever a later round learns more.
    std::function<void(std::size_t index, const EditOutcome&)> onOutcome = [](std::size_t,
                                                                              const EditOutcome&) {};
    // From 0 to 3: each stage counts one.
    std::function<void(double stages)> onProgress = [](double) {};
};

// Judges the edits of a legal level in three stages: every small one, longer moves of a box or a goal, and
// pairs of small edits near each other. Throws Cancelled if it is stopped. docs/designer.md says more.
std::vector<EditOutcome> tryEdits(const Board& level, const WhatIfRequest& request);

// Those that are proved harder, the hardest first.
std::vector<EditOutcome> harderAmong(const std::vector<EditOutcome>& outcomes, const Rating& original);

} // namespace gridwright
