#include "core/sokoban/board_key.h"

#include "core/sokoban/editing.h"

namespace gridwright {

// Users' progress is filed under these texts, so they must never change.
BoardKey::BoardKey(const Board& board)
{
    const Grid<bool> area = areaAround(board, playersOn(board).at(0));
    const std::vector<Point> kept = pointsWhere(
        board.size(), [&](Point point) { return area[point] || board[point].box != board[point].goal; });
    const Rectangle bounds = boundsOf(kept);
    m_origin = bounds.origin;
    m_size = bounds.size;
    for (const Turn turn : allTurns) {
        const Size size = turn.of(m_size);
        std::string squares(size.area(), '#');
        for (const Point point : kept)
            squares[size.indexOf(turn.of(point - m_origin, m_size))] = symbolOf(board[point], '-');
        if (std::string text = std::to_string(size.width) + ':' + squares; m_text.empty() || text < m_text) {
            m_text = std::move(text);
            m_turn = turn;
        }
    }
}

std::string BoardKey::toStored(std::string lurd) const
{
    return turnedMoves(std::move(lurd), m_turn);
}

std::string BoardKey::fromStored(std::string lurd) const
{
    return turnedMoves(std::move(lurd), back());
}

} // namespace gridwright
