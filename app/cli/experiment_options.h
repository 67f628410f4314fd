#pragma once

#include "app/cli/arguments.h"
#include "core/experiments/experiment.h"

namespace gridwright::cli {

// What the operands and options of the compare command ask for. Throws if any part of it cannot be run.
Experiment experimentFrom(const Arguments& arguments);

} // namespace gridwright::cli
