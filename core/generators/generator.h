#pragma once

#include "core/generators/carver.h"
#include "core/maze/maze.h"
#include "core/trace/algorithm_info.h"

namespace gridwright {

inline constexpr Size usualMazeSize{80, 60};

struct Generator : AlgorithmInfo {
    // Carves a spanning tree, and leaves every cell marked Carved. Saved seeds depend on each use it makes
    // of the dice, so a released generator never changes them.
    void (*carve)(const Carver&) = nullptr;
    std::vector<Parameter> parameters = {};
};

// Every generator, in menu order.
std::span<const Generator> generators();

// Throws for an unknown generator or a parameter out of range.
Maze generateMaze(const SharedTopology& topology, Recipe recipe, Recorder& recorder);

// Each is defined in a file of its own, and listed in generators().
Generator backtrackerGenerator();
Generator primGenerator();

} // namespace gridwright
