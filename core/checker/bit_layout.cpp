#include "core/checker/bit_layout.h"

#include <algorithm>

namespace gridwright::checker {

Layout::Layout(const Board& board) : m_board(board), m_area(areaAround(board, playersOn(board).at(0)))
{
    const std::vector<Point> floor = pointsWhere(board.size(), [&](Point point) { return m_area[point]; });
    const auto [left, right] = std::ranges::minmax(floor, {}, &Point::x);
    m_origin = {left.x - 1, floor.front().y - 1};
    m_stride = right.x - m_origin.x + 1;
    m_spotCount = spotOf(floor.back()) + m_stride + 2;
}

} // namespace gridwright::checker
