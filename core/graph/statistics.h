#pragma once

#include "core/maze/maze.h"

namespace gridwright {

// Counts that describe a maze. Solid tiles are not counted.
struct MazeStatistics {
    std::int64_t cells = 0;
    std::int64_t passages = 0;
    std::int64_t deadEnds = 0; // Cells with exactly one passage.
    std::int64_t components = 0;

    // How many passages could be closed without cutting any cell off.
    std::int64_t loops() const { return passages - cells + components; }
};

MazeStatistics statisticsOf(const Maze& maze);

} // namespace gridwright
