#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "tests/support/fixtures.h"
#include "tests/trials/texts.h"

using namespace gridwright;
using namespace gridwright::test;

namespace text_import_test {

using namespace texts;

class TextImportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void everyListedFileHasItsAnswer()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QStringList rows =
            QString(contentsOf(sharedPath("import/files/expected.tsv"))).split('\n', Qt::SkipEmptyParts);
        QVERIFY(rows.size() > 1);
        for (const QString& row : rows.mid(1)) {
            const QStringList want = row.split('\t');
            const QByteArray bytes = contentsOf(sharedPath("import/files/" + want[0]));
            if (want[5] == "no" || !doubtAbout(bytes))
                QCOMPARE(want[0] + ' ' + answerFor(readBytes(bytes).content), want.first(5).join(' '));
        }
    }

    void aMazeReadsAlikeInEveryForm_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QStringList digits{"1", "0", "2", "3"};
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("letters", respelt(lane, "#.SG", {"X", " ", "s", "e"}));
        row("Pacman", respelt(lane, "#.SG", {"%", " ", "P", "."}));
        row("blocks", respelt(lane, "#.SG", {"██", "  ", "S ", "G "}));
        row("emoji", respelt(lane, "#.SG", {"🧱", "⬜️", "🐭", "🧀"}));
        row("spaced", respelt(lane, "", {}, " "));
        row("spaced, with spaces for floor", respelt(lane, ".", {" "}, " "));
        row("doubled, with any marks", respelt(lane, "#.SG", {"XX", "  ", "P ", "$ "}));
        row("doubled, with marks on dots", respelt(lane, "#.SG", {"XX", "..", "S.", ".G"}));
        row("doubled, in our own symbols", respelt(lane, "#.SG", {"##", "  ", "S ", "GG"}));
        row("doubled, with emoji", respelt(lane, "#.SG", {"██", "  ", "🐭", "🧀"}));
        row("rows in tags",
            "<maze>\n" + respelt(lane, "#.SG", digits, " ", "  <row>", "</row>") + "</maze>\n");
        row("rows in objects",
            "[" + respelt(lane, "#.", {"*", " "}, "", R"({"row": ")", R"("},)").chopped(2) + "]");
        row("rows in statements", respelt(lane, "#.SG", digits, ", ", "maze.append([", "])"));
        row("rows before commas", respelt(lane, "#.SG", digits, "", "", ","));
        row("parted by bars", respelt(lane, "", {}, "|"));
        row("between bars", respelt(lane, "#.SG", digits, " | ", "| ", " |"));
        row("parted by colons", respelt(lane, "#.", {"1", "0"}, ":"));
        row("in brackets", respelt(lane, ".", {" "}, "][", "[", "]"));
        row("spaced strings", "m = [\n" + respelt(lane, ".", {" "}, " ", "'", "',") + "]");
        row("the first of several cases",
            "2\n7 7\n" + respelt(lane, "#", {"X"}) + "3 5\nXXXXX\nXS.GX\nXXXXX\n");
        row("double-spaced lines", respelt(lane, "#", {"*"}, "", "", "\n"));
        row("plus for floor", respelt(lane, ".", {"+"}));
        row("CSV", respelt(lane, "#.SG", digits, ",", "", ","));
        row("spreadsheet", respelt(lane, "#.", {"W", ""}, "\t"));
        row("decimals", respelt(lane, "#.SG", {"1.0", "0.0", "2.0", "3.0"}, " "));
        row("size in brackets", "(7,7)\n" + respelt(lane, "#.SG", digits, ", ", "[", "]"));
        row("size and title", "A lane\n7 7\n" + respelt(lane, "#.SG", digits));
        row("places", "7\n1 1\n5 5\n" + respelt(lane, "#.SG", {"1", "0", "0", "0"}, " "));
        row("JSON", "{\"maze\": [" + respelt(lane, "#.SG", digits, ",", "[", "],").chopped(2) + "]}");
        row("JSON objects",
            "[" +
                respelt(lane, "#.SG",
                        {"{\"wall\":true}", "{\"wall\":false}", "{\"isStart\":true}", "{\"isExit\":true}"},
                        ",", "[", "],")
                    .chopped(2) +
                "]");
        row("Python",
            "# The lane\nmaze = [\n" + respelt(lane, "", {}, "", "    '", "',") + "]\nprint(maze)\n");
        row("Python, with places", "start = (1, 1)\nend = (5, 5)\nm = [" +
                                       respelt(lane, "#.SG", {"1", "0", "0", "0"}, ", ", "[", "],") + "]");
        row("C", "int m[7][7] = {\n" +
                     respelt(lane, "#.SG", {"WALL", "PATH", "START", "EXIT"}, ", ", "{", "}, // a row") +
                     "};");
        row("template", "const lane = `\n" + respelt(lane, "#", {"x"}, "", "    ") + "`;");
        row("strings with a remark",
            "m = [\n" + respelt(lane, "#.SG", {"w", "o", "s", "e"}, "", "'", "',\n# a row\n") + "]");
        row("with headings", ",0,1,2,3,4,5,6\n" + respelt(lane, "#.SG", digits, ",", "9,"));
        row("spaced, with headings", "  0 1 2 3 4 5 6\n" + respelt(lane, "#.SG", digits, " ", "9 "));
        row("under a list of bonuses", "2\n1 5 -3\n3 5 -10\n" + respelt(lane, "#", {"x"}));
        row("size in a spreadsheet", "7,7,,,,,\n" + respelt(lane, "#.SG", digits, ","));
        row("away from the sheet's corner",
            ",,,,,,,,\n" + respelt(lane, "#.SG", digits, ",", ",,") + ",,,,,,,,\n");
        row("exponents", respelt(lane, "#.", {"1E+00", "0E+00"}, ","));
        row("a wide digit", respelt(lane, "#.SG", digits, ",").replace("1,2", "１,2"));
        row("MATLAB", "m = [" + respelt(lane, "#.SG", digits, " ", "", ";").replace('\n', ' ') + "];");
        row("on one line", respelt(lane, "#.SG", digits).replace('\n', ""));
        row("in the symbols of Sokoban", respelt(lane, ".SG", {" ", "@", "$"}));
        row("stated legend", "q = wall\nw = floor\n\n" + respelt(lane, "#.", {"q", "w"}));
    }

    void aMazeReadsAlikeInEveryForm()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(mazeIn(text) == tileMaze(lane));
        QVERIFY(mazeIn("\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")) == tileMaze(lane));
    }

    void aLevelReadsAlikeInEveryForm_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QString usual = "#-.$@*";
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("letters", respelt(shed, usual, {"W", " ", "G", "B", "P", "X"}));
        row("spaced", respelt(shed, "", {}, " "));
        row("numbers", "// 1 wall, 2 goal, 3 box, 4 player, 5 box on a goal\nlet a = [" +
                           respelt(shed, usual, {"1", "0", "2", "3", "4", "5"}, ",", "[", "],") + "];");
        row("strings", "{\"rows\": [" + respelt(shed, "-", {" "}, "", "\"", "\",").chopped(2) + "]}");
        row("template", "export const levels = [\n  `" + respelt(shed, "-", {" "}).chopped(1) + "`,\n];");
        const QByteArray line = " [" + respelt(shed, "-", {" "}, "", "'", "',").replace('\n', "") + "],\n";
        row("a line for each level", "levels = [\n" + line.repeated(8) + "]");
        row("address",
            "Play it: https://example.org/play?level=" + respelt(shed, "", {}).toPercentEncoding());
        row("address with bars",
            "https://example.org/?title=Shed&board=" + QByteArrayView(shed).toByteArray());
    }

    void aLevelReadsAlikeInEveryForm()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(levelIn(text), QString::fromUtf8(shed));
        QCOMPARE(readBytes(text).format, nullptr);
    }

    void thinWallsReadAlikeInEveryForm_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("posts", "+--+--+--+\n|A    |  |\n+--+  +  +\n|        |\n+  +--+--+\n|       B|\n+--+--+--+\n");
        row("marks in gaps", "+-+-+-+\n@   | |\n+-+ + +\n|     |\n+ +-+-+\n|     $\n+-+-+-+\n");
        row("no posts", " - - -\n|   | |\n -     \n|     |\n   - -\n|     |\n - - -\n");
        row("underscores", " _____\n|_  | |\n|  ___|\n|_____|\n");
        row("box drawing", "┌───┬─┐\n├─╴ ╵ │\n│ ╶───┤\n└─────┘\n");
        row("digits", "D3B\n946\nC57\n\n0,0\n2,2\n");
        row("bits for the ways out", "2 12 4\n6 11 9\n3 10 8\n");
        row("right and bottom walls", "3 3\n0 1 1\n0 0 1\n0 0 1\n\n1 0 0\n0 1 1\n1 1 1\n");
        row("table",
            "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(1, 3)\",0,0,0,1\n\"(2, 1)\",1,0,0,1\n"
            "\"(2, 2)\",1,1,1,0\n\"(2, 3)\",0,1,1,0\n\"(3, 1)\",1,0,1,0\n\"(3, 2)\",1,1,0,0\n\"(3, "
            "3)\",0,1,0,0\n");
    }

    void thinWallsReadAlikeInEveryForm()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(toTiles(mazeIn(text)) == tileMaze("#######|#S..#.#|###.#.#|#.....#|#.#####|#....G#|#######"));
    }

    void twoMazesOfTilesAreNotTheWallsOfOne()
    {
        const QByteArray maze = respelt(lane, "#.SG", {"1", "0", "0", "0"}, " ");
        QVERIFY(mazeIn(maze + '\n' + maze, {.labels = {{Role::Start, "1,1"}, {Role::Goal, "5,5"}}}) ==
                tileMaze(lane));
    }

    void aTableOfCellsMayHaveATitleButNoBrokenRow()
    {
        const QByteArray table = "My maze\n\ncell,E,W,N,S\n\"(1, 1)\",1,0,0,1\n\"(1, 2)\",0,1,0,0\n,,,,\n"
                                 "\"(2, 1)\",1,0,1,0\n\"(2, 2)\",0,1,0,0\n";
        QVERIFY(toTiles(mazeIn(table)) == tileMaze("#####|#S..#|#.###|#..G#|#####"));
        VERIFY_HOLDS(refusalOf([&] { mazeIn(QByteArray(table).replace("1,0,1,0", "1,,1,0")); }),
                     "line 7: Expected a row and a column");
    }

    void aRowThatFollowsItsQuoteIsNotShifted()
    {
        const QByteArray level = "  `  ####\n###  #\n#@$ .#\n######\n`,\n";
        const QByteArray text = "export const levels = [\n" + level.repeated(3) + "];\n";
        const auto levels = std::get<Collection>(readBytes(text).content).levels;
        QCOMPARE(levels.size(), 3);
        QCOMPARE(picture(levels.back().board), "--####|###--#|#@$-.#|######");
    }

    void whatIsAmbiguousGetsNoVerdict_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& text, const char* words) {
            QTest::newRow(name) << text << words;
        };
        row("box or goal", "1111111\n1000001\n1002001\n1003001\n1000001\n1400001\n1111111\n",
            "more than one way");
        row("three gaps", "# ### #\n#     #\n### ###\n", "where the start and the goal are");
        row("one wide gap", "#  ####\n#  #  #\n#######\n", "where the start and the goal are");
        row("row or column", "1 2\n3 3\n" + respelt("#####|#...#|#...#|#...#|#####", "#.", {"1", "0"}, " "),
            "row or the column first");
        row("a slip", "#####\n#@x.#\n#$  #\n#####\n", "line 2: \"x\"");
        row("a short row", "1 1 1 1 1 1 1 1\n0 0 0 0 0 0 0 0\n1 1 1 1 1 1 1 1\n1 0 0 0 0 0 1\n",
            "line 4: This row does not have");
        row("a row with a remark", "0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n0,1,0,0,0 # last\n",
            "line 4: This row does not have");
        const QByteArray lowerRows = "S,0,0,0,1,0,1\n1,1,1,0,1,0,1\n1,0,0,0,0,0,G\n1,1,1,1,1,1,1\n";
        row("a line of spaces", "1,1,1,1,1,1,1\n  \n" + lowerRows, "line 1: An empty line parts");
        row("an empty row", "1,1,1,1,1,1,1\n,,,,,,\n" + lowerRows, "rows is empty");
        row("a stray cell", "1,n/a,1,1,1,1,1\n" + lowerRows, "line 1: A cell of this row");
        row("an empty cell", respelt(lane, "#.", {"1", "0"}, ",").replace("1,1,1,0", "1,,1,0"),
            "Cell 1,2 has no value");
        row("an empty last cell", "1,1,1,1,1,1,\n" + lowerRows, "Cell 6,0 has no value");
        for (const char* nothing : {"null", "NaN", "Infinity"})
            row(nothing,
                "[[1,0,1,1,1], [1,0,0,0,1], [1," + QByteArray(nothing) + ",1,0,1], [1,0,0,0,1], [1,0,1,1,1]]",
                "Cell 1,2 has no value");
        row("an empty column", "1,1,,1,1\nS,0,,0,1\n1,0,,1,1\n1,0,,0,G\n1,1,,1,1\n", "columns is empty");
        row("an item on the route", "#########\n#S  k  E#\n# ##### #\n#k  q  k#\n#########\n",
            "\"k\" has no meaning");
        row("places with no route", "0 0\n2 2\n0 0 1 1\n0 1 1 1\n1 1 0 0\n1 1 0 1\n", "no route joins");
        row("places in a drawing in lines",
            "+-+-+-+\n|     |\n+ +-+ +\n|   | |\n+-+ + +\n|     |\n+-+-+-+\n0,0\n0,2\n",
            "row or the column first");
        row("rows by a formula", "m = [[1] * 5, [1,0,0,0,1], [1,1,1,0,1], [1,0,0,0,1], [1] * 5]",
            "not written out");
        row("two starts stated",
            "# start = (2, 2)\nstart = (0, 1)\nm = [[0,0,0,0], [1,1,0,1], [0,0,0,0], [0,1,1,0]]",
            "numbers beside the grid");
        row("a trail of #", "oooooooo\n@###oooo\nooo#o##%\nooo###oo\noooooooo\n", "symbols");
        row("a trail that forks", "ooo@oo\nooo#oo\no####o\nooo#oo\nooo%oo\n", "symbols");
        row("two short rows", "#########\n#   #   #\n# # # #\n# #     #\n# ### #\n#       #\n#########\n",
            "two rows end early");
        row("symbols for the sides of cells", "4 6\n0 0\n0 5\n____77\n_*_*_7\n_*___7\n__*_*7\n", "symbols");
        row("a symbol between columns",
            respelt(lane, ".", {" "}, " ").replace("#   # # #   #", "#  #  # #   #"),
            "near cell 1,4 stands between two columns");
        row("symbols that touch", respelt(lane, ".", {" "}, " ").replace("#   # # #   #", "#   ##  #   #"),
            "near cell 2,4 stands between two columns");
        row("two letters for goals", "#########\n#S  E   #\n# ##### #\n#      G#\n#########\n",
            "could be the goal");
        row("two marks and a gap", "XXXXX XXX\nXo      X\nX XXXXX X\nX   k   X\nXXXXXXXXX\n",
            "a mark, or a gap");
        row("one place on a wall", "0,0\n1,3\n000+000\n0+0+++0\n0+000+0\n0+++000\n0000+00\n",
            "numbers beside the grid");
        row("a graph", "0 1 0 0 1 0\n1 0 1 0 0 0\n0 1 0 1 0 0\n0 0 1 0 0 1\n1 0 0 0 0 0\n0 0 0 1 0 0\n",
            "adjacency matrix");
    }

    void whatIsAmbiguousGetsNoVerdict()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        const std::optional<Ambiguous> doubt = doubtAbout(text);
        QVERIFY(doubt);
        VERIFY_HOLDS(translated(doubt->message()), words);
        for (const Hints& hints : doubt->attempt()->settlements())
            QCOMPARE(refusalOf([&] { readBytes(text, {.hints = hints}); }), "");
    }

    void labelsNameSymbolsOrCells()
    {
        const QByteArray room = "1111111\n1000001\n1002001\n1003001\n1000001\n1400001\n1111111\n";
        QCOMPARE(levelIn(room, {.labels = {{Role::Box, "3"}, {Role::Start, "4"}}}),
                 "#######|#-----#|#--.--#|#--$--#|#-----#|#@----#|#######");
        QCOMPARE(levelIn(room, {.labels = {{Role::Box, "3,2"}, {Role::Start, "4"}}}),
                 "#######|#-----#|#--$--#|#--.--#|#-----#|#@----#|#######");
        QVERIFY(
            mazeIn("# ### #\n#     #\n### ###\n", {.labels = {{Role::Start, "5,0"}, {Role::Goal, "3,2"}}}) ==
            tileMaze("#.###S#|#.....#|###G###"));
        QVERIFY(mazeIn("1 1 1 1 1 S 0 0 G 1 1 1 1 1 1", {.cells = Size{5, 3}}) ==
                tileMaze("#####|S..G#|#####"));
        VERIFY_HOLDS(refusalOf([&] { levelIn(room, {.labels = {{Role::Box, "7"}}}); }),
                     "from 0,0 to 6,6, or one of these symbols: 1 0 2 3 4");
        VERIFY_HOLDS(refusalOf([&] { levelIn(room, {.kind = Kind::Maze, .labels = {{Role::Box, "3"}}}); }),
                     "A maze has no boxes");
    }

    void aFirstRowOfDigitsIsNoSize()
    {
        QVERIFY(mazeIn("21000\n01011\n01000\n01010\n00013\n") == tileMaze("S#...|.#.##|.#...|.#.#.|...#G"));
    }

    void aHeadingMayListTheSymbols()
    {
        QVERIFY(mazeIn("3x20* o12\n***1****************\n*                  *\n****************2***\n") ==
                tileMaze("###S################|#..................#|################G###"));
        QVERIFY(mazeIn("3x8* o12\n*1******\n*      *\n******2*\n") == tileMaze("#S######|#......#|######G#"));
    }

    void emptyCellsRoundALevelAreNotMissing()
    {
        const QString level = "--#####|###---#|#@-$-.#|#-----#|#######";
        const QByteArray text = ",,#,#,#,#,#\n#,#,#,-,-,-,#\n#,@,-,$,-,.,#\n#,-,-,-,-,-,#\n#,#,#,#,#,#,#\n";
        QCOMPARE(levelIn(text), level);
    }

    void tiledLayersMayBeEncoded()
    {
        QByteArray tiles;
        for (const char tile : std::string_view("111110001111"))
            tiles += QByteArray(1, static_cast<char>(tile - '0')) + QByteArray(3, '\0');
        const auto mapWith = [](const QByteArray& compression, const QByteArray& data) -> QByteArray {
            return "<map orientation='orthogonal' width='4' height='3' tilewidth='8' "
                   "tileheight='8'><layer><data encoding='base64' compression='" +
                   compression + "'>" + data.toBase64() +
                   "</data></layer><objectgroup><object name='spawn' x='12' y='12'/></objectgroup></map>";
        };
        QVERIFY(mazeIn(mapWith("", tiles)) == tileMaze("####|#S.G|####"));
        QVERIFY(mazeIn(mapWith("zlib", qCompress(tiles).mid(4))) == tileMaze("####|#S.G|####"));
        VERIFY_HOLDS(refusalOf([&] { readBytes(mapWith("zstd", tiles)); }),
                     "set the Tile Layer Format to CSV");
    }

    void aMazeOfThickWallsIsNotNarrowed()
    {
        constexpr std::string_view rows =
            "##########|##########|##S.##..##|##......##|##....G.##|##########|##########";
        QVERIFY(mazeIn(respelt(rows, ".", {" "})) == tileMaze(rows));
    }

    void aRowOfPiecesMaySpellAWord()
    {
        QCOMPARE(levelIn("..XXXXXX.\nXX.....X.\nXFBS...X.\nXF.B...X.\nXXXXXXXX.\n").count('$'), 2);
    }

    void theWallsOfACellMayBeFourBinaryDigits()
    {
        const QStringList numbers{"13", "11", "10", "12", "5", "9", "12", "5", "3", "6", "3", "6"};
        QByteArray decimal;
        QByteArray binary;
        for (qsizetype at = 0; at < numbers.size(); ++at) {
            const char end = at % 4 == 3 ? '\n' : ' ';
            decimal += numbers[at].toUtf8() + end;
            binary += QByteArray::number(numbers[at].toInt(), 2).rightJustified(4, '0') + end;
        }
        QVERIFY(mazeIn(binary) == mazeIn(decimal));
    }
};

REGISTER_TEST(TextImportTest)

} // namespace text_import_test

#include "text_import_test.moc"
