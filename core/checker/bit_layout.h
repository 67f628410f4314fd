#pragma once

#include "core/sokoban/board.h"

namespace gridwright::checker {

// The index of a square's bit in a bitboard. Spot 0 is never floor, so it also means "none".
using Spot = std::uint32_t;

// Maps between board points and bit indices, for the part of a legal level that the player could reach
// without boxes. Squares are numbered row by row. Consecutive rows share one column of wall, and there is a
// margin above and below, so every floor square has eight valid neighbours.
class Layout {
public:
    explicit Layout(const Board& board);

    const Board& board() const { return m_board; }
    int stride() const { return m_stride; }
    std::size_t spotCount() const { return m_spotCount; }

    bool holds(Point point) const { return m_area[point]; }
    Spot spotOf(Point point) const { return (point.y - m_origin.y) * m_stride + point.x - m_origin.x; }
    Point pointOf(Spot spot) const
    {
        return m_origin + Point{static_cast<int>(spot) % m_stride, static_cast<int>(spot) / m_stride};
    }

private:
    const Board& m_board;
    Grid<bool> m_area;
    Point m_origin;
    int m_stride = 0;
    std::size_t m_spotCount = 0;
};

} // namespace gridwright::checker
