#include "tests/app/cli/cli_runner.h"
#include "tests/support/fixtures.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace gridwright;
using namespace gridwright::test;

namespace cli_test {

const QByteArray threeLevels = "Author: Us\n\nEasy\n######\n#@ "
                               "$.#\n######\n\nStuck\n#####\n#$@.#\n#####\n\nEmpty\n#####\n# $.#\n#####\n";

// The object without the fields that differ from run to run.
QByteArray stable(QJsonObject object)
{
    for (const char* key : {"seconds", "nodes"}) {
        if (object.contains(key) && object[key].isDouble())
            object[key] = "n";
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact).replace('"', '\'');
}

// Outside scripts depend on every name and status here.
class CliTest : public QObject, private CliRunner {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeBytes(pathOf("three"), threeLevels);
        writeBytes(pathOf("grid.sok"), "#####\n#S ##\n## G#\n#####\n");
        writeBytes(pathOf("bad.sok"), "#####\n#@x.#\n#$  #\n#####\n");
    }

    void optimizeShortensTheStoredSolutionAndKeepsBoth()
    {
        writeBytes(
            pathOf("long.sok"),
            "Long\n#######\n#     #\n#@$.  #\n#######\n\nSolution\nRRurrdL\n\nBare\n#####\n#@$.#\n#####\n");
        const Outcome outcome = run("optimize long.sok -o short.sok --for moves --time-limit 5 --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(stable(outcome.json().at(0)),
                 "{'level':1,'moves':1,'nodes':'n','optimal':'moves','pushes':1,'seconds':'n','solution':'R',"
                 "'stored_moves':7,'stored_pushes':3,'strategy':null,'title':'Long','verdict':'solved'}");
        QCOMPARE(outcome.json().at(1)["verdict"], "unknown");
        QCOMPARE(run("info short.sok --json").json().at(0)["solutions"], 2);
        QCOMPARE(run("optimize long.sok --levels 1").status, 0);
        QCOMPARE(run("optimize grid.sok -o x.sok").status, 2);
    }

    void generatedLevelsComeWithSolutionsAndRepeatBySeed()
    {
        const Outcome outcome = run(
            "generate sokoban -o made.sok --size 8x7 --boxes 2 --count 3 --seed 5 --difficulty easy --json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json().at(2).keys().join(' '),
                 "level moves nodes optimal pushes seconds seed solution strategy title twists verdict");
        const QJsonObject info = run("info made.sok --json").json().at(2);
        QCOMPARE(QList<QJsonValue>({info["width"], info["height"], info["boxes"], info["solutions"]}),
                 QList<QJsonValue>({6, 7, 2, 1}));
        QVERIFY(
            contentsOf(pathOf("made.sok"))
                .endsWith(run("generate sokoban -o - --size 8x7 --boxes 2 --seed 7 --difficulty easy").out));

        VERIFY_HOLDS(run("generate sokoban -o x.sok --size 4x9").errors, "from 5 to 40");
        VERIFY_HOLDS(run("generate sokoban -o x.sok --size 6x6 --boxes 9").errors, "from 1 to 3");
        VERIFY_HOLDS(run("generate sokoban -o x.sok --difficulty fiendish").errors, "easy, medium, hard");
        QCOMPARE(run("generate maze -o x.maze --boxes 3").status, 2);
    }

    void theGeneratorFillsARoomAndKeepsASymmetry()
    {
        const QByteArray room = "#######\n#     #\n# # # #\n#     #\n#  @  #\n#######\n";
        writeBytes(pathOf("room.sok"), room);
        QByteArray filled = run("generate sokoban -o - --room room.sok --boxes 3 --on-goals 1 --seed 1").out;
        filled = filled.mid(filled.indexOf('#'), room.size());
        QCOMPARE(filled.count('*'), 1);
        QCOMPARE(filled.count('$'), 2);
        const auto wallsOf = [](const QByteArray& board) {
            return QString::fromUtf8(board).replace(QRegularExpression("[^#\n]"), " ");
        };
        QCOMPARE(wallsOf(filled), wallsOf(room));

        QCOMPARE(run("generate sokoban -o x.sok --size 9x7 --boxes 2 --symmetry mirror --seed 1").status, 0);
        VERIFY_HOLDS(run("generate sokoban -o x.sok --room room.sok --symmetry mirror").errors, "--room");
        VERIFY_HOLDS(run("generate sokoban -o x.sok --boxes 2 --on-goals 2").errors, "off the goals");
    }

