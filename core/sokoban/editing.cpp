#include "core/sokoban/editing.h"

#include "core/sokoban/validation.h"

#include <algorithm>

namespace gridwright {

namespace {

bool holdsPiece(Square square)
{
    return !square.wall && !square.isBare();
}

Rectangle contentOf(const Board& board)
{
    return boundsOf(pointsWhere(board.size(), [&](Point point) { return !board[point].isBare(); }));
}

} // namespace

Board turned(const Board& board, Turn turn)
{
    Board result(turn.of(board.size()));
    for (const Point point : pointsOf(board.size()))
        result[turn.of(point, board.size())] = board[point];
    return result;
}

std::string turnedMoves(std::string lurd, Turn turn)
{
    for (char& letter : lurd) {
        if (const auto move = moveOf(letter))
            letter = letterOf({turn.of(move->direction), move->push});
    }
    return lurd;
}

Level turned(Level level, Turn turn)
{
    level.board = turned(level.board, turn);
    for (MoveRecord& record : level.records)
        record.moves = turnedMoves(std::move(record.moves), turn);
    return level;
}

Board cropped(const Board& board, Rectangle part)
{
    Board result(part.size);
    for (const Point point : pointsOf(part.size)) {
        if (board.contains(point + part.origin))
            result[point] = board[point + part.origin];
    }
    return result;
}

Board trimmed(const Board& board)
{
    const Rectangle content = contentOf(board);
    return content.isEmpty() ? board : cropped(board, content);
}

Board tidied(const Board& board)
{
    const Grid<bool> interior = interiorOf(board);
    const auto isInside = [&](Point point) { return interior[point]; };
    if (std::ranges::none_of(pointsOf(board.size()), isInside) ||
        !std::ranges::all_of(playersOn(board), isInside))
        return board;
    const auto touchesFloor = [&](Point wall) {
        return std::ranges::any_of(pointsOf({3, 3}), [&](Point around) {
            const Point beside = wall + around - Point{1, 1};
            return board.contains(beside) && (interior[beside] || holdsPiece(board[beside]));
        });
    };
    Board tidy = board;
    for (const Point point : pointsOf(board.size()))
        tidy[point].wall = board[point].wall && touchesFloor(point);
    return trimmed(tidy);
}

Square GrowingBoard::at(Point point) const
{
    return m_board.contains(point + m_shift) ? m_board[point + m_shift] : Square{};
}

void GrowingBoard::include(Rectangle part)
{
    const Rectangle all =
        Rectangle{{}, m_board.size()}.including(part.origin + m_shift).including(part.last() + m_shift);
    if (part.isEmpty() || all.size == m_board.size() ||
        std::max(all.size.width, all.size.height) > maxBoardSide)
        return;
    m_board = cropped(m_board, all);
    m_shift = m_shift - all.origin;
}

void GrowingBoard::set(Point point, Square square)
{
    if (m_board.contains(point + m_shift))
        m_board[point + m_shift] = square;
}

void GrowingBoard::removePlayers()
{
    for (const Point player : playersOn(m_board))
        m_board[player].player = false;
}

void GrowingBoard::stamp(const Board& patch, Point origin)
{
    if (const Rectangle content = contentOf(patch); !content.isEmpty())
        include({origin + content.origin, content.size});
    if (!playersOn(patch).empty())
        removePlayers();
    for (const Point point : pointsOf(patch.size()))
        set(origin + point, patch[point]);
}

void GrowingBoard::enclose(const std::vector<Point>& inside)
{
    if (inside.empty())
        return;
    const Rectangle bounds = boundsOf(inside).grownBy(1);
    include(bounds);
    Grid<bool> isInside(bounds.size);
    for (const Point point : inside)
        isInside[point - bounds.origin] = true;
    for (const Point point : inside) {
        for (const Point around : pointsOf({3, 3})) {
            const Point beside = point + around - Point{1, 1};
            if (!isInside[beside - bounds.origin] && at(beside).isBare())
                set(beside, {.wall = true});
        }
    }
}

Board withOuterWalls(const Board& board)
{
    const Size size = board.size();
    const std::vector<Point> pieces =
        pointsWhere(size, [&](Point point) { return holdsPiece(board[point]); });
    const Grid<bool> outside = plainlyOutside(board);
    const Rectangle content = contentOf(board);
    const bool isInTheOpen = std::ranges::any_of(pieces, [&](Point piece) { return outside[piece]; });
    const auto isGap = [&](Point point) {
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            return !size.contains(point + direction) || outside[point + direction];
        });
    };
    const Grid<bool> inside = flood(size, pieces, [&](Point point) {
        return !board[point].wall &&
               (isInTheOpen ? content.contains(point) : !outside[point] && !isGap(point));
    });

    GrowingBoard walled(board);
    walled.enclose(pointsWhere(size, [&](Point point) { return inside[point]; }));
    return walled.board();
}

} // namespace gridwright
