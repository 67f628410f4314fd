#pragma once

#include "core/formats/sokoban/run_length.h"
#include "core/formats/sokoban/sok_lines.h"
#include "core/sokoban/collection.h"

// The text between two boards or move records: notes on the one before, and a title for the one after.
namespace gridwright::sok {

using Gap = std::vector<const Line*>;

bool isBlank(const Line* line);
bool hasKey(const Line& line, std::string_view key);

// Not so for a "//" note, or for a key that describes what came before.
bool canBeTitle(const Line& line);

// Removes the title from the end of the gap, if it has one.
std::string takeTitle(Gap& gap);

// The same for moves, whose title may also be a "Solution:" line.
std::string takeRecordTitle(Gap& gap);
bool canBeRecordTitle(const Line& line);

// Removes the first "key: value" line with this key from the gap, comment blocks aside.
std::optional<std::string> takeValue(Gap& gap, std::string_view key);

Notes notesOf(const Gap& gap);

// "Game: Hexoban". Such boards use our symbols, so a verdict by our rules would look right and be wrong.
bool namesOtherGame(std::string_view text);
const Line* lineOfOtherGame(const Gap& gap);

// Those of adjacent lines, joined and expanded. Empty if their run-length encoding is malformed.
std::optional<std::string> movesOf(std::span<const Line> block, RunLengthExpander& expander);

// Whether `title`, written on a line of its own, is read back as it is.
bool isPlainTitle(std::string_view title);
bool isPlainRecordTitle(std::string_view title);

} // namespace gridwright::sok
