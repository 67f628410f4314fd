#include "core/sokoban/walk.h"

namespace gridwright {

std::optional<std::vector<Direction>> shortestWalk(const Board& board, Point from, Point to)
{
    // Searching from the far end leaves each square pointing the way to go.
    Grid<std::optional<Direction>> way(board.size());
    std::vector<Point> queue{to};
    for (std::size_t next = 0; next < queue.size() && from != to && !way[from]; ++next) {
        for (const Direction direction : allDirections) {
            const Point point = queue[next] + direction;
            if (board.contains(point) && !board[point].wall && !board[point].box && !way[point]) {
                way[point] = opposite(direction);
                queue.push_back(point);
            }
        }
    }
    if (from != to && (!way[from] || board[to].wall || board[to].box))
        return std::nullopt;
    std::vector<Direction> walk;
    for (Point point = from; point != to; point = point + walk.back())
        walk.push_back(*way[point]);
    return walk;
}

} // namespace gridwright