    void analyseRatesALevelOrMarksWhatIsLost()
    {
        const Outcome outcome = run("analyse three --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(stable(outcome.json().at(0)),
                 "{'band':'easy','box_changes':1,'box_lines':1,'difficulty':2,'exact':true,'least_twists':2,"
                 "'level':1,'title':'Easy','twists':2,'verdict':'solved'}");
        QCOMPARE(outcome.json().at(1)["verdict"], "unsolvable");
        QCOMPARE(outcome.json().at(1)["cells"], QJsonArray({QJsonValue(QJsonArray({1, 1}))}));
        QVERIFY(outcome.json().at(1)["twists"].isNull());
        QCOMPARE(outcome.json().at(2)["verdict"], "invalid");
        QCOMPARE(run("analyse grid.sok --edits").status, 2); // It holds a maze.
    }

    void theFirstEditIsHarderAndItsBoardSaysTheSame()
    {
        writeBytes(pathOf("yard.sok"), "#######\n#@    #\n# $   #\n#   . #\n#######\n");
        const QJsonObject level = run("analyse yard.sok --edits --json").json().at(0);
        const QJsonObject top = level["edits"].toArray().at(0).toObject();
        QVERIFY(top["least_twists"].toInt() > level["twists"].toInt());
        writeBytes(pathOf("harder.sok"), top["board"].toVariant().toStringList().join('\n').toUtf8());
        QCOMPARE(run("analyse harder.sok --json").json().at(0)["twists"], top["twists"]);
    }

    void convertTidiesWallsAndLeavesOutSolutions()
    {
        const QByteArray slab = "#######\n#######\n#@$.###\n#######\n\nSolution\nR\n";
        writeBytes(pathOf("slab.sok"), slab);
        QCOMPARE(run("convert slab.sok tidy.sok --tidy").status, 0);
        const QJsonObject info = run("info tidy.sok --json").json().at(0);
        QCOMPARE(QList<QJsonValue>({info["width"], info["height"], info["solutions"]}),
                 QList<QJsonValue>({5, 3, 1}));
        QCOMPARE(run("convert slab.sok bare.sok --no-solutions").status, 0);
        QCOMPARE(run("info bare.sok --json").json().at(0)["solutions"], 0);
        QCOMPARE(run("convert slab.sok slab.sok --no-solutions").status, 2);
        QCOMPARE(contentsOf(pathOf("slab.sok")), slab);
    }

    void algorithmsAreListed()
    {
        QStringList listed;
        for (const QJsonObject& algorithm : run("algorithms --json").json()) {
            QVERIFY(algorithm["grids"].toArray().contains("square") && algorithm["parameters"].isArray());
            if (algorithm["id"] == "eller" || algorithm["id"] == "prim")
                QCOMPARE(algorithm["grids"].toArray().size(), algorithm["id"] == "prim" ? 5 : 1);
            listed += algorithm["kind"].toString() + ':' + algorithm["id"].toString();
        }
        QCOMPARE(listed.join(' '),
                 "maze:backtracker maze:prim maze:prim-true maze:prim-cells maze:kruskal maze:wilson "
                 "maze:aldous-broder maze:eller "
                 "maze:hunt-and-kill maze:growing-tree maze:binary-tree maze:sidewinder maze:division "
                 "dungeon:grown-rooms "
                 "dungeon:rooms-and-mazes dungeon:bsp dungeon:caves pathfinder:bfs pathfinder:dfs "
                 "pathfinder:dijkstra pathfinder:astar "
                 "pathfinder:greedy pathfinder:bidirectional pathfinder:jps pathfinder:wall-follower "
                 "pathfinder:tremaux "
                 "pathfinder:dead-end-filling sokoban:checker "
                 "sokoban:complete sokoban:packing sokoban:repacking sokoban:loosening sokoban:untangling "
                 "sokoban:converging sokoban:gathering sokoban:clearing sokoban:emptying");
    }

