#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/texts.h"

using namespace gridwright;
using namespace gridwright::test;

namespace text_legends_test {

using namespace texts;

class TextLegendsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void oneLegendServesAllLevelsOfAFile()
    {
        const QByteArray text = "var a = [[1,1,1,1,1,1,1],[1,2,0,3,0,4,1],[1,0,0,3,0,4,1],[1,1,1,1,1,1,1]];\n"
                                "var b = [[1,1,1,1,1,1],[1,4,3,0,2,1],[1,1,5,1,1,1],[1,1,1,1,1,1]];\n"
                                "// 5 box on a goal";
        const auto levels = std::get<Collection>(readBytes(text).content).levels;
        QCOMPARE(picture(levels.at(0).board), "#######|#@-$-.#|#--$-.#|#######");
        QCOMPARE(picture(levels.at(1).board), "######|#.$-@#|##*###|######");
    }

    void itemsOffTheRouteAreFloor()
    {
        const QByteArray text = "#########\n#S     E#\n# ##### #\n#k kq qk#\n#########\n";
        QVERIFY(mazeIn(text) == tileMaze("#########|#S.....G#|#.#####.#|#.......#|#########"));
        VERIFY_HOLDS(translated(readBytes(text).notice), "The shortest route needs none of them");
    }

    void onesAreFloorWhereZerosLeadNowhere()
    {
        QVERIFY(mazeIn("S,1,0,0\n1,1,1,0\n0,0,1,1\n0,1,1,G\n") == tileMaze("S.##|...#|##..|#..G"));
        const QByteArray field = "1101111111\n1111011011\n1011111111\n1110111101\n0111101111\n1101111011\n"
                                 "1111011111\n1011110110\n1110111111\n1111110111\n";
        QCOMPARE(answerFor(mazeIn(field)), "maze 10 10 18");
    }

    void aFewObstaclesInAFieldAreWalls()
    {
        constexpr std::string_view field =
            "........|...##.G.|.....#..|........|S...#...|....#...|........|........|........|........";
        QVERIFY(mazeIn(respelt(field, "#.SG", {"-1", "0", "1", "2"}, " ")) == tileMaze(field));
    }

    void sixColumnsOfBitsAreNoListOfMicromouseCells()
    {
        const std::optional<Ambiguous> doubt =
            doubtAbout(respelt("000010|011111|010000|011111|000001", "", {}, " "));
        QVERIFY(doubt && !translated(doubt->message()).contains("listed twice"));
    }

    void norAreSixColumnsOfOtherDigits()
    {
        const std::optional<Ambiguous> doubt =
            doubtAbout(respelt("000002|211112|003000|201101|200111|111100", "", {}, " "));
        QVERIFY(doubt && !translated(doubt->message()).contains("list"));
    }

    void aSymbolBeyondTheWallsMakesNoOtherLevel()
    {
        QCOMPARE(levelIn("######**\n#.P..#**\n#.B..###\n#.##B.T#\n#..T.B.#\n#..T...#\n########\n"),
                 "######--|#-@--#--|#-$--###|#-##$-.#|#--.-$-#|#--.---#|########");
    }

    void strokesThatMeetAtCornersAreAllWalls()
    {
        QVERIFY(mazeIn(".+---+.+-+\n.|...|.|.|\n.|.|.|.|.|\n...|.....|\n---+-+--..\n") ==
                tileMaze("S#####.###|.#...#.#.#|.#.#.#.#.#|...#.....#|########.G"));
    }

    void theBlankAfterAShortRowIsNoGoal()
    {
        QVERIFY(doubtAbout("X  X    X\nX  X X  X\nX     X\nX  X X  X\nX    X X\nX X X  X\n"));
    }

