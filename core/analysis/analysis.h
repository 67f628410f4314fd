#pragma once

#include "core/maze/maze.h"
#include "core/trace/algorithm_state.h"

#include <stop_token>

namespace gridwright {

// What an analysis found, as marks and notes on the cells and in words.
struct AnalysisResult {
    Planes planes = {};
    Message summary = {};
    int furthest = -1; // If it is a heat map, the greatest of its distances.

    // For game tiles. A cell's group is its kind, and its parent is the way that it faces.
    struct Kind {
        std::uint32_t group; // 0 for stairs, which stand on another tile.
        Message name;
        std::int64_t count;
    };
    std::vector<Kind> kinds = {};
};

struct Analysis {
    std::string_view id;
    Message name;
    Message help;

    // Throws Cancelled soon after a stop request.
    AnalysisResult (*run)(const Maze&, const std::stop_token&);
};

// Every analysis, in menu order.
std::span<const Analysis> analyses();

} // namespace gridwright
