#pragma once

#include "core/experiments/experiment.h"

namespace gridwright {

enum class Measure : std::uint8_t { Expanded, Moves, Cost, Milliseconds };

struct MeasureInfo {
    std::string_view id;
    Measure measure;
    Message name;
};

// In the order of Measure.
std::span<const MeasureInfo> measures();

// The five numbers of a box plot.
struct Spread {
    double least = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    double most = 0;
};

// How one solver did on a group of mazes.
struct Summary {
    Message group; // Empty if it is all the mazes.
    Message solver;
    std::int64_t runs = 0;
    std::int64_t right = 0;
    std::int64_t solved = 0;
    std::int64_t cheapest = 0;
    std::array<Spread, 4> spreads = {}; // Over the solved mazes, for each Measure.
    Trial worst = {}; // The first that is wrong, or else the first that is not cheapest, or else the first.

    const Spread& spreadOf(Measure measure) const { return spreads[static_cast<std::size_t>(measure)]; }
};

// One for each solver. With `byGenerator`, one for each solver and generator, and the given mazes are a group
// of their own. Any that have no trials yet are left out.
std::vector<Summary> summariesOf(const Experiment& experiment, std::span<const Trial> trials,
                                 bool byGenerator);

} // namespace gridwright
