#include "tests/support/brute_force.h"

#include "core/base/grid.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace gridwright::test {

Board randomLevel(Random& random)
{
    Board level = walledRoom({5 + random.below(4), 5 + random.below(3)});
    const auto floorWhere = [&](auto accepts) -> Square& {
        const auto points =
            pointsWhere(level.size(), [&](Point p) { return !level[p].wall && accepts(level[p]); });
        return level[points[random.below(points.size())]];
    };
    for (int walls = random.below(level.size().width - 2); walls > 0; --walls)
        floorWhere([](Square) { return true; }).wall = true;
    for (int boxes = 1 + random.below(4); boxes > 0; --boxes) {
        Square& goal = floorWhere([](Square square) { return !square.goal && !square.box; });
        goal.goal = goal.box = true;
        if (random.chance(0.1))
            break;
    }
    floorWhere([](Square square) { return !square.box; }).player = true;

    // Random pulls leave a solvable level. One more wall then spoils about half of them, often subtly.
    Point player = playersOn(level)[0];
    level[player].player = false;
    for (int step = 0; step < 150; ++step) {
        const Direction way = allDirections[random.below(4)];
        if (level[player + way].wall || level[player + way].box)
            continue;
        if (level[player + opposite(way)].box && random.chance(0.8)) {
            level[player + opposite(way)].box = false;
            level[player].box = true;
        }
        player = player + way;
    }
    level[player].player = true;
    if (std::ranges::count(level, Square{}) > 0 && random.chance(0.8))
        floorWhere([](Square square) { return square.isBare(); }).wall = true;
    return level;
}

int fewestByBruteForce(const Board& level, Objective objective)
{
    const auto bitOf = [&](Point point) { return std::uint64_t{1} << level.size().indexOf(point); };
    struct State {
        std::uint64_t boxes = 0;
        Point player;
        bool hasPushed = false;
        int cost = 0;
    };
    State start{.player = playersOn(level)[0]};
    std::uint64_t goals = 0;
    for (const Point box : boxesOn(level))
        start.boxes |= bitOf(box);
    for (const Point goal : goalsOn(level))
        goals |= bitOf(goal);

    std::unordered_set<std::uint64_t> seen;
    for (std::deque queue{start}; !queue.empty();) {
        const State state = queue.front();
        queue.pop_front();
        if (state.boxes == goals && state.hasPushed)
            return state.cost;
        if (!seen.insert(state.boxes << 7U | level.size().indexOf(state.player) << 1U |
                         (state.hasPushed ? 1U : 0U))
                 .second)
            continue;
        for (const Direction way : allDirections) {
            const Point ahead = state.player + way;
            const bool isPush = (state.boxes & bitOf(ahead)) != 0;
            if (level[ahead].wall ||
                (isPush && (level[ahead + way].wall || (state.boxes & bitOf(ahead + way)) != 0)))
                continue;
            if (isPush)
                queue.push_back(
                    {state.boxes ^ bitOf(ahead) ^ bitOf(ahead + way), ahead, true, state.cost + 1});
            else if (objective == Objective::FewestMoves)
                queue.push_back({state.boxes, ahead, state.hasPushed, state.cost + 1});
            else
                queue.push_front({state.boxes, ahead, state.hasPushed, state.cost});
        }
    }
    return -1;
}

} // namespace gridwright::test
