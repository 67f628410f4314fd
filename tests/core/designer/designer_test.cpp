#include "core/base/error.h"
#include "core/designer/audit.h"
#include "core/designer/fixes.h"
#include "core/designer/generator/reverse_search.h"
#include "core/designer/generator/rooms.h"
#include "core/designer/level_generator.h"
#include "core/designer/optimiser.h"
#include "core/designer/optimiser/replanner.h"
#include "core/designer/quick_check.h"
#include "core/sokoban/editing.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"

#include <map>
#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace designer_test {

// Wanders at random for a while, and then solves what is left.
std::optional<Solution> wastefulSolution(const Board& level, Random& random)
{
    Game game(level);
    for (int step = 0; step < 60 && !game.isWon(); ++step) {
        if (game.move(allDirections[random.below(4)]) && !game.isWon() &&
            checkLevel(game.board()).verdict != Verdict::Solved)
            game.undo();
    }
    return replaySolution(level, lurdOf(game.moves()) +
                                     (game.isWon() ? "" : lurdOf(checkLevel(game.board()).solution.moves)));
}

class DesignerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void theOptimiserReachesWhatBruteForceDoes()
    {
        Random random(3);
        for (int solved = 0; solved < 25;) {
            const Board level = randomLevel(random);
            if (fewestByBruteForce(level, Objective::FewestPushes) < 0)
                continue;
            ++solved;
            const Solution wasteful = wastefulSolution(level, random).value();
            for (const Objective objective : {Objective::FewestPushes, Objective::FewestMoves}) {
                const CheckResult result =
                    optimise(level, wasteful, {.objective = objective, .time = Seconds(100)});
                QCOMPARE(replaySolution(level, lurdOf(result.solution.moves)), result.solution);
                QCOMPARE(result.proved, objective);
                QCOMPARE(objective == Objective::FewestMoves ? result.solution.moves.size()
                                                             : result.solution.pushes,
                         fewestByBruteForce(level, objective));
            }
        }
    }

    void replanningAloneShortensAndNeverSpoils()
    {
        const Board level =
            board("##########|#--------#|#-$-$-$--#|#@-------#|#--...---#|#--------#|##########");
        Random random(8);
        const Solution wasteful = wastefulSolution(level, random).value();
        for (const MoveCosts costs : {MoveCosts{1, 0}, MoveCosts{1, 1}}) {
            const auto costOf = [&](const Solution& solution) {
                return costs.step == 0 ? solution.pushes : solution.moves.size();
            };
            Plan plan(level, wasteful);
            std::size_t cost = costOf(wasteful);
            for (int round = 0; round < 200; ++round) {
                const Segment segment = randomSegment(plan, random);
                if (const auto pushes = Replanner(plan, segment, costs, random).search(3000))
                    plan.replace(segment.firstRun, segment.endRun, *pushes);
                const auto solution = solutionFromPushes(level, plan.pushes());
                QVERIFY(solution);
                QVERIFY(costOf(*solution) <= std::exchange(cost, costOf(*solution)));
            }
            QVERIFY(cost < costOf(wasteful));
            QVERIFY(costs.step > 0 ||
                    cost == checkLevel(level, {.objective = Objective::FewestPushes}).solution.pushes);
        }
    }

    void aStoppedOptimiserReturnsItsBestSoFar()
    {
        const Board level = board("#######|#-----#|#@$.--#|#######");
        const Solution wasteful = replaySolution(level, "RRurrdL").value();
        std::stop_source stop;
        const CheckResult early =
            optimise(level, wasteful,
                     {.stop = stop.get_token(), .onBetter = [&](const Solution&) { stop.request_stop(); }});
        QCOMPARE(lurdOf(early.solution.moves), "R");
        QCOMPARE(early.proved, Objective::AnySolution);
        QCOMPARE(optimise(level, wasteful, {.stop = stop.get_token()}).solution, wasteful);
    }

    void aLevelThatStartsSolvedKeepsItsPushes()
    {
        const Board level = board("######|#----#|#@*--#|######");
        QCOMPARE(optimise(level, replaySolution(level, "RurrdL").value(), {}).solution.pushes, 2);
    }

    void twistsAreTheTrueFewest()
    {
        Random random(1);
        for (int made = 0; made < 12;) {
            const HardestStart found = findHardestStart(randomRoom({7, 7}, 2, {}, random), 0, 1000, {});
            if (!found.isLevel())
                continue;
            ++made;
            QCOMPARE(found.twists, fewestTwistsByBruteForce(found.level));
            QVERIFY(solutionFromPushes(found.level, found.solution));
        }
    }

    void generatedLevelsAreSolvedAndWasteNothing_data()
    {
        QTest::addColumn<LevelRecipe>("recipe");
        QTest::newRow("least") << LevelRecipe{{5, 5}, 1, Difficulty::Easy, 1};
        QTest::newRow("narrow") << LevelRecipe{{5, 14}, 3, Difficulty::Easy, 2};
        QTest::newRow("usual") << LevelRecipe{{10, 10}, 4, Difficulty::Medium, maxSeed};
        QTest::newRow("large") << LevelRecipe{{16, 12}, 6, Difficulty::Easy, 4};
    }

    void generatedLevelsAreSolvedAndWasteNothing()
    {
        QFETCH(const LevelRecipe, recipe);
        Board lastDraft;
        const GeneratedLevel made =
            generateLevel(recipe, {.onDraft = [&](const Draft& draft) { lastDraft = draft.board; }});
        const Board& level = made.level.board;
        QVERIFY(level.size().width <= recipe.size.width && level.size().height <= recipe.size.height);
        QCOMPARE(tidied(level), level);
        QCOMPARE(boxesOn(level).size(), recipe.boxes);
        QCOMPARE(solutionsOf(made.level), std::vector{made.check.solution});
        QCOMPARE(listed(auditOf(level, made.check.solution).idleBoxes), "");
        QCOMPARE(listed(auditOf(level, made.check.solution).spareFloor), "");
        QCOMPARE(made.check.solution.pushes,
                 checkLevel(level, {.objective = Objective::FewestPushes}).solution.pushes);
        QCOMPARE(lastDraft, level);
    }

    void difficultyRisesAndASeedAlwaysGivesTheSameLevel()
    {
        const auto made = [](Difficulty difficulty) { return generateLevel({{7, 7}, 2, difficulty, 9}); };
        QCOMPARE(picture(made(Difficulty::Easy).level.board),
                 "-####--|-#--#--|-#--#--|-#$-#--|##@$###|#.---.#|#######");
        QVERIFY(made(Difficulty::Easy).twists < made(Difficulty::Medium).twists);

        // Only a hard recipe is sure to get as far as varying its room.
        const GeneratedLevel hard = made(Difficulty::Hard);
        QCOMPARE(picture(hard.level.board), "--#####|-##--.#|-#---.#|##$---#|#@$-###|#---#--|#####--");
        QVERIFY(made(Difficulty::Medium).twists < hard.twists);
    }

    void generatingCanBeCancelled()
    {
        std::stop_source stop;
        const LevelObserver observer{.stop = stop.get_token(),
                                     .onProgress = [&](double, std::int64_t) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, generateLevel({.difficulty = Difficulty::Hard}, observer));
    }

    void theAuditFindsIdleBoxesSpareFloorAndDeadSquares()
    {
        const Board level = board("######*|#*--##-|#@$.-#-|######-");
        const Audit audit = auditOf(level, replaySolution(level, "R").value());
        QCOMPARE(listed(audit.idleBoxes), "1,1");
        QCOMPARE(listed(audit.spareFloor), "2,1 3,1 4,2");
        QCOMPARE(listed(audit.deadSquares), "3,1 1,2 4,2");
    }

    void everySuggestedFixIsOneEditThatSolves()
    {
        const Board level = board("########|#------#|#@$#.--#|########");
        const std::vector<Fix> fixes = suggestFixes(level, {.blamed = checkLevel(level).reason.cells});
        std::set<Fix::Kind> kinds;
        for (const Fix& fix : fixes) {
            const Board mended = fix.appliedTo(level).board();
            QVERIFY(replaySolution(mended, lurdOf(fix.solution.moves)));
            QCOMPARE(pointsWhere(level.size(), [&](Point p) { return level[p] != mended[p]; }).size(),
                     fix.kind == Fix::Kind::RemoveWall ? 1 : 2);
            kinds.insert(fix.kind);
        }
        QVERIFY(kinds.contains(Fix::Kind::RemoveWall) && kinds.contains(Fix::Kind::MoveBox));
        QCOMPARE(suggestFixes(board("#######|#$---$#|#.@.--#|#$-.--#|#######"), {}).size(), 0);
        QCOMPARE(translated(suggestFixes(board("######|#.@$-#|######"), {}).at(0).description()),
                 "Move the goal at 1,1 to 4,1");
    }

    void theQuickCheckAnswersWithAKnownSolutionFirst()
    {
        QStringList announced;
        const auto check = [&](std::string_view rows) {
            return quickCheck(board(rows),
                              {.worthTrying = {"RRurrdL", "u"}, .onSolved = [&](const CheckResult& first) {
                                   announced += QString::fromStdString(lurdOf(first.solution.moves));
                               }});
        };
        QCOMPARE(lurdOf(check("#######|#-----#|#@$.--#|#######").solution.moves), "R");
        QCOMPARE(announced, QStringList{"RRurrdL"});
        QCOMPARE(check("#######|#-----#|-@$.--#|#######").verdict, Verdict::Invalid);
        QCOMPARE(announced.size(), 1);
    }

    void aFixComesWithItsFewestPushes()
    {
        const Board level =
            board("##########|###-@--###|#--$#$--##|#-#-..*$-#|#-.$..$--#|##--#--###|####---###|##########");
        const std::vector<Fix> fixes = suggestFixes(level, {.blamed = checkLevel(level).reason.cells});
        QVERIFY(!fixes.empty());
        for (const Fix& fix : fixes) {
            const CheckResult best =
                checkLevel(fix.appliedTo(level).board(), {.objective = Objective::FewestPushes});
            QCOMPARE(translated(fix.figures()), QString("%1 pushes (fewest)").arg(best.solution.pushes));
        }
        Fix unproved{};
        unproved.solution.pushes = 39;
        QCOMPARE(translated(unproved.figures()), "At most 39 pushes");
    }
};

REGISTER_TEST(DesignerTest)

} // namespace designer_test

#include "designer_test.moc"
