#pragma once

#include "core/programs/program.h"

namespace gridwright {

// For a program that was written for the mms simulator. Its route is its whole walk until it first enters a
// goal, and its expansions are the different cells on that walk.
Pathfinder mousePathfinder(const Program& program, const ProgramOptions& options);

} // namespace gridwright
