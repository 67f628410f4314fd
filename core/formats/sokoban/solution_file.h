#pragma once

#include "core/content/source.h"
#include "core/sokoban/collection.h"

namespace gridwright {

// Adds what a .sol file holds to the levels that it solves. It may hold only moves, or boards as well. Moves
// that solve nothing become a saved game if there is just one level, and a warning otherwise.
void addSolutions(Collection& collection, Source& source);

} // namespace gridwright
