#include "core/base/random.h"
#include "core/designer/explanation.h"
#include "core/designer/level_generator.h"
#include "core/designer/pull_plan.h"
#include "core/designer/shortcut.h"
#include "core/designer/what_if.h"
#include "core/formats/files.h"
#include "core/i18n/translation.h"
#include "core/sokoban/board_key.h"
#include "core/sokoban/reverse.h"
#include "core/sokoban/validation.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"
#include "tests/support/lost_sets.h"

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace advice_test {

Rating ratingOfLevel(const Board& level)
{
    return rate(level, checkLevel(level).solution, {});
}

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void theFewestTwistsAreWhatBruteForceFinds()
    {
        Random random(17);
        for (int left = randomLevelCount(60); left > 0; --left) {
            const Board level = randomLevel(random);
            if (Game(level).boxesOffGoals() == 0)
                continue;
            const LineSearchResult found = searchFewestTwists(level, {});
            const int fewest = fewestTwistsByBruteForce(level);
            QVERIFY2(found.verdict == (fewest < 0 ? Verdict::Unsolvable : Verdict::Solved),
                     qPrintable(picture(level)));
            if (fewest >= 0) {
                QCOMPARE(found.leastTwists, fewest);
                QCOMPARE(twistsOf(solutionFromPushes(level, found.steps).value()).twists(), fewest);
            }
        }
    }

    void aRatingSaysWhetherItIsExact()
    {
        const Board level = board("#######|#-----#|#-$$--#|#-@-..#|#-----#|#######");
        const Rating exact = ratingOfLevel(level);
        QCOMPARE(translated(exact.summary()) + "; " + translated(exact.partsText()),
                 "Easy: 6 twists (fewest); 4 box lines, 2 box changes");
        const Rating hasty = rate(level, checkLevel(level).solution, {1});
        QVERIFY(!hasty.isExact() && hasty.leastTwists <= 6 && hasty.twists() >= 6);
        VERIFY_HOLDS(translated(hasty.summary()), "at most");
        QCOMPARE(ratingOfLevel(board("#######|#-----#|#-@*--#|#-----#|#######")).twists(), 3);
    }

    void everyEditIsLegalAndJudgedAsTheCheckerWould()
    {
        const Board level = board("######|#-.--#|#-$#-#|#@---#|######");
        const std::vector<EditOutcome> outcomes = tryEdits(level, {.locked = {{3, 2}}});
        std::set<Edit::Kind> kinds;
        for (const EditOutcome& outcome : outcomes) {
            const auto [edited, shift] = outcome.appliedTo(level);
            QVERIFY2(problemsOf(edited).empty(), qPrintable(picture(edited)));
            QVERIFY(edited[Point(3, 2) + shift].wall);
            QCOMPARE(outcome.verdict, checkLevel(edited).verdict);
            QVERIFY(!outcome.rating || replaySolution(edited, lurdOf(outcome.rating->solution.moves)));
            kinds.insert(outcome.edit.kind);
        }
        QCOMPARE(kinds.size(), 5U);
        const std::vector<EditOutcome> harder = harderAmong(outcomes, ratingOfLevel(level));
        const auto twistsIn = [](const EditOutcome& outcome) { return outcome.rating->twists(); };
        QVERIFY(std::ranges::is_sorted(harder, std::greater(), twistsIn));
        QVERIFY(!harder.empty() && twistsIn(harder.back()) > ratingOfLevel(level).twists());
    }

    void aLostSetIsLostAndMinimal()
    {
        const Board level = board("########|#-$$---#|#@---$-#|#-.-.-.#|########");
        const LostBoxes lost = lostBoxesOf(level, {});
        QCOMPARE(listed(lost.boxes), "2,1");
        Random random(5);
        for (int left = randomLevelCount(80); left > 0; --left) {
            const Board each = randomLevel(random);
            if (checkLevel(each).verdict != Verdict::Unsolvable)
                continue;
            const auto [boxes, isMinimal] = lostBoxesOf(each, {});
            QVERIFY2(isMinimal && !canAllReachGoals(each, boxes), qPrintable(picture(each)));
            for (const Point box : boxes) {
                std::vector<Point> rest = boxes;
                std::erase(rest, box);
                QVERIFY(canAllReachGoals(each, rest));
            }
        }
    }

    void everyUnsolvableSharedLevelHasAMarkedSetThatIsLost()
    {
        SKIP_WITHOUT_SHARED_DATA();
        int unsolvable = 0;
        for (const char* name : {"sokoban/verdicts/edited.xsb", "sokoban/verdicts/rooms.xsb"}) {
            const Loaded loaded = readFile(sharedPath(name));
            for (const Level& level : std::get<Collection>(loaded.content).levels) {
                if (checkLevel(level.board).verdict != Verdict::Unsolvable)
                    continue;
                ++unsolvable;
                const std::vector<Point> boxes = lostBoxesOf(level.board, {30'000'000}).boxes;
                QVERIFY2(!boxes.empty() && !canAllReachGoals(level.board, boxes),
                         qPrintable(picture(level.board)));
            }
        }
        QVERIFY(unsolvable > 400);
    }

    void theClosestPositionHasTheMostBoxesOnGoals()
    {
        const ClosestPosition closest =
            closestPositionOf(board("#######|#$----#|#@$--.#|#----.#|#######"), {});
        QCOMPARE(picture(closest.board), "#######|#$----#|#---@*#|#----.#|#######");
        QCOMPARE(translated(closest.description()),
                 "After 3 pushes, with 1 box on goals. No position has more.");
    }

    void aShortcutIsShownWhereItSavesTheMost()
    {
        const Board level = board("#########|#-------#|#@$---.-#|#-------#|#-------#|#########");
        const auto solution = [&](const char* moves) { return replaySolution(level, moves).value(); };
        const auto shortcut = shortcutOf(level, solution("RurDlddrUluRRR"), solution("RRRR"));
        QCOMPARE(translated(shortcut.value().description()),
                 "After 1 push, you push 3,2 down, and the solver pushes 3,2 right. That saves 2 pushes.");
        QCOMPARE(listed(boxesOn(shortcut->position)), "3,2");
        QVERIFY(!shortcutOf(level, solution("udRRRR"), solution("RRRR")));
    }

    void aPullingGameIsPlannedToAWin()
    {
        Random random(9);
        for (int solved = 0; solved < 20;) {
            const Board level = randomLevel(random);
            Game game(reversed(level), Rules::Pulling);
            const CheckResult plan = planPulls(level, game.board(), Seconds(1), {});
            QVERIFY(plan.verdict != Verdict::Unknown);
            for (const Move move : plan.solution.moves)
                QVERIFY(game.move(move.direction, move.push));
            QCOMPARE(solutionFromPulls(level, game).has_value(), plan.verdict == Verdict::Solved);
            solved += plan.verdict == Verdict::Solved ? 1 : 0;
        }
    }

    void tidyingKeepsThePuzzleAndLeavesALeakAlone()
    {
        const Board slab = board("#######|#######|##@$.##|####-##|#######|#######");
        QCOMPARE(picture(tidied(slab)), "#####|#@$.#|###-#|--###");
        QCOMPARE(BoardKey(tidied(slab)).text(), BoardKey(slab).text());
        const Board leaking = board("#######|#######|##@$.--|#######");
        QCOMPARE(picture(tidied(leaking)), picture(leaking));
    }

    void aKeyAndItsMovesSurviveEveryTurn()
    {
        const Board level = board("######|#@---#|#-$#-#|#--.-#|######");
        const BoardKey key(level);
        QCOMPARE(key.text(), "3:----#.-$-@--");
        const std::string stored = key.toStored(lurdOf(checkLevel(level).solution.moves));
        for (const Turn turn : allTurns) {
            const Board other = turned(level, turn);
            QCOMPARE(BoardKey(other).text(), key.text());
            QVERIFY(replaySolution(other, BoardKey(other).fromStored(stored)));
            QCOMPARE(BoardKey(other).fromStored(key.toStored(Point{2, 2})), boxesOn(other).front());
        }
    }

    void theGeneratorKeepsASymmetryAndPutsBoxesOnGoals()
    {
        for (const RoomSymmetry& symmetry : roomSymmetries()) {
            for (const std::uint64_t seed : {1, 2, 3}) {
                const Board level =
                    generateLevel({{8, 9}, 3, Difficulty::Easy, seed, &symmetry, 1}).level.board;
                QCOMPARE(std::ranges::count(level, Square{.goal = true, .box = true}), 1);
                QCOMPARE(picture(tidied(level)), picture(level));
                for (const Turn turn : symmetry.turns)
                    QVERIFY2(std::ranges::equal(
                                 level, turned(level, turn), {}, [](Square square) { return square.wall; },
                                 [](Square square) { return square.wall; }),
                             qPrintable(picture(level)));
            }
        }
    }

    void theGeneratorFillsARoomWithoutTouchingItsWalls()
    {
        const Board room = board("-#######|##-----#|#--#-#-#|#------#|########");
        const Board level = generateLevel({.boxes = 2, .drawing = room}).level.board;
        QCOMPARE(picture(level).replace(QRegularExpression("[$.@+*]"), "-"), picture(room));
        QCOMPARE(checkLevel(level).verdict, Verdict::Solved);
        VERIFY_HOLDS(refusalOf([] { generateLevel({.drawing = board("####|#---|####")}); }),
                     "no room to fill");
    }
};

REGISTER_TEST(AdviceTest)

} // namespace advice_test

#include "advice_test.moc"
