#pragma once

#include "app/cli/arguments.h"
#include "core/generators/generator.h"

// The options that say what grid to generate on.
namespace gridwright::cli {

Option gridOption();
Option floorsOption();

Size sizeFrom(const Arguments& arguments, Size usual);

// From --grid, --size, --floors, --walls and --mask.
MazeSpec mazeSpecFrom(const Arguments& arguments, Size usual);

} // namespace gridwright::cli
