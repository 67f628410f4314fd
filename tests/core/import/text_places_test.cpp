#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/texts.h"

using namespace gridwright;
using namespace gridwright::test;

namespace text_places_test {

using namespace texts;

// Its grid is open at 2,0 and 0,3, and also with each pair the other way round.
QByteArray programWith(const QByteArray& code)
{
    return "m = [\n" + respelt("01000|01010|00010|01000", "", {}, ", ", "[", "],") + "]\n" + code + '\n';
}

class TextPlacesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void everyGuessIsAnnounced()
    {
        const auto noticeOn = [](const QByteArray& text) { return translated(readBytes(text).notice); };
        QCOMPARE(noticeOn("#####\n#S G#\n#####\n"), "");
        VERIFY_HOLDS(noticeOn("# ###\n#   #\n### #\n"), "1,0 was taken for the start and 3,2 for the goal");
        VERIFY_HOLDS(noticeOn("#####\n#S  #\n#####\n"), "No goal is marked, so 3,1 was taken");
        VERIFY_HOLDS(noticeOn("+--+--+\n|     |\n+--+--+\n"), "No start or goal is marked");
        VERIFY_HOLDS(noticeOn(respelt(lane, "#SG", {"X", "k", "q"})),
                     "The marks do not say which is the start");
        VERIFY_HOLDS(noticeOn(respelt(lane, "#", {"X"})),
                     "a maze of 7x7, from a drawing in characters. Legend: X = Wall, S = Start");
    }

    void aLoneMarkInACornerHasTheOtherEndOpposite()
    {
        QVERIFY(mazeIn(respelt(lane, "#.SG", {"1", "0", "0", "G"}, ",")) == tileMaze(lane));
        QVERIFY(mazeIn(respelt(lane, "#.SG", {"1", "0", "S", "0"}, ",")) == tileMaze(lane));
        QVERIFY(doubtAbout(respelt("#####S#|#.....#|#.###.#|#...#.#|#######", "#.", {"1", "0"}, ",")));
        QVERIFY(doubtAbout(respelt("#####|#...#|#.S.#|#...#|#####", "#.", {"1", "0"}, ",")));
    }

    void aStatedStartIsNeverAlsoTheGoal()
    {
        QVERIFY(doubtAbout("5 5\n0 1\n1 E 1 1 1\n1 0 0 0 0\n1 0 1 0 1\n1 0 1 0 1\n1 1 1 0 1\n"));
    }

    void theClosestCellsOfWideGapsAreTaken()
    {
        QVERIFY(mazeIn("0,1,1,1,1\n0,0,0,0,1\n1,1,1,0,0\n1,1,1,1,0\n") ==
                tileMaze("S####|....#|###..|####G"));
        QVERIFY(mazeIn("#  ####\n#     #\n####  #\n") == tileMaze("#.S####|#.....#|####G.#"));
    }

    void aProgramMayNameItsEndsInManyWays_data()
    {
        QTest::addColumn<QByteArray>("code");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("x and y", "int startX = 2, startY = 0;\nint endX = 0, endY = 3;");
        row("rows and columns", "startRow = 0\nstartCol = 2\ngoalRow = 3\ngoalCol = 0");
        row("unpacked", "start_row, start_col = 0, 2\ngoal_row, goal_col = 3, 0");
        row("initials", "sx, sy = 2, 0\nex, ey = 0, 3");
        row("macros", "#define START_X 2\n#define START_Y 0\n#define EXIT_X 0\n#define EXIT_Y 3");
        row("x for the row", "startX = 0; startY = 2; endX = 3; endY = 0;\nif (m[x][y] == 1) stop();");
        row("indexed pairs", "start, end = (0, 2), (3, 0)\nif m[at[0]][at[1]]: stop()");
        row("unpacked pairs", "START_STATE = (2, 0)\nGOAL_STATE = (0, 3)\nx, y = state\nif m[y][x]: stop()");
        row("constructors", "start = Node(0, 2)\ngoal = Node(3, 0)\nrow, col = node");
        row("types", "start: tuple[int, int] = (0, 2)\ngoal: tuple[int, int] = (3, 0)\nr, c = start");
        row("Spanish", "inicio = (0, 2)\nfin = (3, 0)\nr, c = inicio");
        row("i and j", "startI = 0; startJ = 2; endI = 3; endJ = 0;");
        row("states", "initial_state = (0, 2)\nfinal_state = (3, 0)\nr, c = state");
        row("a call with objects", "r, c = here\nfindWay(m, new Point(0, 2), new Point(3, 0));");
        row("a call", "r, c = here\nprint(astar(m, (0, 2), (3, 0)))");
    }

