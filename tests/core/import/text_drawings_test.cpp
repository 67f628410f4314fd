#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/texts.h"

using namespace gridwright;
using namespace gridwright::test;

namespace text_drawings_test {

using namespace texts;

class TextDrawingsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aRowOfPostsNeedsNoLevelWall()
    {
        const QByteArray posts = "+--+--+--+\n|        |\n+  +  +  +\n|  |  |  |\n+  +--+  +\n|  |     |\n"
                                 "+  +  +  +\n|  |  |  |\n+--+--+--+\n";
        QCOMPARE(answerFor(
                     mazeIn("\"\"\"\n" + posts + "\"\"\"\nsize = 3\n", {.labels = {{Role::Floor, "space"}}})),
                 "maze 3 4 5");
        QCOMPARE(
            answerFor(mazeIn("┌───────────┐\n│ S         │\n│   ╷   ╷   │\n│   │   │ G │\n└───┴───┴───┘\n")),
            "maze 3 2 3");
    }

    void oneGapDoesNotLeadToTheMiddle()
    {
        const QByteArray below = "|   |       |\n+   +---+   +\n|           |\n+---+   +---+\n|           |\n"
                                 "+---+---+---+\n";
        QVERIFY(doubtAbout("+   +---+---+\n" + below));
        QCOMPARE(answerFor(mazeIn("+---+---+---+\n" + below)), "maze 3 3 2");
        QCOMPARE(answerFor(mazeIn("+---+---+---+\n" + QByteArray(below).replace(2, 1, "S"))), "maze 3 3 2");
    }

    void longUprightLinesAreNoRowOfCells()
    {
        const QByteArray shaft = ".|.|.|.|.|\n";
        const QByteArray text = ".+---+---+\n.|...|...|\n" + shaft.repeated(4) + "...|...|..\n---+---+--\n";
        QCOMPARE(answerFor(mazeIn(text)), "maze 10 8 29");
    }

    void aMarkMayShareADoubledCellWithARoute()
    {
        QVERIFY(mazeIn("##############\nS:::##      ##\n##::##  ##  ##\n##::::::##  ##\n######::######\n"
                       "##    :::::::G\n##############\n") ==
                tileMaze("#######|S.#...#|#.#.#.#|#...#.#|###.###|#.....G|#######"));
    }

    void anEmptyHallKeepsItsWidth()
    {
        QVERIFY(mazeIn("XXXXXXXXXXXX\n           E\n            \nS           \nXXXXXXXXXXXX\n") ==
                tileMaze("############|...........G|............|S...........|############"));
    }

    void theSignOfACommentIsNoColumn()
    {
        QVERIFY(mazeIn(respelt(lane, "", {}, "", "// ")) == tileMaze(lane));
        QVERIFY(mazeIn("/*\n" + respelt(lane, "", {}, "", " * ") + " */\n") == tileMaze(lane));
        QVERIFY(mazeIn(respelt(lane, "#", {"X"}, "", "# ")) == tileMaze(lane));
        QVERIFY(mazeIn(respelt(lane, "#.", {"*", " "}, " ")) == tileMaze(lane));
    }

    void linesInACommentAreNoLevel()
    {
        QVERIFY(doubtAbout("# +--+--+--+\n# |  |     |\n# +--+  +  +\n# |     |  |\n# +--+--+--+\n"));
    }

    void dashesPartLevels()
    {
        const QByteArray level = "########\n# @ B .#\n#   B .#\n########\n";
        const auto levels =
            std::get<Collection>(readBytes(level + "---\n" + level + "---\n" + level).content).levels;
        QCOMPARE(std::ssize(levels), 3);
        QCOMPARE(picture(levels.back().board), "########|#-@-$-.#|#---$-.#|########");
    }

    void staggeredRowsAreAskedAbout()
    {
        const QByteArray text = "W S W W W\n W U U U W\nW U W U W\n W U U U W\nW W W E W\n";
        VERIFY_HOLDS(refusalOf([&] { mazeIn(text); }), "hexagons");
    }
};

REGISTER_TEST(TextDrawingsTest)

} // namespace text_drawings_test

#include "text_drawings_test.moc"
