#include "core/checker/checker.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace brute_force_test {

// A box that enters a blind tunnel never leaves it, so its length changes the size of the bitboards and
// nothing else.
Board withTunnel(const Board& level, int length)
{
    Board wider({level.size().width + length, level.size().height});
    for (const Point point : pointsOf(wider.size()))
        wider[point] = level.contains(point) ? level[point] : Square{.wall = true};
    for (int x = 0; x < length; ++x)
        wider[{level.size().width - 1 + x, 2}].wall = false;
    return wider;
}

// The tunnel turns a corner, so that the level spans too many squares for tables of distances.
Board withHugeTunnel(const Board& level)
{
    constexpr int length = 720;
    const Board wide = withTunnel(level, length);
    Board huge({wide.size().width, length});
    for (const Point point : pointsOf(huge.size()))
        huge[point] = wide.contains(point) ? wide[point] : Square{.wall = true};
    for (int y = 2; y < length - 1; ++y)
        huge[{huge.size().width - 2, y}].wall = false;
    return huge;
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

class BruteForceTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAndOptimaMatchOnRandomLevels()
    {
        const int count = randomLevelCount(1500);
        Random random(2026);
        int unsolvable = 0;
        for (int trial = 0; trial < count; ++trial) {
            const Board room = randomLevel(random);
            const int pushes = fewestByBruteForce(withTunnel(room, 1), Objective::FewestPushes);
            const int moves =
                pushes < 0 ? -1 : fewestByBruteForce(withTunnel(room, 1), Objective::FewestMoves);
            const Board level = withTunnel(room, std::array{1, 1, 30, 40, 54, 90, 200}[trial % 7]);
            const QByteArray name = picture(level).toLatin1();
            QVERIFY2(checkLevel(level).verdict == (pushes < 0 ? Verdict::Unsolvable : Verdict::Solved), name);
            QVERIFY2(fewestByChecker(level, Objective::FewestPushes) == pushes, name);
            QVERIFY2(fewestByChecker(level, Objective::FewestMoves) == moves, name);
            unsolvable += pushes < 0 ? 1 : 0;
        }
        QVERIFY(unsolvable > count / 5 && unsolvable < count * 4 / 5);
    }

    void fewestMovesMatchOnSymmetricLevels()
    {
        const int count = randomLevelCount(600);
        Random random(8);
        int solvable = 0;
        for (int trial = 0; trial < count; ++trial) {
            const Board level = randomSymmetricLevel(random);
            const int moves = fewestByBruteForce(level, Objective::FewestMoves);
            QVERIFY2(fewestByChecker(level, Objective::FewestMoves) == moves, picture(level).toLatin1());
            solvable += moves < 0 ? 0 : 1;
        }
        QVERIFY(solvable > count / 5 && solvable < count * 4 / 5);
    }

    void optimaMatchOnLevelsTooLargeForTables()
    {
        Random random(9);
        for (int left = randomLevelCount(12); left > 0;) {
            const Board room = randomLevel(random);
            if (boxesOn(room).size() != 2)
                continue;
            --left;
            for (const Objective objective : {Objective::FewestPushes, Objective::FewestMoves}) {
                QVERIFY2(fewestByChecker(withHugeTunnel(room), objective) ==
                             fewestByBruteForce(withTunnel(room, 1), objective),
                         picture(room).toLatin1());
            }
        }
    }

    // The complete search would answer these levels before the others had a turn.
    void eachStrategyAloneSolvesWhatCanBeSolved()
    {
        Random random(7);
        for (int trial = 0, count = randomLevelCount(300); trial < count; ++trial) {
            const Board level = randomLevel(random);
            if (boxesOn(level) == goalsOn(level) || fewestByBruteForce(level, Objective::FewestPushes) < 0)
                continue;
            for (const StrategyInfo& strategy : strategies()) {
                QVERIFY2(checkLevel(level, {.only = &strategy}).verdict == Verdict::Solved,
                         QByteArrayView(strategy.id).toByteArray() + ' ' + picture(level).toLatin1());
            }
        }
    }
};

REGISTER_TEST(BruteForceTest)

} // namespace brute_force_test

#include "brute_force_test.moc"
