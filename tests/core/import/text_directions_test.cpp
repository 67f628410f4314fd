#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/texts.h"

using namespace gridwright;
using namespace gridwright::test;

namespace text_directions_test {

using namespace texts;

constexpr std::string_view hook = "#######|#S....#|#####.#|#.....#|#.#####|#G....#|#######";

bool isReversed(const Maze& maze, std::string_view rows)
{
    return maze.endpoints.start == tileMaze(rows).endpoints.goals.front();
}

QByteArray arrayOfLane(const char* first, const char* last)
{
    return "m = [\n" + respelt(lane, "#.SG", {"1", "0", first, last}, ", ", "[", "],") + "]\n";
}

class TextDirectionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void numbersInOppositeCornersRunFromTheTopLeft()
    {
        const QByteArray text = respelt(lane, "#.SG", {"1", "0", "3", "2"}, " ");
        QVERIFY(mazeIn(text) == tileMaze(lane));
        VERIFY_HOLDS(translated(readBytes(text).notice), "which is the start");
    }

    void elsewhereNumbersCountUp()
    {
        constexpr std::string_view rows = "#######|#....G#|#.###.#|#S....#|#######";
        QVERIFY(mazeIn(respelt(rows, "#.SG", {"1", "0", "7", "8"})) == tileMaze(rows));
    }

    void aLikelyGoalWhereMazesStartIsAskedAbout()
    {
        for (const auto& [start, goal] : {std::pair("3", "2"), {"E", "X"}, {"M", "S"}}) {
            const QByteArray text = respelt(hook, "#.SG", {"1", "0", start, goal});
            VERIFY_HOLDS(refusalOf([&] { mazeIn(text); }), "could be the start");
            QVERIFY(mazeIn(text, {.labels = {{Role::Start, start}, {Role::Goal, goal}}}) == tileMaze(hook));
        }
    }

    void eAndSInTheVeryCornersAreAskedAbout()
    {
        const std::optional<Ambiguous> doubt = doubtAbout("E0010\n11010\n00000\n0110S\n");
        QVERIFY(doubt);
        VERIFY_HOLDS(translated(doubt->message()), "could be the start");
        QVERIFY(doubtAbout("E..#.\n##.#.\n.....\n.##.S\n"));
    }

    void someMarksSayWhichIsWhich()
    {
        for (const auto& [goal, start] : {std::pair("c", "m"), {"终", "起"}, {"🏆", "🤖"}})
            QVERIFY2(isReversed(mazeIn(respelt(hook, "#.SG", {"1", "0", goal, start})), hook), start);
    }

    void aGapInTheTopLeftCornerIsTheWayIn()
    {
        constexpr std::string_view inside = "#######|S....G#|#.###.#|#...#.#|#######";
        QVERIFY(mazeIn(respelt(inside, "#.SG", {"1", "0", "0", "2"}, " ")) == tileMaze(inside));
        constexpr std::string_view door = "#######|S.....#|#.###.#|#...#.G|#######";
        const QByteArray text = respelt(door, "SG", {".", "@"}, " ");
        QVERIFY(mazeIn(text) == tileMaze(door));
        VERIFY_HOLDS(translated(readBytes(text).notice), "which is the start");
        QVERIFY(isReversed(mazeIn(respelt(inside, "SG", {".", "@"}, " ")), inside));
    }

