#pragma once

#include "core/formats/sokoban/sok_notes.h"

// Text between two boards could belong to either. The usual rule is a title above and keys below, and these
// tell from the whole file where its author did otherwise.
namespace gridwright::sok {

enum class HeadingStyle : std::uint8_t {
    Usual,
    KeysAbove,  // "Title:" or "Author:" in the paragraph before each board.
    NamesBelow, // Nothing but a line such as "; 12" after each board.
};

HeadingStyle headingStyleOf(std::span<const Line> lines);

// For HeadingStyle::KeysAbove: removes from the gap the paragraph that heads the next board, if there is one.
Gap takeHeading(Gap& gap, bool isFirst);

// Removes the first line, if it can be a title.
std::string takeLeadingTitle(Gap& gap);

} // namespace gridwright::sok
