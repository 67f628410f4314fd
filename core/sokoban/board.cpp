#include "core/sokoban/board.h"

#include <algorithm>

namespace gridwright {

char symbolOf(Square square, char floor)
{
    if (square.unread != 0)
        return square.unread;
    if (square.wall)
        return '#';
    if (square.player)
        return square.goal ? '+' : '@';
    if (square.box)
        return square.goal ? '*' : '$';
    return square.goal ? '.' : floor;
}

Square squareOf(char symbol)
{
    switch (symbol) {
    case '#':
        return {.wall = true};
    case '.':
        return {.goal = true};
    case '$':
    case 'b':
        return {.box = true};
    case '*':
    case 'B':
        return {.goal = true, .box = true};
    case '@':
    case 'p':
        return {.player = true};
    case '+':
    case 'P':
        return {.goal = true, .player = true};
    case ' ':
    case '-':
    case '_':
        return {};
    default:
        return {.unread = symbol};
    }
}

Board boardFromRows(const std::vector<std::string_view>& rows)
{
    std::size_t width = 0;
    for (const std::string_view row : rows)
        width = std::max(width, row.size());
    Board board({static_cast<int>(width), static_cast<int>(rows.size())});
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            board[{x, y}] = squareOf(rows[y][x]);
    }
    return board;
}

std::string rowText(const Board& board, int y, char floor)
{
    std::string row;
    for (int x = 0; x < board.size().width; ++x)
        row += symbolOf(board[{x, y}], floor);
    return row;
}

Board walledRoom(Size size)
{
    Board board(size);
    for (const Point point : pointsOf(size))
        board[point].wall = size.isOnBorder(point);
    return board;
}

std::vector<Point> playersOn(const Board& board)
{
    return pointsWhere(board.size(), [&](Point point) { return board[point].player; });
}

std::vector<Point> boxesOn(const Board& board)
{
    return pointsWhere(board.size(), [&](Point point) { return board[point].box; });
}

std::vector<Point> goalsOn(const Board& board)
{
    return pointsWhere(board.size(), [&](Point point) { return board[point].goal; });
}

std::vector<Point> unreadOn(const Board& board)
{
    return pointsWhere(board.size(), [&](Point point) { return board[point].unread != 0; });
}

bool isOfOtherGame(const Board& board)
{
    return std::ranges::any_of(board,
                               [](Square square) { return square.unread == '@' || square.unread == '+'; });
}

Grid<bool> areaAround(const Board& board, Point from)
{
    return flood(board.size(), {from}, [&](Point point) { return !board[point].wall; });
}

Grid<bool> interiorOf(const Board& board)
{
    const Size size = board.size();
    const auto isOpen = [&](Point point) { return !board[point].wall; };
    const auto isExit = [&](Point point) { return size.isOnBorder(point) && isOpen(point); };
    const Grid<bool> outside = flood(size, pointsWhere(size, isExit), isOpen);

    const auto isEnclosed = [&](Point point) { return isOpen(point) && !outside[point]; };
    auto seeds = pointsWhere(size, [&](Point point) { return isEnclosed(point) && !board[point].isBare(); });
    if (seeds.empty())
        seeds = pointsWhere(size, isEnclosed);
    return flood(size, std::move(seeds), isOpen);
}

} // namespace gridwright
