#pragma once

#include "core/formats/sok_lines.h"

// The text between two boards or move records: notes on the one before, and a title for the one after.
namespace gridwright::sok {

using Gap = std::vector<const Line*>;

// Not so for a "//" note, or for a key that describes what came before.
bool canBeTitle(std::string_view text);

// Removes the title from the end of the gap, if it has one.
std::string takeTitle(Gap& gap);

// Removes the first "key: value" line with this key from the gap, comment blocks aside.
std::optional<std::string> takeValue(Gap& gap, std::string_view key);

Notes notesOf(const Gap& gap);

// Whether `title`, written on a line of its own, is read back as it is.
bool isPlainTitle(std::string_view title);

} // namespace gridwright::sok