    void infoDescribesLevelsAndMazes()
    {
        const Outcome levels = run("info three --json");
        QCOMPARE(levels.status, 0);
        QCOMPARE(stable(levels.json().at(2)),
                 "{'author':'Us','boxes':1,'goals':1,'height':3,'kind':'sokoban','level':3,"
                 "'problems':['There is no player. Place one.'],'solutions':0,'title':'Empty','width':5}");
        QCOMPARE(stable(run("info grid.sok --json").json().at(0)),
                 "{'author':'','cells':4,'components':1,'dead_ends':2,'floors':1,'grid':'square','height':4,'"
                 "kind':'maze',"
                 "'level':1,'loops':0,'passages':3,'problems':[],'title':'','width':5}");
    }

    void aDamagedLevelIsNamedAndTheRestIsSolved()
    {
        const QByteArray levels = "\x1b[2J\n#####\n#@x.#\n#####\n\nGood\n#####\n#@$.#\n#####\n";
        const Outcome info = run("info - --json", levels);
        QCOMPARE(info.status, 0);
        VERIFY_HOLDS(info.json().at(0)["problems"].toArray().at(0).toString(), "line 3: \"x\"");
        const Outcome solved = run("solve - -o set.slc", levels);
        QCOMPARE(solved.status, 1);
        VERIFY_HOLDS(solved.errors, "Warning: -: line 3");
        VERIFY_HOLDS(solved.errors, "An .slc file drops: solutions and saved games, control characters.");
        QVERIFY(!solved.out.contains('\x1b') && !info.out.contains('\x1b'));
        QCOMPARE(run("solve set.slc --json").json().at(0)["verdict"], "invalid");
        QCOMPARE(run("solve set.slc --levels 2").status, 0);
    }

    void convertExportsWithNoDisplay()
    {
        QCOMPARE(run("convert grid.sok a.PNG --solution --cell-size 5 --scale 2 --wall-color red").status, 0);
        QCOMPARE(QImage(pathOf("a.PNG")).size(), QSize(60, 50));
        QCOMPARE(QImage(pathOf("a.PNG")).pixelColor(10, 10), QColor(Qt::red));
        QCOMPARE(run("convert grid.sok model --format=glb --style paths").errors, "");
        QVERIFY(contentsOf(pathOf("model")).startsWith("glTF"));
        VERIFY_HOLDS(run("convert three a.pdf --solution --title Ours --paper letter").errors,
                     "Note: Stuck: No solution is shown.");
        QCOMPARE(run("convert three a.tmx --levels 1").status, 0);
        QVERIFY(QFile::exists(pathOf("a-tiles.png")));
        VERIFY_HOLDS(run("convert grid.sok a.svg --style paths").errors, "--style does not apply");
        VERIFY_HOLDS(run("convert grid.sok a.svg --background dusk").errors, "takes a colour");
        QCOMPARE(run("convert three a.glb").status, 2);
    }

    void anAmbiguousImportPrintsOptionsThatSettleIt()
    {
        writeBytes(pathOf("room.txt"), "1111111\n1000001\n100;001\n100!001\n1000001\n1400001\n1111111\n");
        const Outcome asked = run("solve room.txt --json");
        QVERIFY(asked.status == 2 && asked.out.isEmpty());
        VERIFY_HOLDS(asked.errors, "--legend 'box=;' --legend 'goal=!' --legend player=4");
        VERIFY_HOLDS(run("solve room.txt --legend player_on_goal=none").errors, "The legend names \"none\"");
        const Outcome solved = run("solve room.txt --json --legend box=; --legend player=4");
        QCOMPARE(solved.json().at(0)["pushes"], 1);
        VERIFY_HOLDS(solved.errors, "Note: room.txt: It was read as a Sokoban level of 7x7");
        VERIFY_HOLDS(run("convert room.txt room.txt --legend box=; --legend player=4").errors,
                     "choose another name");
    }

