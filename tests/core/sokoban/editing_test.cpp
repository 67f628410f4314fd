#include "core/checker/checker.h"
#include "core/formats/sokoban/pasted_moves.h"
#include "core/sokoban/attempt.h"
#include "core/sokoban/box_routes.h"
#include "core/sokoban/duplicates.h"
#include "core/sokoban/editing.h"
#include "core/sokoban/reverse.h"
#include "core/sokoban/validation.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace editing_test {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void solutionsTurnWithTheBoard()
    {
        const Level level{.board = board("######|#@$--#|####.#|####-#|######"),
                          .records = {{.moves = "RR*u"}}};
        QCOMPARE(turned(level, leftToRight).records.at(0).moves, "LL*u");
        QCOMPARE(picture(turned(level.board, clockwise)), "#####|###@#|###$#|###-#|#-.-#|#####");
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            Level solved{.board = randomLevel(random)};
            if (const CheckResult result = checkLevel(solved.board); result.verdict == Verdict::Solved)
                storeSolution(solved, result.solution);
            for (const Turn turn : allTurns)
                QCOMPARE(solutionsOf(turned(solved, turn)).size(), solved.records.size());
        }
    }

    void outerWallsCloseLeaksAndEncloseLoosePieces()
    {
        QCOMPARE(picture(withOuterWalls(board("##-##|#@$.#|#####"))), "#####|#@$.#|#####");
        QCOMPARE(picture(withOuterWalls(board("@-$-.|-----"))), "#######|#@-$-.#|#######");
        QCOMPARE(picture(withOuterWalls(board("#####|#@$.#|#####"))), "#####|#@$.#|#####");
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            Board holed = randomLevel(random);
            for (int hole = 0; hole < 6; ++hole)
                holed[holed.size().pointAt(random.below(holed.size().area()))].wall = false;
            QVERIFY2(problemsOf(withOuterWalls(holed)).empty(), qPrintable(picture(holed)));
        }
    }

    void aBoardGrowsOnlyUpToTheLimit()
    {
        GrowingBoard growing(board("@"));
        growing.stamp(board("-@#"), {-3, 1});
        QCOMPARE(picture(growing.board()), "---|@#-");
        QCOMPARE(growing.shift(), Point(2, 0));
        growing.include({{maxBoardSide, 0}, {1, 1}});
        QCOMPARE(picture(trimmed(growing.board())), "@#");
        QCOMPARE(growing.board().size(), Size(3, 2));
    }

    void duplicatesIgnoreTurnsDecorationAndWalking()
    {
        const Board level = board("######|#@-$.#|#--###|####--");
        const std::vector<Level> levels{{level},
                                        {board("######|#--$+#|#--###|####--")},
                                        {turned(level, {1, true})},
                                        {board("-######*|-#--$.#-|-#-@####|-#######")},
                                        {board("#-#")},
                                        {board("#|-|#")}};
        QCOMPARE(firstCopies(levels), std::vector<std::size_t>({0, 1, 0, 0, 4, 4}));
    }

    void aBoxGoesWhereverThePlayerCanGetBehindIt()
    {
        const Board level = board("#######|#@$---#|###-$-#|###---#|#######");
        const BoxRoutes routes(level, {2, 1}, Rules::Pushing);
        QCOMPARE(listed(routes.destinations()), "1,1 3,1 4,1 5,1");
        QCOMPARE(lurdOf(routes.movesTo({1, 1})), "RRddrruuLLL");
        QVERIFY(routes.movesTo({3, 3}).empty());
    }

    void everyBoxRouteCanBePlayed()
    {
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            const Board level = randomLevel(random);
            const Rules rules = round % 2 == 0 ? Rules::Pushing : Rules::Pulling;
            const Point box = boxesOn(level).front();
            const BoxRoutes routes(level, box, rules);
            for (const Point destination : routes.destinations()) {
                Game game(level, rules);
                for (const Move move : routes.movesTo(destination))
                    QVERIFY(game.move(move.direction, move.push));
                QVERIFY(game.board()[destination].box && !game.board()[box].box);
                game.restart();
                QCOMPARE(game.board(), level);
            }
        }
    }

    void pullingTheBoxesBackGivesASolution()
    {
        const Board level = board("#######|#@-$-.#|#######");
        Game game(reversed(level), Rules::Pulling);
        QCOMPARE(picture(game.board()), "#######|#@-.-$#|#######");
        for (int step = 0; step < 3; ++step)
            QVERIFY(game.move(Direction::Right));
        QVERIFY(!game.move(Direction::Right));
        game.move(Direction::Left, true);
        QVERIFY(!solutionFromPulls(level, game));
        game.move(Direction::Left, true);
        QCOMPARE(lurdOf(solutionFromPulls(level, game).value().moves), "rRR");
    }

    void anAttemptIsUndoneAnActionAtATime()
    {
        Attempt attempt(board("########|#@--$-.#|########"), Rules::Pushing);
        attempt.seek(attempt.plan(movesIn("r"), true));
        QCOMPARE(attempt.plan(movesIn("rRRR"), true), 3);
        QCOMPARE(attempt.nextStop(), 4);
        attempt.seek(4);
        QCOMPARE(attempt.previousStop(), 1);
        attempt.seek(2);
        QCOMPARE(attempt.plan(movesIn("l"), true), 1);
        QCOMPARE(attempt.nextStop(), 3);
        QCOMPARE(attempt.previousStop(), 1);
    }

    void pastedMovesMayBeWrappedEncodedOrTitled()
    {
        QCOMPARE(lurdOf(movesIn("Solution 7/2\r\n  2(rU) 3\r\nl\r\nBy someone\r\ndull")), "rUrUlll");
        QCOMPARE(lurdOf(movesIn("Solution: rR")), "rR");
        VERIFY_HOLDS(refusalOf([] { movesIn("hello 12"); }), "No moves");
    }
};

REGISTER_TEST(EditingTest)

} // namespace editing_test

#include "editing_test.moc"