    void aProgramShowsItsDirection_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("a test") << QByteArray("if m[r][c] == 3:\n    start = (r, c)\n");
        QTest::newRow("a case") << QByteArray("case 2: // exit\n");
        QTest::newRow("a search") << QByteArray("goal = find_cell(m, 2)\n");
        QTest::newRow("coordinates") << QByteArray("start = (5, 5)\ngoal = (1, 1)\n");
        QTest::newRow("brackets") << QByteArray("# Walk from the start (3) onwards\n");
        QTest::newRow("a sentence") << QByteArray("# The exit is 2 here\n");
        QTest::newRow("typed constants") << QByteArray("const EXIT: u8 = 2;\nconst START: u8 = 3;\n");
        QTest::newRow("Russian") << QByteArray("// 2 - выход, 3 - старт\n");
        QTest::newRow("Korean") << QByteArray("// 2 : 도착, 3 : 출발\n");
        QTest::newRow("Japanese") << QByteArray("// 2はゴール, 3はスタート\n");
    }

    void aProgramShowsItsDirection()
    {
        QFETCH(const QByteArray, code);
        QVERIFY(isReversed(mazeIn(arrayOfLane("2", "3") + code), lane));
        QVERIFY(!translated(readBytes(arrayOfLane("2", "3") + code).notice).contains("which is the start"));
    }

    void whatHappensAtTheGoalNamesNoStart()
    {
        for (const char* code : {"if m[r][c] == 3:\n    start_time = now()\n",
                                 "if m[r][c] == 3:\n    player_x = 1\n", "exit(2);\n", "start = (0, 0)\n"})
            QVERIFY2(mazeIn(arrayOfLane("2", "3") + code) == tileMaze(lane), code);
    }

    void endsOutsideTheUsualCornersAreNotGuessed()
    {
        for (const char* code :
             {"start = (1, 1)\nend = (len(m) - 2, 1)\n", "start = (rows - 2, 1)\n",
              "let endX = 1, endY = m.length - 2;\n", "solve(5, 1)\n", "if x == 1 and y == 5: pass\n"})
            QVERIFY2(doubtAbout(arrayOfLane("0", "0") + code), code);
        QVERIFY(mazeIn(arrayOfLane("0", "0") + "start = (1, 1)\nend = (rows - 2, cols - 2)\n") ==
                tileMaze(lane));
    }

    void aListOfSymbolsHasTheStartFirst()
    {
        QVERIFY(isReversed(mazeIn("Marks: S, E\n\n" + respelt(lane, "#SG", {"X", "E", "S"})), lane));
    }

    void coordinatesMayBeWrappedInACall()
    {
        const QByteArray code = "start = np.array([5, 5])\nend = np.array([1, 1])\n";
        QVERIFY(isReversed(mazeIn(arrayOfLane("0", "0") + code), lane));
    }

    void ourOwnSymbolsRunBetweenOpenCornersToo()
    {
        constexpr std::string_view rows = "S..###..##|##.#######|.#....###.|#####.####|###.#....G";
        QVERIFY(mazeIn(respelt(rows, "SG", {".", "."})) == tileMaze(rows));
    }

    void wordsAboveAndBelowGapsNameTheEnds()
    {
        constexpr std::string_view rows = "#G#######|#...#...#|###.#.#.#|#.....#.#|#######S#";
        for (const char* wall : {"#", "X"}) {
            const QByteArray drawing = respelt(rows, "#.SG", {wall, " ", " ", " "});
            for (const QByteArray& text :
                 {"EXIT\n" + drawing + "     START\n", "Exit\n" + drawing, drawing + "\n     start\n",
                  "EXIT\n ^\n" + drawing + "       ^\n       |\n     START\n"})
                QVERIFY2(mazeIn(text) == tileMaze(rows), text);
        }
    }

    void wordsNameTheGapsOfThinWallsToo()
    {
        const Maze maze =
            mazeIn("EXIT\n+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n      START\n");
        QCOMPARE(maze.topology().pointOf(*maze.endpoints.start), Point(2, 1));
        QCOMPARE(maze.topology().pointOf(maze.endpoints.goals.front()), Point(0, 0));
    }

    void aWordFarFromAnyGapIsOnlyATitle()
    {
        constexpr std::string_view rows = "#########S#|#.........#|#.#########|#.........#|#####G#####";
        const Maze maze = mazeIn("Exit\n" + respelt(rows, "#.SG", {"X", " ", " ", " "}));
        QVERIFY(maze.endpoints == tileMaze(rows).endpoints);
    }

    void theQuestionOfDirectionIsAlsoAskedOfOurOwnWalls()
    {
        const QByteArray text = respelt(hook, ".SG", {" ", "E", "X"});
        VERIFY_HOLDS(refusalOf([&] { mazeIn(text); }), "could be the start");
    }

    void aLoneEAtTheFirstGapIsAskedAbout()
    {
        constexpr std::string_view rows = "#######|S...#.#|###.#.#|#.....G|#######";
        for (const char* wall : {"#", "1"}) {
            const QByteArray text = respelt(rows, "#.SG", {wall, ".", "E", "."});
            VERIFY_HOLDS(refusalOf([&] { mazeIn(text); }), "the entrance or the exit");
            QVERIFY(mazeIn(text, {.labels = {{Role::Start, "E"}}}) == tileMaze(rows));
            QVERIFY(isReversed(mazeIn(text, {.labels = {{Role::Goal, "E"}}}), rows));
            QVERIFY(mazeIn(respelt(rows, "#.SG", {wall, ".", ".", "E"})) == tileMaze(rows));
        }
    }
};

REGISTER_TEST(TextDirectionsTest)

} // namespace text_directions_test

#include "text_directions_test.moc"
