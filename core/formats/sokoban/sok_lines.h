#pragma once

#include "core/content/source.h"
#include "core/formats/sokoban/sok_marks.h"

// A Sokoban text file has no markup: what a line is must be told from its look and its neighbours.
namespace gridwright::sok {

enum class LineKind : std::uint8_t {
    Blank,
    Text,
    Literal,   // Text behind our mark that it is nothing else, however it looks.
    Remark,    // Starts with "::".
    DraftMark, // Ours. The rows that it describes follow it here, wherever it stands in the file.
    Comment,   // Inside a "Comment:" block.
    Row,       // Of a board.
    LooseRow,  // Board symbols with an open end, or only floor. A row only in the company of real ones.
    Moves,
};

struct Line {
    LineKind kind = LineKind::Blank;
    std::string_view text = {};
    std::string squares = {}; // Of a row, with run-length encoding expanded. "|" parts several rows.
    std::int32_t number = 0;
    bool isDamaged = false; // A row with other characters in it, which is then just one row.
    bool hadMarkup = false; // A row that was wrapped in tags, or in the time and name of a chat.
};

// A line as it looks on its own, which never gives DraftMark or Comment. Text that would count against the
// limit on run-length encoding is a LooseRow.
LineKind lookOf(std::string_view text);

// Each line by its look, except that drafts are marked. It is the first half of the source's progress.
std::vector<Line> linesOf(Source& source);

// Whether some row holds a box or a player, which is what tells these files from mazes.
bool holdsSokoban(const Source& source);

// Without the mail quotes before it and the blanks after it.
std::string_view withoutMargin(std::string_view text);

// The letters of a line of moves, with or without "Solution:" before them.
std::string_view movesOn(std::string_view text);

} // namespace gridwright::sok
