#include "core/base/random.h"
#include "core/base/text.h"
#include "core/formats/save_target.h"
#include "core/maze/bulk_edits.h"
#include "core/maze/reshaping.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

namespace maze_formats_test {

Maze read(const QByteArray& bytes)
{
    return std::get<Maze>(readBytes(bytes).content);
}

QByteArray versionOne()
{
    return contentsOf(SOURCE_DIR "/tests/samples/version-1.maze");
}

Maze randomMaze(Random& random)
{
    const WallStyle style = random.chance(0.5) ? WallStyle::Thin : WallStyle::Tiles;
    Maze maze(squareTopology({1 + random.below(7), 1 + random.below(7)}), style);
    const auto anyCell = [&] { return cellId(random.below(maze.size().area())); };
    for (int walls = random.below(40); walls > 0; --walls) {
        if (style == WallStyle::Thin)
            maze.setOpen(anyCell(), random.below(Port{4}), false);
        else
            maze.setTile(anyCell(), Tile::Solid);
    }
    if (random.chance(0.8))
        maze.endpoints = {anyCell(), {anyCell(), anyCell()}};
    if (random.chance(0.5))
        maze.recipe = {
            "prim", random.next() % maxSeed, {{"braid", random.below(1000) / 999.0}}, random.chance(0.5)};
    maze.title = random.chance(0.5) ? "map: #@$. é" : "";
    return maze;
}

class MazeFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    // Files of this version exist in the world. The fixture never changes.
    void versionOneOpensWhole()
    {
        const Maze maze = read(versionOne());
        QCOMPARE(maze.title, "Château & moat");
        QCOMPARE(maze.author, "Gridwright");
        QVERIFY(maze.recipe == (Recipe{"prim", maxSeed, {{"braid", 0.25}}, true}));
        QCOMPARE(textGridFormat().write(maze),
                 "#########\n#S  #   #\n### # # #\n#     # #\n# ##### #\n#G    #G#\n#########\n");
        QCOMPARE(QByteArray::fromStdString(mazeFormat().write(maze)), versionOne());
    }

    void anyMazeReopensExactly()
    {
        Random random(3);
        for (int trial = 0; trial < 1000; ++trial) {
            const Maze maze = randomMaze(random);
            const QByteArray bytes = QByteArray::fromStdString(mazeFormat().write(maze));
            QVERIFY2(read(bytes) == maze, bytes);
        }
    }

    void lineEndsIndentationAndCaseDoNotMatter()
    {
        QVERIFY(read("\n  " + versionOne().replace("\n", " \r\n  ").replace("size: 4x3", "SIZE : 4X3")) ==
                read(versionOne()));
    }

