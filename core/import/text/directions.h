#pragma once

#include "core/import/transcript.h"

#include <QString>

namespace gridwright {

// Settles which mark of a maze is the start, where the marks' usual meanings leave that open. It goes by the
// language of the `prose` round the grid, and by where they stand. `counts` are those of the first grid.
void favourUsualDirection(Transcript& transcript, const std::vector<std::size_t>& counts,
                          const QString& prose);

} // namespace gridwright
