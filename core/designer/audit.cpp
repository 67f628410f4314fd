#include "core/designer/audit.h"

namespace gridwright {

namespace {

// Pulls a lone box from the goals. The player is let onto any side, so no square is called dead wrongly.
Grid<bool> liveSquares(const Board& level, const Grid<bool>& area)
{
    const auto isFloor = [&](Point point) { return area.contains(point) && area[point]; };
    Grid<bool> live(level.size());
    std::vector<Point> open = goalsOn(level);
    while (!open.empty()) {
        const Point box = open.back();
        open.pop_back();
        live[box] = true;
        for (const Direction direction : allDirections) {
            if (const Point to = box + direction; isFloor(to) && isFloor(to + direction) && !live[to])
                open.push_back(to);
        }
    }
    return live;
}

} // namespace

Audit auditOf(const Board& level, const Solution& solution)
{
    Point player = playersOn(level).at(0);
    const Grid<bool> area = areaAround(level, player);
    Grid<bool> trodden(level.size());
    trodden[player] = true;
    for (const Move move : solution.moves) {
        player = player + move.direction;
        trodden[player] = true;
    }

    // A pushed box leaves its square to the player, so a square that a box passes is trodden too.
    const Grid<bool> live = liveSquares(level, area);
    const auto inArea = [&](auto accepts) {
        return pointsWhere(level.size(), [&](Point point) { return area[point] && accepts(point); });
    };
    return {inArea([&](Point point) { return level[point].box && !trodden[point]; }),
            inArea([&](Point point) { return level[point].isBare() && !trodden[point]; }),
            inArea([&](Point point) { return !live[point]; })};
}

} // namespace gridwright