    void marksSideBySideLeaveTheFloorAsItIs()
    {
        constexpr std::string_view rows = ".######|...#..#|##...##|#..#.SG|#######";
        const std::optional<Ambiguous> doubt = doubtAbout(respelt(rows, ".", {"0"}));
        QVERIFY(doubt);
        VERIFY_HOLDS(translated(doubt->message()), "side by side");
        QVERIFY(mazeIn(respelt(rows, ".", {"0"}), doubt->attempt()->settlements().front()) == tileMaze(rows));
        constexpr std::string_view closed = "#######|#..#..#|##...##|#..#.SG|#######";
        QVERIFY(mazeIn(respelt(closed, ".", {"0"})) == tileMaze(closed));
    }

    void aPerfectMazeBearsOutUnusualSymbols()
    {
        const QByteArray text = "#############\n#S-O-O#O-O-O#\n###|#|#|###|#\n#O-O#O-O#O#O#\n#|#######|#|#\n#"
                                "O-O-O#O-O-O#\n#|###|###|###\n#O#O-O#O-O-E#\n#############\n";
        QCOMPARE(answerFor(mazeIn(text)), "maze 13 9 24");
    }

    void aSymbolThatOnlyGoesRoundIsAWall()
    {
        QVERIFY(mazeIn(respelt("4444444|4210114|4010014|4111114|4001004|4111113|4444444", "", {}, " ")) ==
                tileMaze("#######|#S.#..#|##.##.#|#.....#|###.###|#.....G|#######"));
    }

    void aLevelThatWouldStartSolvedMayUseBForItsBoxes()
    {
        QCOMPARE(levelIn("#######\n#@ B *#\n#  B *#\n#######\n"), "#######|#@-$-.#|#--$-.#|#######");
    }

    void aHalfDrawnLevelIsNeverReadAsSomethingElse()
    {
        for (const char* rows : {"######|#@-*.#|######", "######|#@--.#|######", "######|#@$$.#|######"})
            QCOMPARE(levelIn(respelt(rows, "", {})), rows);
    }

    void twoLoneSymbolsAreTheEndsEvenIfOneIsUsuallyAWall()
    {
        QVERIFY(mazeIn(respelt(lane, "#.SG", {"-", "*", "#", "$"})) == tileMaze(lane));
        QVERIFY(mazeIn(respelt(lane, "#.SG", {"1", "0", "w", "x"})) == tileMaze(lane));
    }

    void whatJoinsTheEndsInsideAnOpenEdgeIsTheFloor()
    {
        QVERIFY(mazeIn(respelt(lane, "#.", {"0", "1"})) == tileMaze(lane));
        QVERIFY(mazeIn(respelt(lane, "#.", {"M", "C"})) == tileMaze(lane));
        QVERIFY(mazeIn("1 1 0 0\n0 1 0 1\n0 1 1 0\n0 0 1 1\n") == tileMaze("S.##|#.#.|#..#|##.G"));
    }

    void oneObstacleBetweenTheEndsIsNotTakenForTheWay()
    {
        constexpr std::string_view field = ".......|...#...|..S#G..|...#...|...#...|.......";
        QVERIFY(mazeIn(respelt(field, "#", {"%"})) == tileMaze(field));
        QVERIFY(doubtAbout(respelt(field, "#.", {"1", "0"})));
    }

    void aLegendMayBeStatedInManyWays_data()
    {
        QTest::addColumn<QByteArray>("legend");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("verbs", "// 2 represents a box, and 3 means the target");
        row("macros", "#define BOX 2\n#define TARGET 3");
        row("an object", "const tiles = {wall: 1, box: 2, goal: 3};");
        row("qualified", "// 2: empty box\n// 3: empty goal");
        row("Spanish", "// 2 = caja, 3 = meta");
        row("Chinese", "// 2表示箱子，3表示目标");
        row("Chinese, names first", "// 空地:0 墙:1 箱子:2 目标:3 人:4");
    }

