#pragma once

#include "core/import/inference.h"

namespace gridwright {

// A maze with a plain start and goal may be strewn with keys, coins or traps, which may or may not block the
// way. They are taken for floor if the shortest route is the same either way. Else this is empty.
std::optional<Interpretation> withItemsAsFloor(const Interpretation& unclear, const Progress& onProgress);

} // namespace gridwright
