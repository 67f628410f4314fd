#pragma once

#include "core/content/source.h"
#include "core/import/inference.h"
#include "core/import/text/token_grid.h"

// Words such as START and EXIT that stand above or below the gaps of a drawing.
namespace gridwright {

// Blanks the lines that only point from such a word to its gap, which would pass for rows.
void blankPointers(std::vector<std::string_view>& lines);

// The transcript with the gaps that those words name as its ends. Empty if they name none.
std::optional<Transcript> withCaptionedGaps(const Interpretation& unplaced, const TokenGrid& drawing,
                                            Lines lines);

} // namespace gridwright