    void faultsNameTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("words");
        QTest::newRow("newer") << "maze 1" << "maze 5" << "line 1: This maze is in format version 5";
        QTest::newRow("unknown key") << "author" << "auther" << "line 3: The key \"auther\"";
        QTest::newRow("other grid") << "square" << "penrose" << "line 4: \"penrose\"";
        QTest::newRow("huge") << "4x3" << "99999x99999" << "line 5: A maze cannot be";
        QTest::newRow("no size") << "size: 4x3" << "" << "line 14: A line such as";
        QTest::newRow("goal outside") << "3,2" << "4,2" << "line 8: Cell 4,2 lies outside";
        QTest::newRow("bad seed") << "seed: 9" << "seed: -9" << "line 11";
        QTest::newRow("short row") << "|  ___| |" << "|  __| |"
                                   << "line 17: This line of the drawing has 8 characters";
        QTest::newRow("stray letter") << "|  ___| |" << "| x___| |" << "line 17: Character 3";
        QTest::newRow("open border") << "|_____|_|" << "|_____| |" << "line 18: Character 8";
        QTest::newRow("cut off") << "|_____|_|" << "" << "line 17: The drawing has 3 lines";
    }

    void faultsNameTheLineAndTheCause()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, words);
        VERIFY_HOLDS(refusalOf([&] { read(versionOne().replace(from.toUtf8(), to.toUtf8())); }), words);
    }

    void everyPartOfVersionOneOpens()
    {
        const QByteArray bytes = contentsOf(SOURCE_DIR "/tests/samples/version-1-floors.maze");
        const Maze maze = read(bytes);
        QVERIFY(maze.topology().spec() == (GridSpec{Shape::Hex, {2, 2}, 2}));
        QVERIFY(maze.isOpen(cellId(1), maze.topology().up()) && maze.tiles()[cellId(2)] == Tile::Void);
        QCOMPARE(maze.costOf(cellId(5)), 7);
        QCOMPARE(maze.endpoints.goals.at(0), cellId(7));
        QCOMPARE(QByteArray::fromStdString(mazeFormat().write(maze)), bytes);

        const auto faultWith = [&](const char* from, const char* to) {
            return refusalOf([&] { read(QByteArray(bytes).replace(from, to)); });
        };
        VERIFY_HOLDS(faultWith("0210\n", "0200\n"), "line 9: Cell 1,0,0 cannot be like this");
        VERIFY_HOLDS(faultWith("-#", "--\n--"), "The drawing has 5 lines");
        VERIFY_HOLDS(faultWith("tiles:\n..", "tiles:\n-."), "line 19: Cell 0,0,0");
        VERIFY_HOLDS(faultWith("costs:", "prices:"), "line 23: After the map");
    }

    void movingAiMapsAndScenariosAreRead()
    {
        const Maze map = read("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n");
        QVERIFY(map.tiles() == tileMaze("S..#|###G").tiles() &&
                map.endpoints == tileMaze("S..#|###G").endpoints);
        QVERIFY(read(QByteArray::fromStdString(movingAiFormat().write(map))) == map);
        VERIFY_HOLDS(refusalOf([] { read("type octile\nheight 1\nwidth 2\nmap\n.x\n"); }),
                     "line 5: Character 2");
        VERIFY_HOLDS(refusalOf([] { read("type octile\nheight 1"); }), "line 2: Expected");

        const auto queries = [&](const char* text) {
            return readScenario(split(text, '\n'), map, "dir/My Map.map");
        };
        const std::vector<Query> found =
            queries("version 1.0\n0 other.map 9 9 0 0 1 1 2\n1\tmaps/my map.map\t4\t2\t0\t0\t2\t0\t2.5\n");
        QVERIFY(found.size() == 1 && found[0].number == 2 && found[0].bestCost == 2.5 &&
                found[0].endpoints.isGoal(cellId(2)));
        VERIFY_HOLDS(refusalOf([&] { queries("version 1\n0 my map 8 4 0 0 1 1 2"); }),
                     "line 2: This query is for a map of 8x4");
        VERIFY_HOLDS(refusalOf([&] { queries("version 1\n0 my map 4 2 0 0 4 1 2"); }),
                     "line 2: Cell 4,1 lies outside");
        VERIFY_HOLDS(refusalOf([&] { queries("version 1\n\n4 2 0 0 1 1 2"); }),
                     "line 3: Expected nine fields");
    }

    void textGridsFindTheirEndpoints()
    {
        const Maze wanted = tileMaze("#S###|#...#|###G#");
        for (const char* text : {"#S###\n#   #\n###G#", "#A###\n#...#\n###B#", "# ###\n#   #\n### #",
                                 "5 3\n#s###\n#   #\n###e#\n\n"})
            QVERIFY2(read(text) == wanted, text);
        VERIFY_HOLDS(refusalOf([] { read("#####\n#S?G#\n#####"); }), "line 2: \"?\"");
        VERIFY_HOLDS(refusalOf([] { read("#####\n#S S#\n#####"); }), "second start");
    }

    void rowsWithoutWallsBelongToTheGridAndHeadingsDoNot()
    {
        Maze wanted = tileMaze("S...|###.|...G");
        wanted.title = "My maze";
        QVERIFY(read("My maze\nS\n###\n   G\nThe end") == wanted);
        VERIFY_HOLDS(translated(textGridFormat().mazeLosses(tileMaze("#S#|#G#"))), "a wall is added");
    }

    void aTextGridsBorderIsClosed()
    {
        QCOMPARE(textGridFormat().write(tileMaze("S.G")), "#####\n#S G#\n#####\n");
    }

    void aNameMustSuitTheContent()
    {
        QCOMPARE(formatForName("A.TXT", Kind::Maze).id, "grid");
        QCOMPARE(formatForName("a.txt", Kind::Sokoban).id, "sok");
        VERIFY_HOLDS(refusalOf([] { formatForName("a.sok", Kind::Maze); }), ".maze, .map, .mouse.txt, .txt");
    }

    void unreadableFilesAreNamed()
    {
        const QTemporaryDir folder;
        VERIFY_HOLDS(refusalOf([&] { readFile(folder.filePath("gone.maze")); }), "gone.maze: Cannot read");
        VERIFY_HOLDS(refusalOf([&] { readFile(folder.path()); }), "folder");
        writeBytes(folder.filePath("huge.sok"), "");
        QVERIFY(QFile::resize(folder.filePath("huge.sok"), maxFileBytes + 1));
        VERIFY_HOLDS(refusalOf([&] { readFile(folder.filePath("huge.sok")); }), "at most 256 MB");
    }

    void aSaveThatRunsOutOfSpaceLeavesTheOldFile()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.maze");
        writeBytes(path, "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{50, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        const Maze maze = read(versionOne());
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString refusal = refusalOf([&] { SaveTarget(path).write(fileBytesOf(maze, mazeFormat())); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_HOLDS(refusal, "kept.maze: Cannot save it: File too large.");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("kept.maze"));
#else
        QSKIP("Needs a limit on file size");
#endif
    }

    void aMapKeepsItsLettersThroughEditsAndOurOwnFormat()
    {
        const QByteArray header = "type octile\nheight 2\nwidth 4\nmap\n";
        const auto asMap = [](const Maze& maze) {
            return QByteArray::fromStdString(movingAiFormat().write(maze));
        };
        Maze maze = read(header + ".TWS\nO@G.\n");
        QCOMPARE(asMap(maze), header + ".TWS\nO@G.\n");
        QVERIFY(maze == read(contentsOf(SOURCE_DIR "/tests/samples/version-2.maze")));
        QCOMPARE(QByteArray::fromStdString(mazeFormat().write(maze)),
                 contentsOf(SOURCE_DIR "/tests/samples/version-2.maze"));
        QVERIFY(asMap(turned(maze, clockwise)).endsWith("map\nO.\n@T\nGW\n.S\n"));
        QVERIFY(asMap(regridded(maze, {Shape::Square, {3, 2}})).endsWith("map\n.TW\nO@G\n"));
        maze.setTile(cellId(1), Tile::Floor);
        maze.setTile(cellId(3), Tile::Solid);
        QCOMPARE(asMap(maze), header + "..W@\nO@G.\n");
    }

    void scenesNeedVersionThreeAndNothingElseDoes()
    {
        const QByteArray bytes = contentsOf(SOURCE_DIR "/tests/samples/version-3.maze");
        Maze maze = read(bytes);
        QCOMPARE(maze.scenes.size(), 3U);
        QVERIFY(maze.scenes[0] == (Scene{"The map", "Green cells cost 5: which way is cheapest?"}));
        QVERIFY(maze.scenes[1] == (Scene{.name = "Two weights",
                                         .algorithms = {"astar", "weight=5"},
                                         .settings = {{"diagonals", "open"}},
                                         .step = 7,
                                         .view = {{-0.5, 0, 6.25, 4}}}));
        QVERIFY(maze.scenes[2].generates && maze.scenes[2].stepsByExpansion && maze.scenes[2].asksClass);
        QCOMPARE(QByteArray::fromStdString(mazeFormat().write(maze)), bytes);
        QVERIFY(turned(maze, clockwise).scenes == maze.scenes);
        for (const Format* format : writableFormatsOf(Kind::Maze))
            QCOMPARE(lossesOf(maze, Format(*format)).isEmpty(), format->id == "maze");
        maze.scenes.clear();
        QVERIFY(mazeFormat().write(maze).starts_with("Gridwright maze 1\n"));
    }

    void aBadSceneIsRefusedWithItsLine()
    {
        const auto refusal = [](const char* from, const char* to) {
            return refusalOf(
                [&] { read(contentsOf(SOURCE_DIR "/tests/samples/version-3.maze").replace(from, to)); });
        };
        VERIFY_HOLDS(refusal("step: 7", "step: -7"), "not a valid step");
        VERIFY_HOLDS(refusal("step: 7", "step: -7"), "14");
        VERIFY_HOLDS(refusal("6.25,4", "nan,4"), "not a valid view");
        VERIFY_HOLDS(refusal("solve: weight", "generate: weight"), "not both");
        VERIFY_HOLDS(refusal("scene: The map\n", ""), "\"caption\" is not known");
    }

    void aGridTooLargeForAFormatIsKnownBeforehand()
    {
        const SharedTopology tower = topologyOf({Shape::Square, {1000, 1000}, 100});
        VERIFY_HOLDS(refusalOf([&] { requireFits(mazeFormat(), *tower, WallStyle::Thin); }),
                     "at most 256 MB");
        for (const Format* format : writableFormatsOf(Kind::Maze)) {
            const Maze maze(squareTopology({30, 20}), WallStyle::Thin);
            QVERIFY(format->leastBytes(maze.topology(), maze.style()) <= format->write(maze).size());
        }
    }
};

REGISTER_TEST(MazeFormatsTest)

} // namespace maze_formats_test

#include "maze_formats_test.moc"