    void aProgramMayNameItsEndsInManyWays()
    {
        QFETCH(const QByteArray, code);
        QVERIFY(mazeIn(programWith(code)) == tileMaze(".#S..|.#.#.|...#.|G#..."));
    }

    void endsThatAProgramLeavesUnclearAreAskedAbout()
    {
        QVERIFY(mazeIn(programWith("")) == tileMaze("S#...|.#.#.|...#.|.#..G"));
        for (const char* code : {"solve(m, 0, 2, 3, 0)", "maze[0][2] = 2", "playerX = 2; playerY = 0",
                                 "goal = (4, 0)\ngoal = (4, 1)"})
            QVERIFY2(doubtAbout(programWith(code)), code);
    }

    void placesUnderUnknownNamesAreAskedAbout()
    {
        for (const char* code : {"rat = (0, 2)\ncheese = (3, 0)", "x1, y1 = 2, 0", "run(m, [2, 0])"})
            QVERIFY2(doubtAbout(programWith(code)), code);
        QVERIFY(doubtAbout("from 1 3\nto 5 1\n" + respelt(lane, "SG", {".", "."})));
        for (const char* code :
             {"steps = [(0, 1), (1, 0)]", "window = (640, 480)", "last = (3, 4)", "figsize=(2, 2)"})
            QVERIFY2(!doubtAbout(programWith(code)), code);
    }

    void placesInBracketsAreNoRows()
    {
        QVERIFY(mazeIn("(1,1)\n(5,5)\n" + respelt(lane, "#SG", {"X", ".", "."})) == tileMaze(lane));
    }

    void openCornersOutweighManyGaps()
    {
        QVERIFY(mazeIn(respelt("..###.#|#.....#|#.#####|#.....#|#####..", "#.", {"1", "0"}, " ")) ==
                tileMaze("S.###.#|#.....#|#.#####|#.....#|#####.G"));
        QVERIFY(mazeIn(respelt("..###.#|#.....#|#.#####|......#|#####.G", "#.", {"X", " "})) ==
                tileMaze("S.###.#|#.....#|#.#####|......#|#####.G"));
    }

    void eachLevelMayStateItsPlayer()
    {
        const auto levelWith = [](std::string_view rows, const char* player) -> QByteArray {
            return "{ map: [\n" + respelt(rows, "#-$.", {"1", "0", "2", "3"}, ",", "[", "],") +
                   "],\nplayer: {" + player + "} },\n";
        };
        const QByteArray text = "levels = [\n" +
                                levelWith("########|#---$-.#|#---$-.#|########", "x: 3, y: 1") +
                                levelWith("########|#.-$---#|#.-$---#|########", "x: 6, y: 1") + "]\n";
        const auto levels = std::get<Collection>(readBytes(text).content).levels;
        QCOMPARE(picture(levels.at(0).board), "########|#--@$-.#|#---$-.#|########");
        QCOMPARE(picture(levels.at(1).board), "########|#.-$--@#|#.-$---#|########");
    }

    void aSizeShowsThatAnOpenGridIsWhole()
    {
        const QByteArray first = "..*..\n*...*\n..*..\n*....\n";
        const QByteArray second = "...\n.*.\n*..\n";
        QVERIFY(mazeIn("4 5\n" + first + "3 3\n" + second) == tileMaze("S.#..|#...#|..#..|#...G"));
        QVERIFY(doubtAbout(first + '\n' + second));
    }

    void aDollarMayBeEitherEnd()
    {
        VERIFY_HOLDS(translated(readBytes(respelt(lane, "#SG", {"X", "$", "*"})).notice),
                     "which is the start");
    }

