#pragma once

#include "core/base/rectangle.h"
#include "core/base/symmetry.h"
#include "core/sokoban/collection.h"

namespace gridwright {

// Changes to a whole board.

Board turned(const Board& board, Turn turn);
std::string turnedMoves(std::string lurd, Turn turn);

// Its solutions and saved games turn with it.
Level turned(Level level, Turn turn);

// Bare floor wherever the part lies off the board.
Board cropped(const Board& board, Rectangle part);
// Without bare rows and columns at its edges. A wholly bare board stays as it is.
Board trimmed(const Board& board);

// Without the walls that touch no floor, even by a corner, and trimmed. A board that leaks stays as it is.
Board tidied(const Board& board);

// A board that may grow. Its squares keep the coordinates that they had at first, so they can be negative.
class GrowingBoard {
public:
    explicit GrowingBoard(Board board) : m_board(std::move(board)) {}

    const Board& board() const { return m_board; }
    // The offset of the original squares within board().
    Point shift() const { return m_shift; }

    Square at(Point point) const;
    // Does nothing if that would make the board larger than any may be.
    void include(Rectangle part);
    // Does nothing off the board.
    void set(Point point, Square square);

    void removePlayers();
    // Covers what lies below. If the patch holds a player, no other is left.
    void stamp(const Board& patch, Point origin);
    // Builds a wall on every bare square that touches these, even by a corner, and is not one of them.
    void enclose(const std::vector<Point>& inside);

private:
    Board m_board;
    Point m_shift;
};

// With every leak closed, and a wall round any pieces that stand in the open.
Board withOuterWalls(const Board& board);

} // namespace gridwright
