#include "core/sokoban/walk.h"

#include "core/sokoban/floor_map.h"

namespace gridwright {

namespace {

FloorMap floorWithBoxes(const Board& board)
{
    FloorMap floor(board);
    for (const Point box : boxesOn(board))
        floor.block(floor.placeOf(box));
    return floor;
}

std::optional<std::vector<Direction>> walkOn(FloorMap& floor, Point from, Point to)
{
    const Place target = floor.placeOf(to);
    floor.walkFrom(floor.placeOf(from), target);
    return floor.isReached(target) ? std::optional(floor.wayTo(target)) : std::nullopt;
}

} // namespace

std::optional<std::vector<Direction>> shortestWalk(const Board& board, Point from, Point to)
{
    FloorMap floor = floorWithBoxes(board);
    return board.contains(to) ? walkOn(floor, from, to) : std::nullopt;
}

std::optional<Solution> solutionFromPushes(const Board& board, const std::vector<Push>& pushes)
{
    FloorMap floor = floorWithBoxes(board);
    Game game(board);
    for (const auto [box, direction] : pushes) {
        auto steps = walkOn(floor, game.player(), box + opposite(direction));
        if (!steps)
            return std::nullopt;
        steps->push_back(direction);
        for (const Direction step : *steps)
            game.move(step);
        if (game.isWon())
            break;
        floor.shift(floor.placeOf(box), floor.placeOf(box + direction));
    }
    return replaySolution(board, lurdOf(game.moves()));
}

} // namespace gridwright