    void aLegendMayBeStatedInManyWays()
    {
        QFETCH(const QByteArray, legend);
        const QByteArray room =
            "m = [" +
            respelt("1111111|1000001|1002001|1003001|1000001|1400001|1111111", "", {}, ",", "[", "],") + "]";
        QVERIFY(doubtAbout(room));
        QCOMPARE(levelIn(legend + '\n' + room), "#######|#-----#|#--$--#|#--.--#|#-----#|#@----#|#######");
    }

    void aLevelMayUseTheInitialsOfItsPieces()
    {
        QCOMPARE(levelIn(respelt(shed, "#-.$@*", {"w", "e", "s", "b", "k", "B"}, " ")),
                 QString::fromUtf8(shed));
    }

    void aFloorThatIsRareInTheFirstLevelIsFoundInTheOthers()
    {
        const QByteArray text = "0111110\n0153410\n0113110\n0012100\n0014100\n0011100\n\n"
                                "0111111110\n0152222210\n0122322210\n0122222410\n0111111110\n";
        QCOMPARE(levelIn(text), "#####|#@$.#|##$##|-#-#-|-#.#-|-###-");
    }

    void aFrameDoesNotHideALevelInOtherSymbols()
    {
        const QByteArray text =
            "|=========|\n" + respelt(shed, "-.$*", {" ", "X", "O", "Q"}, "", "|=", "=|") + "|=========|\n";
        const QString usual = answerFor(readBytes(respelt(shed, "", {})).content);
        QCOMPARE(answerFor(readBytes(text).content).section(' ', -1), usual.section(' ', -1));
    }

    void aLetterForAllTheFloorIsNoSlip()
    {
        const QByteArray margin = "sssssss\n";
        QCOMPARE(levelIn(margin + respelt(shed, "-", {"s"}) + margin), QString::fromUtf8(shed));
    }

    void aDrawnRouteIsNoRowOfBoxes()
    {
        QVERIFY(mazeIn("#######\n#S**#.#\n###*#.#\n#***#.#\n#*###.#\n#****G#\n#######\n") == tileMaze(lane));
        QVERIFY(mazeIn(respelt(lane, ".SG", {" ", "*", "$"})) == tileMaze(lane));
    }

    void anyTwoLoneSignsAreTheEnds()
    {
        QVERIFY(mazeIn(respelt(lane, "#.SG", {"X", " ", "+", "-"})) == tileMaze(lane));
    }

    void aCommonLetterIsGroundWhateverItUsuallyMarks()
    {
        QVERIFY(mazeIn(respelt(lane, "#.SG", {"a", "g", "S", "F"})) == tileMaze(lane));
        QVERIFY(mazeIn(respelt(lane, "#.SG", {"p", "b", "s", "e"})) == tileMaze(lane));
    }

    void strokesOnNoLatticeAreAllWalls()
    {
        QVERIFY(mazeIn("--------\n|S |   |\n|- | | |\n|    |Z|\n--------\n") ==
                tileMaze("########|#S.#...#|##.#.#.#|#....#G#|########"));
    }

    void wallsThatJoinTheEndsAndCutTheFloorApartAreTheWay()
    {
        constexpr std::string_view rows =
            "..######|#S......|#.###.##|....#..#|##.#G#.#|##.#...#|##.###..|##.#####";
        QVERIFY(mazeIn(respelt(rows, "#.SG", {"0", "1", "2", "3"}, " ")) == tileMaze(rows));
    }

    void aRareBlockMayBeABox()
    {
        QCOMPARE(levelIn("+++++++\n+*    +\n+* ## +\n+  W  +\n+++++++\n"),
                 "#######|#.----#|#.-$$-#|#--@--#|#######");
    }

    void aLegendThatSpoilsOneLevelIsNoRival()
    {
        const QByteArray plain = "1111111\n1203041\n1003041\n1111111\n\n";
        const auto content = readBytes(plain.repeated(3) + "1111111\n1203041\n1500001\n1111111\n").content;
        QCOMPARE(picture(std::get<Collection>(content).levels.at(3).board),
                 "#######|#@-$-.#|#*----#|#######");
    }

