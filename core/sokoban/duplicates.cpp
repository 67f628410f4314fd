#include "core/sokoban/duplicates.h"

#include "core/base/error.h"
#include "core/sokoban/editing.h"

#include <unordered_map>

namespace gridwright {

namespace {

// All that matters to a solver, with a player on every square that the real one can walk to.
Board essenceOf(const Board& board)
{
    const std::vector<Point> players = playersOn(board);
    if (players.size() != 1)
        return trimmed(board);
    const Size size = board.size();
    const Grid<bool> area = areaAround(board, players.front());
    const Grid<bool> walk = flood(size, players, [&](Point p) { return !board[p].wall && !board[p].box; });
    const auto matters = [&](Point p) { return area[p] || board[p].box != board[p].goal; };

    Board essence(size, {.wall = true});
    const std::vector<Point> kept = pointsWhere(size, matters);
    for (const Point point : kept)
        essence[point] = {.goal = board[point].goal, .box = board[point].box, .player = walk[point]};
    return cropped(essence, boundsOf(kept));
}

std::string fingerprintOf(const Board& board)
{
    const Board essence = essenceOf(board);
    std::string least;
    for (const Turn turn : allTurns) {
        const Board image = turned(essence, turn);
        std::string text = std::to_string(image.size().width) + ':';
        for (const Square square : image)
            text += symbolOf(square);
        if (least.empty() || text < least)
            least = std::move(text);
    }
    return least;
}

} // namespace

std::vector<std::size_t> firstCopies(std::span<const Level> levels, const std::stop_token& stop)
{
    std::unordered_map<std::string, std::size_t> seen;
    std::vector<std::size_t> firsts;
    for (const Level& level : levels) {
        if (stop.stop_requested())
            throw Cancelled();
        firsts.push_back(seen.try_emplace(fingerprintOf(level.board), firsts.size()).first->second);
    }
    return firsts;
}

} // namespace gridwright
