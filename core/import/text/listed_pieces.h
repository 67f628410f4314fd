#pragma once

#include "core/import/inference.h"

#include <QString>

namespace gridwright {

// Sokoban levels whose players, boxes or goals the `prose` gives as coordinates. Empty unless it does so for
// each grid, and just one order of row and column fits them all.
std::optional<Interpretation> withListedPieces(const Transcript& transcript, const QString& prose,
                                               const Hints& hints, const Progress& onProgress);

} // namespace gridwright
