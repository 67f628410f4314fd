#include "core/designer/audit.h"

namespace gridwright {

namespace {

// The squares from which a lone box can reach a goal, found by pulling it from the goals. The player may
// stand on any side, so no live square is reported as dead.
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
    Grid<bool> visited(level.size());
    visited[player] = true;
    for (const Move move : solution.moves) {
        player = player + move.direction;
        visited[player] = true;
    }

    // The player steps onto every square that a box leaves, so this covers the boxes' routes too.
    const Grid<bool> live = liveSquares(level, area);
    const auto inArea = [&](auto accepts) {
        return pointsWhere(level.size(), [&](Point point) { return area[point] && accepts(point); });
    };
    return {inArea([&](Point point) { return level[point].box && !visited[point]; }),
            inArea([&](Point point) { return level[point].isBare() && !visited[point]; }),
            inArea([&](Point point) { return !live[point]; })};
}

} // namespace gridwright
