#include "core/textbook/deadlock_rules.h"

#include <algorithm>

namespace gridwright::textbook {
namespace {

bool isWall(const Board& board, Point point)
{
    return !board.contains(point) || board[point].wall;
}

std::vector<Point> boxesTouching(std::span<const Point> boxes, Point first)
{
    std::vector group{first};
    for (std::size_t index = 0; index < group.size(); ++index) {
        for (const Direction direction : allDirections) {
            const Point next = group[index] + direction;
            if (std::ranges::count(boxes, next) > 0 && std::ranges::count(group, next) == 0)
                group.push_back(next);
        }
    }
    return group;
}

} // namespace

Grid<bool> deadSquaresOf(const Board& board)
{
    Grid<bool> dead = areaAround(board, playersOn(board).front());
    std::vector<Point> live = goalsOn(board);
    for (const Point goal : live)
        dead[goal] = false;
    while (!live.empty()) {
        const Point box = live.back();
        live.pop_back();
        for (const Direction pull : allDirections) {
            if (const Point to = box + pull; !isWall(board, to) && !isWall(board, to + pull) && dead[to]) {
                dead[to] = false;
                live.push_back(to);
            }
        }
    }
    return dead;
}

std::vector<Point> frozenOffGoal(const Board& board, std::span<const Point> boxes, Point pushed)
{
    std::vector<Point> frozen = boxesTouching(boxes, pushed);
    const auto isFree = [&](Point point) {
        return !isWall(board, point) && std::ranges::count(frozen, point) == 0;
    };
    const auto canSlide = [&](Point box) {
        return (isFree(box + Direction::Up) && isFree(box + Direction::Down)) ||
               (isFree(box + Direction::Left) && isFree(box + Direction::Right));
    };
    for (auto loose = std::ranges::find_if(frozen, canSlide); loose != frozen.end();
         loose = std::ranges::find_if(frozen, canSlide))
        frozen.erase(loose);
    if (std::ranges::all_of(frozen, [&](Point box) { return board[box].goal; }))
        frozen.clear();
    return frozen;
}

} // namespace gridwright::textbook
