#pragma once

#include "core/base/grid.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

inline constexpr int maxBoardSide = 1000;

// A wall holds nothing else. A goal lies under a box or the player.
struct Square {
    bool wall : 1 = false;
    bool goal : 1 = false;
    bool box : 1 = false;
    bool player : 1 = false;

    // What a file had here that was not understood. The square then holds nothing else, and the level is not
    // legal.
    char unread = 0;

    bool isBare() const { return *this == Square{}; }

    friend bool operator==(Square, Square) = default;
};

// Any arrangement of squares, legal or not: a half-drawn level is a board too.
using Board = Grid<Square>;

inline constexpr std::string_view squareSymbols = "#@+$*. -_pPbB";

char symbolOf(Square square, char floor = ' ');

// Anything that is not in squareSymbols stays unread.
Square squareOf(char symbol);

// Short rows are padded with floor.
Board boardFromRows(const std::vector<std::string_view>& rows);
std::string rowText(const Board& board, int y, char floor = ' ');

Board walledRoom(Size size);

std::vector<Point> playersOn(const Board& board);
std::vector<Point> boxesOn(const Board& board);
std::vector<Point> goalsOn(const Board& board);
std::vector<Point> unreadOn(const Board& board);

// Whether the file marked the board as another game than Sokoban. Its player is then an unread square.
bool isOfOtherGame(const Board& board);

// Where someone at `from` could walk if there were no boxes.
Grid<bool> areaAround(const Board& board, Point from);

// The squares that walls shut off from the board's edge, less sealed pockets that hold nothing.
Grid<bool> interiorOf(const Board& board);

} // namespace gridwright
