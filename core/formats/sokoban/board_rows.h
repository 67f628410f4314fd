#pragma once

#include "core/base/rectangle.h"
#include "core/content/source.h"
#include "core/sokoban/board.h"

namespace gridwright {

// One row of a Sokoban board as a file draws it, and its line there.
struct DrawnRow {
    std::string_view squares;
    std::int64_t line;
};

// Turns the drawings in one file into boards, whatever its format, and holds them to the limits.
class BoardReader {
public:
    explicit BoardReader(Source& source) : m_source(source) {}

    // Without indentation and blank margins. What is not understood stays unread, with a warning.
    // Empty, with a warning, if it is too large.
    std::optional<Board> read(std::span<const DrawnRow> rows);

    // For a drawing of our own, in which every character is a square. A frame adds blank margins to it.
    Board readDraft(std::span<const DrawnRow> rows, std::optional<Rectangle> frame = {});

    // Throws with the first warning if none of the boards is worth opening.
    void requireOneUnderstood() const;

    // For the board that was read last: its players stay unread.
    void disown(Board& board, std::int64_t line, const Message& cause);

private:
    static Board boardOf(std::span<const DrawnRow> rows, int tabWidth);
    Board withLikeliestTabs(std::span<const DrawnRow> rows);
    void account(const Board& board, std::span<const DrawnRow> rows);

    Source& m_source;
    std::size_t m_boards = 0;
    std::size_t m_squares = 0;
    std::size_t m_understood = 0;
    bool m_lastCounts = false; // Among the understood, and could be disowned.
};

// Both throw past the limits. Short ragged rows could otherwise make a small file fill the memory.
void requireBoardFits(std::size_t longestSide);
void requireSquaresFit(std::size_t squaresInFile);

} // namespace gridwright
