#include "core/sokoban/validation.h"
#include "core/sokoban/walk.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace rules_test {

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void onlyOneBoxCanBePushedAndOnlyOntoFloor()
    {
        Game game(board("-$---|-@$$-|-#---"));
        QVERIFY(!game.move(Direction::Right));
        QVERIFY(!game.move(Direction::Down));
        QVERIFY(!game.move(Direction::Up));
        QVERIFY(game.move(Direction::Left));
        QVERIFY(!game.move(Direction::Left));
        QCOMPARE(game.moves().size(), 1U);
    }

    void undoAndRedoRetraceMovesAndCounts()
    {
        Game game(board("#@-$.#"));
        game.move(Direction::Right);
        game.move(Direction::Right);
        QVERIFY(game.isWon());
        game.restart();
        QCOMPARE(picture(game.board()), "#@-$.#");
        QCOMPARE(game.pushes(), 0U);
        game.redo();
        game.redo();
        QCOMPARE(picture(game.board()), "#--@*#");
        QCOMPARE(lurdOf(game.moves()), "rR");
    }

    void aDifferentMoveDropsWhatWasUndone()
    {
        Game game(board("-@--"));
        game.move(Direction::Right);
        game.move(Direction::Right);
        game.restart();
        game.move(Direction::Right);
        QVERIFY(game.canRedo());
        game.move(Direction::Left);
        QVERIFY(!game.canRedo());
    }

    void aLevelThatStartsSolvedNeedsAPush()
    {
        const Board solved = board("-----|-@*--|-----");
        QVERIFY(!replaySolution(solved, "l"));
        QVERIFY(replaySolution(solved, "RurrdL"));
    }

    void aReplayIgnoresCaseAndMustEndSolved()
    {
        const Board level = board("#@-$.-#");
        QCOMPARE(lurdOf(replaySolution(level, "RR")->moves), "rR");
        for (const char* wrong : {"r", "rRR", "lrR", "rx"})
            QVERIFY2(!replaySolution(level, wrong), wrong);
    }

    void aSolutionIsStoredOnceAndLapsesWithAnEdit()
    {
        Level level{board("#@-$.#")};
        storeSolution(level, *replaySolution(level.board, "rr"));
        storeSolution(level, *replaySolution(level.board, "RR"));
        QCOMPARE(level.records.size(), 1U);
        QCOMPARE(level.records[0].title, "Solution 2/1");
        level.board[{2, 0}].wall = true;
        QVERIFY(solutionsOf(level).empty());
    }

    void aWalkGoesRoundBoxes()
    {
        const Board level = board("@$-|---|-#$");
        QCOMPARE(shortestWalk(level, {0, 0}, {2, 0})->size(), 4U);
        QVERIFY(shortestWalk(level, {0, 0}, {0, 0})->empty());
        QVERIFY(!shortestWalk(level, {0, 0}, {2, 2}));
    }

    void problemsAreNamedAndMarked_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cells");
        QTest::newRow("no player") << "#####|#-$.#|#####" << "no player" << "";
        QTest::newRow("two players") << "######|#@$.@#|######" << "2 players" << "1,1 4,1";
        QTest::newRow("no boxes") << "###|#@#|###" << "no boxes" << "";
        QTest::newRow("spare box") << "#######|#@$$*.#|#######" << "3 boxes but 2 goals" << "";
        QTest::newRow("spare box alone") << "######|#@$**#|######" << "3 boxes but 2 goals" << "2,1";
        QTest::newRow("spare goal") << "#####|#+*-#|#####" << "1 box but 2 goals" << "1,1";
        QTest::newRow("gap at the edge") << "##-##|#@$.#|#####" << "leak" << "2,0";
        QTest::newRow("gap with a margin") << "-------|-#####-|-#@$.#-|-##-##-|-------" << "leak" << "3,3";
        QTest::newRow("two gaps in line") << "#####|-@$.-|#####" << "leak" << "0,1 4,1";
        QTest::newRow("no walls") << "-----|-@$.-|-----" << "not enclosed" << "1,1";
    }

    void problemsAreNamedAndMarked()
    {
        QFETCH(const QString, rows);
        QFETCH(const QString, words);
        QFETCH(const QString, cells);
        const auto problems = problemsOf(board(rows.toStdString()));
        QCOMPARE(problems.size(), 1U);
        VERIFY_HOLDS(translated(problems[0].text), words);
        QCOMPARE(listed(problems[0].cells), cells);
    }

    void missingCornersAndDecorationAreLegal()
    {
        QVERIFY(problemsOf(board("-###--*|#@$.#--|-###-#-")).empty());
    }
};

REGISTER_TEST(RulesTest)

} // namespace rules_test

#include "rules_test.moc"
