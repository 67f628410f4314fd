#include "core/base/random.h"
#include "core/textbook/deadlock_rules.h"
#include "core/textbook/textbook_search.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace textbook_test {

using textbook::Event;
using textbook::Order;

const std::string_view room = "#######|#-----#|#-$$--#|#-@-..#|#-----#|#######";

class TextbookTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodAgreesWithBruteForce()
    {
        Random random(16);
        int solved = 0;
        const int count = randomLevelCount(120);
        for (int index = 0; index < count; ++index) {
            const Board level = randomLevel(random);
            const int fewest = fewestByBruteForce(level, Objective::FewestPushes);
            solved += fewest >= 0 ? 1 : 0;
            for (const unsigned bits : std::views::iota(0U, 8U)) {
                const textbook::Result result = textbook::search(
                    level, {{static_cast<Order>(bits & 1U), (bits & 2U) != 0, (bits & 4U) != 0}});
                QVERIFY2(result.verdict == (fewest < 0 ? Verdict::Unsolvable : Verdict::Solved),
                         qPrintable(picture(level)));
                QCOMPARE(static_cast<int>(result.solution.pushes), std::max(0, fewest));
            }
        }
        QVERIFY(solved > count / 5 && solved < count);
    }

    void aLevelThatStartsSolvedMustBeDisturbed()
    {
        QCOMPARE(textbook::search(board("#######|#-----#|#-@*--#|#-----#|#######"), {}).solution.pushes, 2U);
        QCOMPARE(textbook::search(board("#####|#@*-#|#####"), {}).verdict, Verdict::Unsolvable);
    }

    void eachRuleAndTheEstimateSavePositions()
    {
        const auto stored = [](textbook::Method method) {
            return textbook::search(board(room), {method}).counts.stored;
        };
        QVERIFY(stored({Order::BreadthFirst, true, false}) < stored({}));
        QVERIFY(stored({Order::BreadthFirst, false, true}) < stored({}));
        QVERIFY(stored({Order::AStar}) < stored({}));
    }

    void theRulesNameTheirSquares()
    {
        const Board level = board("######|#@$-.#|#----#|######");
        const Grid<bool> dead = textbook::deadSquaresOf(level);
        QCOMPARE(listed(pointsWhere(level.size(), [&](Point point) { return dead[point]; })),
                 "1,1 1,2 2,2 3,2 4,2");
        QCOMPARE(listed(textbook::frozenOffGoal(level, std::vector<Point>{{2, 1}, {3, 1}}, {3, 1})),
                 "3,1 2,1");
        QCOMPARE(listed(textbook::frozenOffGoal(level, std::vector<Point>{{3, 1}}, {3, 1})), "");
        QCOMPARE(listed(textbook::frozenOffGoal(level, std::vector<Point>{{4, 1}}, {4, 1})), "");
    }

    void theStepsAddUpToTheCounts()
    {
        std::map<Event, std::int64_t> events;
        const auto onStep = [&](const textbook::SearchStep& step) { ++events[step.event]; };
        const textbook::Counts counts =
            textbook::search(board(room), {.method = {Order::BreadthFirst, true, true}, .onStep = onStep})
                .counts;
        QCOMPARE(events[Event::Add] + events[Event::Start], counts.stored);
        QCOMPARE(events[Event::Take], counts.expanded);
        QCOMPARE(events[Event::Repeat], counts.repeats);
        QCOMPARE(events[Event::DeadSquare], counts.onDeadSquares);
        QCOMPARE(events[Event::Solved], 1);
    }

    void aLimitOrABadBoardGivesNoVerdict()
    {
        std::vector<textbook::SearchStep> steps;
        const auto onStep = [&](textbook::SearchStep step) { steps.push_back(std::move(step)); };
        const textbook::Result result =
            textbook::search(vastLevel(), {.mostPositions = 8000, .onStep = onStep});
        QCOMPARE(result.verdict, Verdict::Unknown);
        QVERIFY(steps.back().event == Event::Stopped);
        QVERIFY(std::ssize(steps) < result.counts.stored + result.counts.repeats);
        QCOMPARE(textbook::search(board("#####|#-$.#|#####"), {}).verdict, Verdict::Invalid);
    }
};

REGISTER_TEST(TextbookTest)

} // namespace textbook_test

#include "textbook_test.moc"
