#pragma once

#include "app/cli/command.h"
#include "core/formats/format.h"
#include "core/formats/recognition.h"

namespace gridwright::cli {

ExitStatus solveCollection(Loaded loaded, std::span<const std::size_t> chosen, const Arguments& arguments);
ExitStatus solveMaze(const Maze& maze, const Arguments& arguments);

} // namespace gridwright::cli