    void ourOwnPicturesAreReadBack()
    {
        run("generate maze --size 9x7 --seed 3 -o drawn.maze");
        for (const QString name : {"drawn.png", "drawn.svg"}) {
            QCOMPARE(run("convert drawn.maze " + name).status, 0);
            QCOMPARE(run("convert " + name + " - --format micromouse --cells 9x7").out,
                     run("convert drawn.maze - --format micromouse").out);
        }
    }

    void aHarmlessFlawInAPictureGoesUnremarked()
    {
        run("generate maze --size 9x7 --seed 3 -o flawed.maze");
        run("convert flawed.maze flawed.png");
        QFile file(pathOf("flawed.png"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        constexpr int endOfHeader = 33;
        const QByteArray textWithBadChecksum("\0\0\0\3tEXta\0b\0\0\0\0", 15);
        const Outcome outcome = run("solve -", file.readAll().insert(endOfHeader, textWithBadChecksum));
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!outcome.errors.contains("libpng"), qPrintable(outcome.errors));
    }

    void micromouseDrawingsAreWrittenAndTheirBinariesAreNot()
    {
        QCOMPARE(run("generate maze --size 2x1 -o - --format micromouse").out,
                 "o---o---o\n| S   G |\no---o---o\n");
        VERIFY_HOLDS(run("convert grid.sok out.mouse.txt").errors,
                     "only one floor of squares with thin walls");
        VERIFY_HOLDS(run("convert grid.sok out.txt --format micromouse-binary").errors, "only read");
    }

    void solveGivesEachLevelAVerdict()
    {
        const Outcome outcome = run("solve - --json --threads 1 --time-limit 5", threeLevels);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json().size(), 3);
        QCOMPARE(stable(outcome.json()[0]),
                 "{'level':1,'moves':2,'nodes':'n','optimal':null,'pushes':1,'seconds':'n',"
                 "'solution':'rR','strategy':'complete','title':'Easy','verdict':'solved'}");
        QCOMPARE(stable(outcome.json()[1]),
                 "{'cells':[[1,1]],'level':2,'nodes':'n','reason':'This box can never be pushed to a goal.',"
                 "'seconds':'n','strategy':null,'title':'Stuck','verdict':'unsolvable'}");
        QCOMPARE(outcome.json()[2]["verdict"], "invalid");
    }

    void oneStrategyCanRunAlone()
    {
        QCOMPARE(run("solve three --levels 1 --json --algorithm packing").json().at(0)["strategy"],
                 "packing");
        QCOMPARE(run("solve three --algorithm packing --optimal moves").status, 2);
    }

