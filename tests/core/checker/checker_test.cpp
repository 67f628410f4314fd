#include "core/base/descriptors.h"
#include "core/base/grid.h"
#include "core/checker/checker.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace checker_test {

// 200 squares a side, with a box on every `gap`th square both ways and its goal diagonally next to it.
Board warehouse(int gap)
{
    Board hall = walledRoom({200, 200});
    hall[{1, 1}].player = true;
    for (const Point place : pointsOf({194 / gap, 194 / gap})) {
        hall[{3 + gap * place.x, 3 + gap * place.y}].box = true;
        hall[{4 + gap * place.x, 4 + gap * place.y}].goal = true;
    }
    return hall;
}

class CheckerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void boxesFrozenOnGoalsAreNoDeadlock()
    {
        const CheckResult result = checkLevel(board("######|#*---#|#*@$.#|######"));
        QCOMPARE(lurdOf(result.solution.moves), "R");
        QCOMPARE(result.proved, Objective::AnySolution);
    }

    void fewestMovesCountsTheWalking()
    {
        const CheckResult result =
            checkLevel(board("######|#----#|#+$--#|#----#|######"), {.objective = Objective::FewestMoves});
        QCOMPARE(translated(countsOf(result.solution, result.proved)), "5 moves (fewest), 1 push");
        QCOMPARE(translated(countsOf(result.solution, Objective::FewestPushes)), "1 push (fewest), 5 moves");
    }

    void aLevelThatStartsSolvedIsSolvedAgain()
    {
        const Board level = board("#######|#-----#|#-@*--#|#######");
        for (const Objective objective :
             {Objective::AnySolution, Objective::FewestPushes, Objective::FewestMoves})
            QCOMPARE(checkLevel(level, {.objective = objective}).solution.pushes, 2U);
        QCOMPARE(checkLevel(board("####|#@*#|####")).verdict, Verdict::Unsolvable);
    }

    void decorationIsLeftOut()
    {
        QCOMPARE(lurdOf(checkLevel(board("#####--|#@$.#-*|#####--")).solution.moves), "R");
    }

    void unsolvableComesWithAReason_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cells");
        QTest::newRow("corner") << "######|#$---#|#-@$.#|#---.#|######" << "never be pushed to a goal"
                                << "1,1";
        QTest::newRow("frozen pair") << "########|#.-$$-.#|#--@---#|########" << "frozen" << "3,1 4,1";
        QTest::newRow("sealed box") << "########|#@$.#$.#|########" << "walled off" << "5,1";
        QTest::newRow("sealed goal") << "#########|#@$$-.#.#|#########" << "walled off" << "7,1";
        QTest::newRow("no way round") << "########|#@$-$..#|########" << "never be opened" << "2,1 3,1 4,1";
        QTest::newRow("shortage") << "###########|#.-$-$-$-.#|#----@---.#|###########"
                                  << "No box can be pushed to this goal" << "9,2";
        QTest::newRow("too few goals")
            << "#########|#-$-$-.-#|#-------#|#-$-@-$-#|#-.-.-.-#|#-------#|#########"
            << "These 2 boxes can reach only 1 goal" << "2,1 4,1 6,1";
        QTest::newRow("too few boxes")
            << "#########|#-.-$-.-#|#-#####-#|#-------#|#-$-$-$-#|#@-.-.--#|#-------#|#########"
            << "These 2 goals are within reach of only 1 box" << "2,1 4,1 6,1";
        QTest::newRow("a goal that no box reaches")
            << "##########|###----###|#@-$#$--##|#-#...#--#|#--$..$--#|##--#$---#|###----###|##########"
            << "No box can be pushed to this goal" << "4,3";
        QTest::newRow("a box that can move, but only to its loss")
            << "##########|###----###|#@-$#$--##|#-#...-$-#|#-$-..$-##|##--#---##|####---###|##########"
            << "Every push of this box loses" << "7,3";
        QTest::newRow("behind boxes that must stay") << "#########|#@$-**-.#|#-------#|#########"
                                                     << "Some boxes must stay on their goals" << "2,1";
        QTest::newRow("all tried") << "######|#-$.-#|#-$--#|#.-#-#|#@--##|######" << "positions were tried"
                                   << "";
    }

    void unsolvableComesWithAReason()
    {
        QFETCH(const QString, rows);
        QFETCH(const QString, words);
        QFETCH(const QString, cells);
        const CheckResult result = checkLevel(board(rows.toStdString()));
        QCOMPARE(result.verdict, Verdict::Unsolvable);
        VERIFY_HOLDS(translated(result.reason.text), words);
        QCOMPARE(listed(result.reason.cells), cells);
    }

    void anIllegalLevelIsInvalid()
    {
        const CheckResult result = checkLevel(board("##-##|#@$.#|#####"));
        QCOMPARE(result.verdict, Verdict::Invalid);
        QCOMPARE(listed(result.reason.cells), "2,0");
    }

    void aLimitGivesUnknownAndIsNamed()
    {
        const auto reasonWith = [](Limits limits) {
            const CheckResult result =
                checkLevel(vastLevel(), {.objective = Objective::FewestMoves, .limits = limits});
            return result.verdict == Verdict::Unknown ? translated(result.reason.text) : QString();
        };
        VERIFY_HOLDS(reasonWith({.time = Seconds(0.05)}), "time limit of 0.05 s");
        VERIFY_HOLDS(reasonWith({.bytes = megabyte}), "memory limit of 1 MB");
    }

    void limitsHoldWithThousandsOfBoxes()
    {
        for (const int gap : {3, 40}) {
            for (const int threads : {1, 4}) {
                const auto reasonWith = [&](Limits limits) {
                    return translated(
                        checkLevel(warehouse(gap), {.limits = limits, .threads = threads}).reason.text);
                };
                VERIFY_HOLDS(reasonWith({.time = Seconds(0.001)}), "time limit");
                VERIFY_HOLDS(reasonWith({.bytes = megabyte / 4}), "memory limit");
            }
        }
    }

    void aHugeRoomNeedsLittleMemory()
    {
        Board hall = walledRoom({1000, 1000});
        hall[{500, 500}].player = hall[{501, 500}].box = hall[{502, 500}].goal = true;
        const CheckResult result = checkLevel(hall, {.limits = {.bytes = 96 * megabyte}, .threads = 4});
        QCOMPARE(lurdOf(result.solution.moves), "R");
        QCOMPARE(result.nodes, 1);
    }

    // Forty boxes can make their way in too many orders for A*.
    void boundsProveTheFewestPushesForManyBoxes()
    {
        const CheckResult result = checkLevel(vastLevel(), {.objective = Objective::FewestPushes});
        QCOMPARE(result.proved, Objective::FewestPushes);
        QCOMPARE(result.solution.pushes, 840U);
    }

    // The generator walls off the floor that this search's solution does not use. If these totals change, so
    // does the level that some recipe gives.
    void theSearchThatRecipesDependOnIsPinned()
    {
        std::int64_t nodes = 0;
        std::size_t moves = 0;
        Random random(3);
        for (int trial = 0; trial < 400; ++trial) {
            const CheckResult result =
                checkLevel(trial % 2 == 0 ? randomLevel(random) : randomLevelWithNooks(random),
                           {.objective = Objective::FewestPushes, .only = &strategies().front()});
            nodes += result.nodes;
            moves += result.solution.moves.size();
        }
        QCOMPARE(QString("%1 nodes, %2 moves").arg(nodes).arg(moves), "6553 nodes, 7382 moves");
    }

    void oneThreadAlwaysTriesTheSamePositions()
    {
        const CheckResult result = checkLevel(vastLevel());
        QCOMPARE(result.verdict, Verdict::Solved);
        QCOMPARE(result.nodes, 1712);
    }

    // One total over many levels, with every objective and every strategy. Almost any change to the search
    // alters it, and a refactoring must not. After an intended change, update it and docs/performance.md.
    void theNodeCountOverManyLevelsIsPinned()
    {
        std::int64_t nodes = 0;
        const auto count = [&](const Board& level, CheckRequest request) {
            request.limits.time = std::chrono::hours(24);
            const CheckResult result = checkLevel(level, request);
            nodes += result.nodes;
            return result.verdict;
        };
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Board level = trial % 2 == 0 ? randomLevel(random) : randomLevelWithNooks(random);
            count(level, {.objective = Objective::FewestPushes});
            count(level, {.objective = Objective::FewestMoves});
            // A strategy that runs alone may never end on a level that is unsolvable or starts solved.
            if (count(level, {}) != Verdict::Solved || boxesOn(level) == goalsOn(level))
                continue;
            for (const StrategyInfo& strategy : strategies())
                count(level, {.only = &strategy});
        }
        QCOMPARE(nodes, 285'006);
    }

    void samplesShowPositionsDeadSquaresAndThePackingOrder()
    {
        const Board level = vastLevel();
        std::vector<SearchSample> samples;
        const CheckResult result = checkLevel(
            level, {.only = &withId(strategies(), "packing"),
                    .onSample = [&](SearchSample sample) { samples.push_back(std::move(sample)); }});
        QCOMPARE(result.verdict, Verdict::Solved);
        QCOMPARE(samples.at(99).progress.nodes, 100);
        QCOMPARE(samples.front().boxes, goalsOn(level));
        QCOMPARE(listed({samples.back().deadSquares->front()}), "1,1");
        QVERIFY(samples.back().packingOrder->size() >= goalsOn(level).size());
    }

    void progressIsReportedAndCancellingGivesUnknown()
    {
        const std::stop_source stop;
        const CheckResult result =
            checkLevel(vastLevel(), {.objective = Objective::FewestMoves,
                                     .stop = stop.get_token(),
                                     .onProgress = [&](CheckProgress) { stop.request_stop(); }});
        QCOMPARE(result.verdict, Verdict::Unknown);
        VERIFY_HOLDS(translated(result.reason.text), "cancelled");
    }
};

REGISTER_TEST(CheckerTest)

} // namespace checker_test

#include "checker_test.moc"
