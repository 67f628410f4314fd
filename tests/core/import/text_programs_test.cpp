#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/texts.h"

using namespace gridwright;
using namespace gridwright::test;

namespace text_programs_test {

using namespace texts;

class TextProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aRowMayBeRepeatedOrAddedUp()
    {
        constexpr std::string_view rows = "######|#S...#|#.##.#|#...G#|######";
        QVERIFY(
            mazeIn(
                "m = [[1] * 6,\n [1, 2] + [0] * 3 + [1],\n [1, 0, 1] * 1 + [1, 0, 1],\n [1, 0, 0, 0, 3, 1],\n"
                " [1, 1, 1, ] * 2]  # The bottom\n") == tileMaze(rows));
        QVERIFY(
            mazeIn(
                "m = [\n 'X' * 6,\n 'XS' + ' ' * 3 + 'X',\n 'X XX X',\n 'X   GX',\n 'X'.repeat(6),\n]\n") ==
            tileMaze(rows));
    }

    void aRowOfUnknownLengthIsAskedAbout()
    {
        const QByteArray text = "m = [\n 'X' * n,\n 'XS   X',\n 'X XX X',\n 'X   GX',\n 'X' * n,\n]\n";
        VERIFY_HOLDS(refusalOf([&] { mazeIn(text); }), "not written out");
    }

    void repetitionsCannotGrowWithoutBound()
    {
        const QByteArray row = " [" + QByteArray("0,1,").repeated(500) + "] * 9999,\n";
        QVERIFY(!refusalOf([&] { mazeIn("m = [\n" + row.repeated(200) + "]\n"); }).isEmpty());
    }

    void longStringsHoldRows()
    {
        const QByteArray level = respelt(shed, "-", {" "}).trimmed();
        QCOMPARE(levelIn("level = [[\n" + level + "]]\n"), QString::fromUtf8(shed));
        QVERIFY(mazeIn("auto m = R\"(" + respelt(lane, "#", {"X"}).trimmed() + ")\";\n") == tileMaze(lane));
        QVERIFY(mazeIn("char* m = \"" + respelt(lane, "", {}, "", "", "\\n\\") + "\";\n") == tileMaze(lane));
    }

    void aCellMayBeAnObjectWithOneNumber()
    {
        const QByteArray rows =
            respelt(lane, "#.SG", {R"({"v":1})", R"({"v":0})", R"({"v":2})", R"({"v":3})"}, ",", "[", "],");
        QVERIFY(mazeIn("[" + rows.trimmed().chopped(1) + "]") == tileMaze(lane));
    }

    void aGridEndsWhereTheNextIsAssigned()
    {
        constexpr std::string_view field = "S..#.|.#...|...#G";
        const QByteArray grid = "[\n" + respelt(field, "#.SG", {"1", "0", "0", "0"}, ",", "[", "],") + "]\n";
        QVERIFY(mazeIn("first = " + grid + "second = " + grid) == tileMaze(field));
    }

    void goalsMayBeCalledButtons()
    {
        const QByteArray walls =
            respelt("1111111|1000001|1111111", "", {}, ",", "[", "],").trimmed().chopped(1);
        const QByteArray pieces =
            R"("player":{"x":2,"y":1},"boxes":[{"x":3,"y":1}],"buttons":[{"x":5,"y":1}])";
        QCOMPARE(levelIn("{\"walls\":[" + walls + "]," + pieces + "}"), "#######|#-@$-.#|#######");
    }

    void theFirstRowMayFollowTheQuoteOfALongString()
    {
        const QByteArray level = respelt(shed, "-", {" "});
        for (const char* between : {"; Easy\n\n", "\n", "Second try\n"}) {
            for (const auto& [open, close] :
                 {std::pair("LEVELS =\n  `", "`\n"), {"load(\"\"\"", "\"\"\")\n"}}) {
                const Loaded loaded = readBytes(open + level + between + level + between + level + close);
                const std::vector<Level>& levels = std::get<Collection>(loaded.content).levels;
                QCOMPARE(levels.size(), 3);
                QVERIFY(levels.front().board == levels.back().board);
            }
        }
    }

    void theSignOfACommentIsNoWall()
    {
        const QByteArray level = respelt(shed, "-", {" "}, "", "#  ");
        QCOMPARE(levelIn("# The first level\n#\n" + level + "#\nmoves = 0\n"),
                 levelIn(respelt(shed, "-", {" "})));
        constexpr std::string_view rows = "#S#####|#...#.#|###.#.#|#.....#|#####G#";
        QVERIFY(mazeIn(respelt(rows, ".SG", {" ", " ", " "}, "", "    # ")) == tileMaze(rows));
    }

    void anUnfinishedLevelInACommentGetsNoVerdict()
    {
        QVERIFY(
            doubtAbout("# Two boxes\n#  ######\n#  #    #\n#  # $$ #\n#  #@   #\n#  ######\nmoves = 0\n"));
    }
};

REGISTER_TEST(TextProgramsTest)

} // namespace text_programs_test

#include "text_programs_test.moc"