    void aRouteDoesNotSettleTheOrderOfCoordinates()
    {
        VERIFY_HOLDS(
            refusalOf([] { mazeIn("0 0 0 0 0\n1 1 1 1 0\n0 0 1 0 0\n0 0 1 0 0\n0 0 1 0 1\n0,0\n3,0\n"); }),
            "row or the column first");
    }

    void aLoneMarkLowInTheMazeIsTheGoal()
    {
        for (const char* mark : {"2", "9"})
            QVERIFY2(mazeIn(respelt(lane, "#.SG", {"1", "0", "0", mark}, ",")) == tileMaze(lane), mark);
    }

    void digitsWithNoOuterWallNeedFloorInBothCorners()
    {
        VERIFY_HOLDS(refusalOf([] { mazeIn("0 0 0 1 0\n0 1 1 1 1\n0 1 0 0 0\n0 1 1 1 1\n0 0 0 0 1\n"); }),
                     "where the start and the goal are");
    }

    void oneSymbolMayMarkBothGaps()
    {
        constexpr std::string_view rows = "#S#####|#...#.#|###.#.#|#.....#|#####G#";
        QVERIFY(mazeIn(respelt(rows, "#.SG", {"1", "0", "2", "2"}, " ")) == tileMaze(rows));
        QVERIFY(mazeIn(respelt(rows, "SG", {"E", "E"})) == tileMaze(rows));
    }

    void anArrowSaysWhichGapIsTheStart()
    {
        QVERIFY(
            mazeIn(
                "         #####\n         #     <-- END\n         # ###\nSTART -->    #\n         #####\n") ==
            tileMaze("#####|#...G|#.###|S...#|#####"));
    }

    void anEntranceMayBeEAndAnExitS()
    {
        for (const char* wall : {"#", "X"}) {
            const QByteArray rows = respelt(lane, "#SG", {wall, "E", "S"});
            QVERIFY2(mazeIn(rows) == tileMaze(lane), wall);
            VERIFY_HOLDS(translated(readBytes(rows).notice), "E = Start");
            VERIFY_HOLDS(translated(readBytes(rows).notice), "which is the start");
        }
        constexpr std::string_view ring = "#######|#..G..#|#.###.#|#..S..#|#######";
        const QByteArray rows = respelt(ring, "#SG", {"X", "E", "S"});
        QVERIFY(mazeIn(rows + "\nTrouvez la sortie\n") == tileMaze(ring));
        QVERIFY(mazeIn(rows).endpoints.start == tileMaze(ring).endpoints.goals.front());
    }

    void whereTheMarksStandOutweighsAWeakConvention()
    {
        for (const auto& [start, goal] : {std::pair("D", "A"), {"E", "X"}, {"R", "S"}, {"x", "X"}})
            QVERIFY2(mazeIn(respelt(lane, "SG", {start, goal})) == tileMaze(lane), start);
        for (const auto& [start, goal] : {std::pair("G", "S"), {"B", "A"}}) {
            QVERIFY2(mazeIn(respelt(lane, "SG", {start, goal})).endpoints.start ==
                         tileMaze(lane).endpoints.goals.front(),
                     start);
        }
    }

    void lettersOtherThanSAndGAreNamed()
    {
        const Loaded loaded = readBytes("#####\n#S E#\n#####\n");
        QCOMPARE(translated(loaded.notice), "S was taken for the start and E for the goal.");
        QCOMPARE(loaded.format->id, "grid");
    }

    void oneFaultyLevelDoesNotUnplaceThePlayers()
    {
        const auto levelWith = [](std::string_view rows) -> QByteArray {
            return "{ start: {i: 1, j: 3}, map: [\n" +
                   respelt(rows, "#-$.", {"1", "0", "2", "3"}, ",", "[", "],") + "]},\n";
        };
        const QByteArray text = "player = {x: 0, y: 0}\nlevels = [\n" +
                                levelWith("########|#---$-.#|#---$-.#|########").repeated(3) +
                                levelWith("########|----$-.#|#---$-.#|########") + "]\n";
        QCOMPARE(levelIn(text), "########|#--@$-.#|#---$-.#|########");
    }

