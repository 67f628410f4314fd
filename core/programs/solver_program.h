#pragma once

#include "core/programs/program.h"

namespace gridwright {

// For a Python file with solve(maze), or a command that speaks the line protocol.
Pathfinder solverPathfinder(const Program& program, const ProgramOptions& options);

} // namespace gridwright
