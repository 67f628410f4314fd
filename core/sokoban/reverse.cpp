#include "core/sokoban/reverse.h"

#include "core/sokoban/floor_map.h"
#include "core/sokoban/walk.h"

#include <algorithm>

namespace gridwright {

Board reversed(const Board& level)
{
    Board board(level.size());
    for (const Point point : pointsOf(level.size()))
        board[point] = {.wall = level[point].wall, .goal = level[point].box, .box = level[point].goal};

    FloorMap floor(level);
    floor.walkFrom(floor.placeOf(playersOn(level).at(0)));
    const std::span near = floor.reached();
    // There is always one, unless a walled-off box has left its goal here, and then nothing can be solved.
    const auto free =
        std::ranges::find_if(near, [&](Place place) { return !board[floor.pointOf(place)].box; });
    Square& start = board[floor.pointOf(free == near.end() ? near.front() : *free)];
    start = {.goal = start.goal, .player = true};
    return board;
}

std::optional<Solution> solutionFromPulls(const Board& level, const Game& pulling)
{
    if (!pulling.isWon())
        return std::nullopt;
    std::vector<Push> pushes;
    Point player = pulling.player();
    for (const Move move : std::views::reverse(pulling.moves())) {
        player = player + opposite(move.direction);
        if (move.push)
            pushes.push_back({player, opposite(move.direction)});
    }
    return solutionFromPushes(level, pushes);
}

} // namespace gridwright