    void aCollectionIsNoMazeThoughItsFirstLevelCouldBe()
    {
        const QByteArray first = "2222222\n2103402\n2000002\n2222222\n\n";
        const QByteArray other = "2222222\n2103042\n2003042\n2900002\n2222222\n\n";
        QCOMPARE(levelIn(first + other.repeated(3)), "#######|#@-$.-#|#-----#|#######");
    }

    void mazesWhoseItemsAddUpAreNoCollection()
    {
        const QByteArray maze = "XXXXXXXXX\nXS     EX\nX XXXXX X\nXk kXq qX\nXXXXXXXXX\n\n";
        QCOMPARE(answerFor(mazeIn(maze.repeated(3))), "maze 9 5 6");
    }

    void aFaultyLevelInAProgramIsNoMaze()
    {
        QVERIFY(doubtAbout("m = [" + respelt("#######|#@ $ .#|#  $  #|#######", "", {}, "','", "['", "'],") +
                           "]"));
    }

    void onlyTheFirstMazeSaysWhichMarkIsTheStart()
    {
        QVERIFY(mazeIn(respelt(lane, "#SG", {"X", "R", "J"}) + "\nXXXXXXX\nXRRRRJX\nXXXXXXX\n") ==
                tileMaze(lane));
    }

    void aLineFromMarkToMarkIsADrawnRoute()
    {
        QVERIFY(mazeIn("#######\n#sxx# #\n###x# #\n#xxx# #\n#x### #\n#xxxxe#\n#######\n") == tileMaze(lane));
    }

    void aLoneDollarOutsideTheWallsIsNoBox()
    {
        const QByteArray rooms = QByteArray("   #    #   #\n").repeated(8) + "   ##########\n";
        const std::optional<Ambiguous> doubt =
            doubtAbout("#################\n" + rooms + "      #\n      ####$\n");
        QVERIFY(doubt);
        QCOMPARE(doubt->attempt()->interpretation.reading.kind(), Kind::Maze);
    }

    void aGhostIsNoGoal()
    {
        QVERIFY(mazeIn("%%%%%%%\n%P G  %\n%%%%% %\n%.    %\n%%%%%%%\n") ==
                tileMaze("#######|#S....#|#####.#|#G....#|#######"));
        const QByteArray meal = "%%%%%%%\n%  P G%\n%.%%%%%\n%...  %\n%%%%%%%\n";
        QVERIFY(doubtAbout(meal));
        QCOMPARE(answerFor(mazeIn(meal, {.labels = {{Role::Start, "P"}, {Role::Goal, "."}}})), "maze 7 5 3");
    }

    void aProgramAboutSokobanIsNotTakenForAMaze()
    {
        const QByteArray rows = "m = [\n" + respelt(lane, "SG", {"O", "X"}, "", "'", "',") + "]\n";
        QVERIFY(mazeIn(rows) == tileMaze(lane));
        VERIFY_HOLDS(refusalOf([&] { mazeIn("# A little Sokoban\n" + rows); }), "speaks of Sokoban");
        VERIFY_HOLDS(refusalOf([&] { mazeIn(rows + "crates = [(3, 3)]\n"); }), "speaks of Sokoban");
        QVERIFY(mazeIn("# A little Sokoban\n" + rows, {.kind = Kind::Maze}) == tileMaze(lane));
    }

    void twoDigitsAreNotBothFloorToMakeARoute()
    {
        QVERIFY(doubtAbout(
            respelt("11101111|11011111|10111111|01111111|11111111|11111111|11111111|11111111", "", {}, " ")));
    }

    void aTinyGridRunsBetweenItsOpenCorners()
    {
        QVERIFY(mazeIn("1 1 0 0\n1 1 0 1\n1 1 0 0\n0 1 1 1\n") == tileMaze("S.##|..#.|..##|#..G"));
    }

