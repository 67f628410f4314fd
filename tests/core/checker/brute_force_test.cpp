#include "core/base/random.h"
#include "core/checker/checker.h"
#include "tests/support/fixtures.h"

#include <deque>
#include <unordered_set>

using namespace gridwright;
using namespace gridwright::test;

namespace {

// At most 56 squares, so that a position fits one word.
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

// Breadth-first over single moves with no pruning at all. -1 for unsolvable.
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
    for (const Point point : pointsOf(level.size())) {
        start.boxes |= level[point].box ? bitOf(point) : 0;
        goals |= level[point].goal ? bitOf(point) : 0;
    }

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
            if (level[ahead].wall)
                continue;
            if ((state.boxes & bitOf(ahead)) == 0) {
                if (objective == Objective::FewestMoves)
                    queue.push_back({state.boxes, ahead, state.hasPushed, state.cost + 1});
                else
                    queue.push_front({state.boxes, ahead, state.hasPushed, state.cost});
            } else if (!level[ahead + way].wall && (state.boxes & bitOf(ahead + way)) == 0) {
                queue.push_back(
                    {state.boxes ^ bitOf(ahead) ^ bitOf(ahead + way), ahead, true, state.cost + 1});
            }
        }
    }
    return -1;
}

int fewestByChecker(const Board& level, Objective objective)
{
    const CheckResult result = checkLevel(level, {.objective = objective});
    if (result.verdict == Verdict::Unsolvable)
        return -1;
    if (result.verdict != Verdict::Solved || result.proved != objective)
        return -2;
    return static_cast<int>(objective == Objective::FewestMoves ? result.solution.moves.size()
                                                                : result.solution.pushes);
}

} // namespace

class BruteForceTest : public QObject {
    Q_OBJECT

private slots:
    // GRIDWRIGHT_RANDOM_LEVELS asks for a longer run.
    void verdictsAndOptimaMatchOnRandomLevels()
    {
        const int count = std::max(1500, qEnvironmentVariableIntValue("GRIDWRIGHT_RANDOM_LEVELS"));
        Random random(2026);
        int unsolvable = 0;
        for (int trial = 0; trial < count; ++trial) {
            const Board level = randomLevel(random);
            const int pushes = fewestByBruteForce(level, Objective::FewestPushes);
            const int moves = pushes < 0 ? -1 : fewestByBruteForce(level, Objective::FewestMoves);
            const QByteArray name = picture(level).toLatin1();
            QVERIFY2(checkLevel(level).verdict == (pushes < 0 ? Verdict::Unsolvable : Verdict::Solved), name);
            QVERIFY2(fewestByChecker(level, Objective::FewestPushes) == pushes, name);
            QVERIFY2(fewestByChecker(level, Objective::FewestMoves) == moves, name);
            unsolvable += pushes < 0 ? 1 : 0;
        }
        QVERIFY(unsolvable > count / 5 && unsolvable < count * 4 / 5);
    }
};

QTEST_GUILESS_MAIN(BruteForceTest)
#include "brute_force_test.moc"
