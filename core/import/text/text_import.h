#pragma once

#include "core/import/inference.h"

namespace gridwright {

// Finds the grids in a text of any form, and their legend. Empty if it has nothing like a grid.
std::optional<Interpretation> interpretText(const Source& source, const Hints& hints,
                                            const Progress& onProgress);

} // namespace gridwright
