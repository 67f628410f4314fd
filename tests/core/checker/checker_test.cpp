#include "core/checker/checker.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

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
        QTest::newRow("no way round") << "########|#@$-$..#|########" << "deadlock" << "";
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

QTEST_GUILESS_MAIN(CheckerTest)
#include "checker_test.moc"
