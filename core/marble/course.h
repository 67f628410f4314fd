#pragma once

#include "core/model/model.h"

#include <stop_token>

namespace gridwright {

// A maze that is ready for a marble. Immutable, so a run and its view can share it.
struct Course {
    bool isCheckpoint(CellId cell) const { return std::ranges::binary_search(checkpoints, cell); }

    Maze maze;
    ModelStyle style;
    Model model;
    float marbleRadius;
    std::vector<CellId> checkpoints; // In order. Only raised paths have them.
    bool hasRoute;
};

// It is built of our own pieces, whatever tiles the settings name. Throws if the maze cannot be played or is
// too large, and throws Cancelled after a stop request.
Course courseOf(const Maze& maze, const ModelSettings& settings, const std::stop_token& stop);

} // namespace gridwright