    void aCoordinateIsNoLegend()
    {
        const QByteArray rows =
            "m = [\n" + respelt(lane, "#.SG", {"1", "0", "2", "8"}, ",", "[", "],") + "]\n";
        QVERIFY(mazeIn("int END_ROW = 2;\n" + rows) == tileMaze(lane));
    }

    void statedEndsDoNotMakeAWallOfASignForFloor()
    {
        QVERIFY(doubtAbout("4 5\n0 0\n3 4\n77777\n7_7_7\n77_77\n777_7\n"));
    }

    void privateSymbolsDoNotMakeSeveralFaultyLevels()
    {
        QVERIFY(doubtAbout(respelt(
            "#########|#  $ &  #|# ^ # v #|#########||#########|#   @   #|#       #|#########", "", {})));
        QVERIFY(doubtAbout(
            respelt("*********|*#######*|*# $ . #*|*# ? ? #*|*#  +  #*|*#######*|*********", "", {})));
    }

    void lettersThatNeverTouchMayBeItems()
    {
        QVERIFY(doubtAbout("S000000\n0p0p0p0\n0000000\n0p0p0p0\n0000000\n0p0p0p0\n000000G\n"));
        QVERIFY(!doubtAbout("S000000\n0X0X0X0\n0000000\n0X0X0X0\n0000000\n0X0X0X0\n000000G\n"));
    }

    void noRouteIsGuessedRoundTheOutside()
    {
        const QByteArray margin = QByteArray("...........\n").repeated(2);
        const QByteArray text =
            margin + respelt("XXX.XXX|X.....X|X.XXX.X|XXXXXXX", "", {}, "", "..", "..") + margin;
        VERIFY_HOLDS(refusalOf([&] { mazeIn(text); }), "where the start and the goal are");
    }

    void aRareSymbolInACornerIsNoPiece()
    {
        QCOMPARE(levelIn("~######\n##...O#\n#.PX..#\n#..X.O#\n######~\n").count('$'), 2);
    }

    void dotsMayBeTheFloorOfALevel()
    {
        QCOMPARE(levelIn(respelt("########|#-@-$-.#|#---$-.#|########", "-.", {".", "O"})),
                 "########|#-@-$-.#|#---$-.#|########");
    }

    void aLoneRIsTheRobot()
    {
        const QByteArray edge = "~~~~~~~~~\n";
        const QByteArray room =
            respelt("OOOOOOO|O     O|O   R O|O S B O|O     O|OOOOOOO", "", {}, "", "~", "~");
        QCOMPARE(levelIn(edge + room + edge), "#######|#-----#|#---@-#|#-.-$-#|#-----#|#######");
    }

    void aLegendMayBeADictionaryOfCharacters()
    {
        const QByteArray legend = "signs = {'wall': 'O', 'box': 'T', 'target': 'B', 'player': 'R'}\n";
        constexpr std::string_view rows = "#######|#-----#|#@-$-.#|#-----#|#######";
        QCOMPARE(levelIn(legend + "m = [\n" +
                         respelt(rows, "#-@$.", {"O", " ", "R", "T", "B"}, "", "'", "',") + "]\n"),
                 QString::fromUtf8(rows));
    }

    void boxesOfSeveralKindsAreAskedAbout_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("one kind as floor")
            << QByteArray("*********|*   1* 3*|*     21*|*** 2 1 *|*3   p***|*xxxxxxx*|*********");
        QTest::newRow("two kinds as goals")
            << QByteArray("***********|* *       *|* **1 11 p*|*   1  2  *|*2  3     *|*   * 3*  *|*xxxxxxxx "
                          "*|***********");
    }

    void boxesOfSeveralKindsAreAskedAbout()
    {
        QFETCH(QByteArray, rows);
        const auto doubt = doubtAbout(rows.replace('|', '\n'));
        QVERIFY(doubt);
        VERIFY_HOLDS(translated(doubt->message()), "It is not clear what its symbols stand for");
    }
};

REGISTER_TEST(TextLegendsTest)

} // namespace text_legends_test

#include "text_legends_test.moc"
