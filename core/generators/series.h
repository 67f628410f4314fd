#pragma once

#include "core/generators/generator.h"

namespace gridwright {

// Another maze like this one: the same grid, shape, generator and parameters, and a seed that is so much
// higher. A maze that was drawn by hand counts as seed 0 of the usual generator for its grid.
Maze laterInSeries(const Maze& maze, std::uint64_t steps, const std::stop_token& stop);

// What made the maze, or else what laterInSeries() takes for it.
Recipe recipeLike(const Maze& maze);

// The one that its recipe names, or null.
const Generator* generatorOf(const Maze& maze);
Blueprint blueprintOf(const Maze& maze);

} // namespace gridwright
