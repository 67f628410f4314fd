#pragma once

#include "core/import/ambiguous.h"

namespace gridwright::cli {

// Says what is in doubt, how the source would be read, and the options for each likely reading.
void printAmbiguity(const Ambiguous& error);

} // namespace gridwright::cli