    void aVariableForThePlayerBelongsToNoLevel()
    {
        const QByteArray level =
            "{ playerX: 3, playerY: 1, field: [\n" +
            respelt("########|#---$-.#|#---$-.#|########", "#-$.", {"1", "0", "2", "3"}, ",", "[", "],") +
            "]},\n";
        QCOMPARE(levelIn("stages = [\n" + level.repeated(3) + "]\nvar playerX = 7, playerY = 3;\n"),
                 "########|#--@$-.#|#---$-.#|########");
    }

    void aLevelWithAStatedPlayerIsNoMaze()
    {
        const QByteArray level =
            "{ playerX: 2, playerY: 1, field: [\n" +
            respelt("#######|#--$-.#|#######", "#-$.", {"1", "0", "2", "3"}, ",", "[", "],") + "]},\n";
        QCOMPARE(levelIn("// Sokoban\nstages = [\n" + level.repeated(2) + "]\n"), "#######|#-@$-.#|#######");
    }

    void aProgramMayListItsPieces()
    {
        constexpr std::string_view rows = "########|#-@-$-.#|#---$-.#|########";
        const auto gridWith = [&](const char* box) -> QByteArray {
            return "map = [\n" + respelt(rows, "#-@.$", {"1", "0", "0", "0", box}, ",", "[", "],") + "]\n";
        };
        const QByteArray rest = "player = (1, 2)\ntargets = [(1, 6), (2, 6)]\n";
        QCOMPARE(levelIn(gridWith("0") + rest + "boxes = [(1, 4), (2, 4)]\n"), QString::fromUtf8(rows));
        QCOMPARE(levelIn(gridWith("2") + rest), QString::fromUtf8(rows));
        const QByteArray objects = "player: {x: 2, y: 1},\ncargos: [{x: 4, y: 1}, {x: 4, y: 2}],\n"
                                   "targets: [\n{\nx: 6,\ny: 1,\n},\n{\nx: 6,\ny: 2,\n},\n],\n";
        QCOMPARE(levelIn(gridWith("0") + objects), QString::fromUtf8(rows));
        const Hints labels{.kind = Kind::Sokoban, .labels = {{Role::Wall, "1"}, {Role::Floor, "0"}}};
        QCOMPARE(levelIn(gridWith("0") + objects, labels), QString::fromUtf8(rows));
        VERIFY_HOLDS(translated(readBytes(gridWith("0") + objects).notice), "counted from 0");
    }

    void listedPiecesThatFitInEitherOrderAreAskedAbout()
    {
        const QByteArray room =
            "map = [\n" +
            respelt("1111111|1000001|1000001|1000001|1000001|1000001|1111111", "", {}, ",", "[", "],") +
            "]\n";
        QVERIFY(doubtAbout(room + "player = (1, 2)\nboxes = [(2, 3)]\ngoals = [(2, 5)]\n"));
    }

    void aPerfectMazeMayLackTwoSides()
    {
        constexpr std::string_view rows = "S..#.......#|##.#.#####.#|...#...#...#|.#####.#.###|.......#...#|."
                                          "#########.#|...#.....#.#|##.#.###.#.#|.....#...#G#|############";
        QVERIFY(mazeIn(respelt(rows, "#.SG", {"1", "0", "0", "0"})) == tileMaze(rows));
    }

    void aSpreadsheetMayPadItsNotesToTheWidthOfTheTable()
    {
        constexpr std::string_view rows = "#######|#..S#.#|#.###.#|#....G#|#######";
        const QByteArray table = respelt(rows, "#.SG", {"1", "0", "0", "0"}, ",");
        QVERIFY(mazeIn("Start,3,1,,,,\nGoal,5,3,,,,\n" + table) == tileMaze(rows));
    }

    void anOrderThatSwapsWallAndFloorIsARival()
    {
        const QByteArray text =
            "7 7\n1 0\n3 0\n" +
            respelt("0000000|1111110|0000010|1111110|0000000|0101100|0100000", "", {}, " ");
        VERIFY_HOLDS(refusalOf([&] { mazeIn(text); }), "row or the column first");
    }
};

REGISTER_TEST(TextPlacesTest)

} // namespace text_places_test

#include "text_places_test.moc"