    void solveCanProveAndStoreSolutions()
    {
        const Outcome outcome = run("solve three --levels 1 --optimal moves -o solved.xsb --json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()[0]["optimal"], "moves");
        const auto stored = run("info solved.xsb --json").json();
        QCOMPARE(stored.size(), 3);
        QCOMPARE(stored[0]["solutions"], 1);
    }

    void solveFindsRoutesThroughMazes()
    {
        QCOMPARE(stable(run("solve grid.sok --path --json").json()[0]),
                 "{'cost':3,'expanded':4,'level':1,'moves':3,'path':[[1,1],[2,1],[2,2],[3,2]],'seconds':'n','"
                 "verdict':'solved'}");
        QCOMPARE(run("solve grid.sok --diagonal cut --json").json()[0]["moves"], 2);
        QCOMPARE(run("solve - --algorithm dfs", "#####\n#S#G#\n#####").status, 1);
    }

    void aGeneratedMazeKeepsItsRecipeAndConverts()
    {
        const QJsonObject made =
            run("generate maze -o a.maze --algorithm prim --size 7x5 --seed 42 --json").json()[0];
        QCOMPARE(made["seed"], 42);
        QCOMPARE(made["passages"], 34);
        QCOMPARE(run("generate maze -o - --algorithm prim --size 7x5 --seed 42").out,
                 contentsOf(pathOf("a.maze")));
        QCOMPARE(run("convert a.maze a.txt").status, 0);
        QVERIFY(contentsOf(pathOf("a.txt")).startsWith("###############\n#S"));
        QCOMPARE(run("solve a.txt --json").json()[0]["moves"].toInt(),
                 2 * run("solve a.maze --json").json()[0]["moves"].toInt());
        QCOMPARE(run("generate maze -o b.maze --json").json()[0]["cells"], 80 * 60);
    }

    void otherGridsMasksAndDungeonsAreGenerated()
    {
        const QJsonObject tower = run("generate maze -o t.maze --grid hex --floors 3 --size 4x5 --algorithm "
                                      "growing-tree --set pick=newest --json")
                                      .json()[0];
        QVERIFY(tower["grid"] == "hex" && tower["floors"] == 3 && tower["cells"] == 60 &&
                tower["loops"] == 0);
        QCOMPARE(run("solve t.maze --path --json").json()[0]["path"].toArray().last(), (QJsonArray{3, 4, 2}));
        writeBytes(pathOf("ell"), "x\nxx\n");
        QCOMPARE(run("generate maze -o m.maze --size 6x6 --mask ell --json").json()[0]["cells"], 27);
        QCOMPARE(run("generate maze -o w.txt --size 6x5 --walls tiles --json").json()[0]["width"], 6);
        QCOMPARE(run("generate dungeon -o d.map --algorithm caves --json").json()[0]["components"], 1);
        QCOMPARE(run("solve d.map --algorithm jps --diagonal open --set weight=2").status, 0);
    }

    void aScenarioGetsALineForEachQuery()
    {
        writeBytes(pathOf("a.map"), "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
        writeBytes(pathOf("a.scen"),
                   "version 1\n0\ta.map\t4\t2\t0\t0\t1\t1\t1.41421\n0\ta.map\t4\t2\t0\t0\t3\t0\t0\n");
        const Outcome outcome = run("solve a.map --scenarios a.scen --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(stable(outcome.json().at(0)), "{'cost':1.4142135623730951,'expanded':2,'moves':1,'published'"
                                               ":1.41421,'query':1,'seconds':'n','verdict':'solved'}");
        QCOMPARE(outcome.json().at(1)["verdict"], "unsolvable");
    }

    void convertPicksLevels()
    {
        QCOMPARE(run("convert three two.sok --levels 3,1").status, 0);
        const auto levels = run("info two.sok --json").json();
        QCOMPARE(levels.size(), 2);
        QCOMPARE(levels[1]["title"], "Empty");
    }

    void titlesCannotControlTheTerminal()
    {
        for (const char* call : {"info -", "info - --json"}) {
            const QByteArray out = run(call, "a\x1b[2J\xc2\x9bz\n#####\n#@$.#\n#####").out;
            QVERIFY(out.contains("[2J") && !out.contains('\x1b') && !out.contains("\xc2\x9b"));
        }
    }

    void badCallsExitWithTwoAndNameTheCause_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("") << "No command";
        QTest::newRow("dance") << "Choose from: algorithms";
        QTest::newRow("info") << "info FILE";
        QTest::newRow("info gone.sok") << "gone.sok: Cannot read";
        QTest::newRow("info bad.sok") << "bad.sok: line 2";
        QTest::newRow("info three --bogus") << "bogus";
        QTest::newRow("solve three --levels 2-4") << "from 1 to 3";
        QTest::newRow("solve three --time-limit soon") << "--time-limit";
        QTest::newRow("solve three --threads 0") << "from 1 to";
        QTest::newRow("solve three --optimal style") << "pushes, moves";
        QTest::newRow("solve three -o out.maze") << ".sok, .xsb, .txt";
        QTest::newRow("solve three -o gone/out.sok") << "folder does not exist";
        QTest::newRow("solve grid.sok --algorithm luck") << "bfs, dfs, dijkstra";
        QTest::newRow("solve grid.sok --set weight=2") << "no parameters";
        QTest::newRow("solve grid.sok --scenarios three") << "three: This is no scenario file";
        QTest::newRow("generate maze -o x.maze --size 10000x10000 --floors 2") << "at most 100 million";
        QTest::newRow("generate maze -o x.maze --grid hex --algorithm eller") << "needs a square grid";
        QTest::newRow("generate maze -o x.txt --grid hex") << "plain squares";
        QTest::newRow("generate dungeon -o x.maze --algorithm prim") << "Choose from: grown-rooms";
        QTest::newRow("generate dungeon -o x.maze --algorithm bsp --set corridor-width=0") << "from 1 to 20";
        QTest::newRow("solve grid.sok --optimal moves") << "is a maze";
        QTest::newRow("generate maze -o x.maze --size 1000x1000 --floors 100") << "at most 256 MB";
        QTest::newRow("generate maze") << "-o";
        QTest::newRow("generate maze -o x.maze --size 0x5") << "from 1 to 100000";
        QTest::newRow("generate maze -o x.maze --braid 2") << "from 0 to 1";
        QTest::newRow("generate maze -o x.maze --set colour=1") << "straightness, braid";
        QTest::newRow("generate maze -o - --json") << "standard output";
        QTest::newRow("convert three x.txt --format grid") << "cannot hold";
    }

    void badCallsExitWithTwoAndNameTheCause()
    {
        QFETCH(const QString, words);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_HOLDS(outcome.errors, words);
    }

    void storedMovesDoNotMakeAnInvalidLevelSolved()
    {
        const Outcome outcome = run("optimize - --json", "######\n#@$. \n######\nSolution\nR\n");
        QCOMPARE(outcome.json()[0]["verdict"], "invalid");
        QCOMPARE(outcome.status, 1);
    }

    void peopleGetTheirLanguageAndScriptsGetEnglish()
    {
        VERIFY_HOLDS(run("solve three", {}, "de_DE.UTF-8").out, "Unlösbar");
        VERIFY_HOLDS(run("solve three --language zh_CN").out, "无解");
        VERIFY_HOLDS(run("solve --help --language de").out, "Standard: 60");
        VERIFY_HOLDS(run("--language de solve three").out, "Unlösbar");
        QCOMPARE(run("--language=de --help").out, run("--help --language de").out);
        VERIFY_HOLDS(run("solve three --language tlh").errors, "Choose from: en, de, zh_CN");
        for (const QString call : {"solve three --threads 1", "info three", "solve grid.sok", "algorithms"}) {
            const auto steady = [](const Outcome& outcome) {
                QByteArrayList lines;
                std::ranges::transform(outcome.json(), std::back_inserter(lines), stable);
                return lines;
            };
            const QByteArrayList english = steady(run(call + " --json"));
            QCOMPARE(steady(run(call + " --json", {}, "de_DE.UTF-8")), english);
            QCOMPARE(steady(run(call + " --json --language zh_CN", {}, "zh_CN.UTF-8")), english);
        }
    }

    void queriesForAnotherMapAreRefused()
    {
        const QByteArray map = "type octile\nheight 1\nwidth 2\nmap\n..\n";
        writeBytes(pathOf("cave.map"), map);
        writeBytes(pathOf("field.scen"), "version 1\n0\tmaps/field.map\t2\t1\t0\t0\t1\t0\t1\n");
        const Outcome outcome = run("solve cave.map --scenarios field.scen");
        QCOMPARE(outcome.status, 2);
        VERIFY_HOLDS(outcome.errors, "no query for cave.map. Its first is for field.map");
        QCOMPARE(run("convert cave.map field.maze").status +
                     run("solve field.maze --scenarios field.scen").status,
                 0);
        QCOMPARE(run("solve - --scenarios field.scen", map).status, 0);
    }

    void waterJoinsWaterAndNotLand()
    {
        writeBytes(pathOf("lake.map"), "type octile\nheight 2\nwidth 3\nmap\nW.W\nWWW\n");
        writeBytes(pathOf("lake.scen"), "version 1\n0 lake.map 3 2 0 0 2 0 4\n0 lake.map 3 2 1 0 1 1 0\n");
        const QList<QJsonObject> answers = run("solve lake.map --scenarios lake.scen --json").json();
        QCOMPARE(answers.at(0)["cost"], 4);
        VERIFY_HOLDS(answers.at(1)["reason"].toString(), "no route crosses between water and land");
    }
};

REGISTER_TEST(CliTest)

} // namespace cli_test

#include "cli_test.moc"
