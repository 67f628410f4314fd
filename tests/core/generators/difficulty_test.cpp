#include "core/generators/maze_series.h"
#include "core/generators/targeting.h"
#include "core/graph/difficulty.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

using namespace gridwright;
using namespace gridwright::test;

namespace difficulty_test {

int ratingOf(const Maze& maze)
{
    return difficultyOf(maze).value_or(MazeDifficulty{-1}).cells;
}

class DifficultyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aCorridorCountsItsLengthAndNoRouteHasNone()
    {
        QCOMPARE(ratingOf(tileMaze("S....G")), 5);
        QCOMPARE(ratingOf(tileMaze("G.S..#G")), 2);
        QCOMPARE(ratingOf(tileMaze("S.#..G")), -1);
        QCOMPARE(ratingOf(tileMaze("S.....")), -1);
    }

    // Both have one route of 12 moves and one dead end of six cells.
    void aDeadEndTowardsTheGoalLuresMoreThanOneAway()
    {
        const int towards = ratingOf(tileMaze("######S......#G|######.#######.|######........."));
        const int away = ratingOf(tileMaze("......S#######G|######.#######.|######........."));
        QCOMPARE(towards, 12 + 5);
        QCOMPARE(away, 12 + 1);
    }

    void loopsAndOpenRoomsAreEasier()
    {
        const auto meanOf = [](double braid) {
            int sum = 0;
            for (int seed = 1; seed <= 10; ++seed)
                sum += ratingOf(generated("backtracker", squareTopology({25, 25}), seed, {{"braid", braid}}));
            return sum / 10;
        };
        Maze hall(squareTopology({25, 25}), WallStyle::Thin);
        hall.endpoints = cornerEndpoints(hall.tiles());
        QVERIFY(meanOf(1) < meanOf(0));
        QVERIFY(ratingOf(hall) < meanOf(1));
    }

    void everyGridIsRatedAndCanBeGeneratedToATarget()
    {
        for (const auto& [name, mazeSpec] : everyKindOfGrid()) {
            const Maze maze = generated("backtracker", mazeSpec, 1);
            const MazeDifficulty found = difficultyOf(maze).value_or(MazeDifficulty());
            QVERIFY2(found.moves > 0 && found.cells >= found.moves, qPrintable(name));
            for (const int target : mazeSpec.mask ? std::vector{found.cells} : std::vector{60, 700}) {
                const RatedMaze rated = mazeOfDifficulty(scalable(mazeSpec), {"backtracker", 5}, target, {});
                QVERIFY2(isNearDifficulty(rated.difficulty, target), qPrintable(name));
                QCOMPARE(ratingOf(rated.maze), rated.difficulty);
                Recorder silent;
                QVERIFY(generateMaze(mazeSpecOf(rated.maze), recipeLike(rated.maze), silent).ports() ==
                        rated.maze.ports());
            }
        }
    }

    void aTargetOutOfReachGivesTheNearest()
    {
        const auto fixed = [](double) { return MazeSpec(squareTopology({6, 6})); };
        const RatedMaze rated = mazeOfDifficulty(fixed, {"backtracker", 1}, 500, {});
        QVERIFY(!isNearDifficulty(rated.difficulty, 500) && rated.difficulty >= 30);
        QCOMPARE(targetDifficultyOf("hard"), 600);
        VERIFY_HOLDS(refusalOf([] { targetDifficultyOf("2"); }), "from 5 to");
    }

    void anEvenSeriesStaysWithinATenth()
    {
        const Maze first = generated("backtracker", squareTopology({20, 20}), 1);
        MazeSeries series(first, true);
        for (std::size_t index = 1; index < 12; ++index)
            QVERIFY(10 * std::abs(ratingOf(*series.at(index, {}).maze) - ratingOf(first)) <= ratingOf(first));
    }
};

REGISTER_TEST(DifficultyTest)

} // namespace difficulty_test

#include "difficulty_test.moc"
