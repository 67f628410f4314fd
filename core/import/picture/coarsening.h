#pragma once

#include "core/import/picture/sampling.h"

namespace gridwright {

// Graph paper, labels and a route down the middle of the cells all suggest more lines than the walls keep to.
// This is the lattice that they do keep to, or empty if it is the one that the maze was read on.
std::optional<Lattice> coarserLatticeOf(const SampledMaze& maze);

} // namespace gridwright
