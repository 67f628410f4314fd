#pragma once

#include "core/formats/format.h"

// A Sokoban text file has no markup: what a line is must be told from its look and its neighbours.
namespace gridwright::sok {

enum class LineKind : std::uint8_t {
    Blank,
    Text,
    Remark,    // Starts with "::".
    DraftMark, // Our remark that the next lines are a board of a given size, however odd they look.
    Comment,   // Inside a "Comment:" block.
    Row,       // Of a board.
    LooseRow,  // Board symbols with an open end, or only floor. A row only in the company of real ones.
    Moves,
};

struct Line {
    LineKind kind = LineKind::Blank;
    std::string_view text = {};
    std::string squares = {}; // Of a row, with run-length encoding expanded. "|" parts several rows.
    std::int64_t number = 0;
};

// A line as it looks on its own, which never gives DraftMark or Comment.
LineKind lookOf(std::string_view text);

// No LooseRow is left. Throws for a damaged row, rather than let it split a board in two.
std::vector<Line> classify(Lines lines);

// Whether some row holds a box or a player, which is what tells these files from mazes.
bool holdsSokoban(Lines lines);

std::string draftMark(Size size);

// The letters of a line of moves, with or without "Solution:" before them.
std::string_view movesOn(std::string_view text);

} // namespace gridwright::sok
