#include "tests/app/cli/cli_runner.h"
#include "tests/support/fixtures.h"

#include <QImage>

using namespace gridwright;
using namespace gridwright::test;

namespace cli_publishing_test {

class CliPublishingTest : public QObject {
    Q_OBJECT

private slots:
    void aMazeIsGeneratedToADifficultyThatAnalyseConfirms()
    {
        const CliRunner cli;
        for (const QString shape :
             {"--grid hex", "--shape star", "--size 20x20 --braid 0.1", "--walls tiles"}) {
            QCOMPARE(cli.run("generate maze --difficulty 200 --seed 1 -o a.maze " + shape).errors, "");
            const QJsonObject found = cli.run("analyse a.maze --json").json().front();
            QVERIFY(std::abs(found["difficulty"].toInt() - 200) <= 20);
            QCOMPARE(found["band"], "medium");
            QCOMPARE(found["moves"], cli.run("solve a.maze --json").json().front()["moves"]);
        }
        VERIFY_HOLDS(cli.run("generate maze --difficulty expert --size 5x5 -o a.maze").errors,
                     "No nearer maze");
        const Outcome walled = cli.run("analyse - --json", "#####\n#S#G#\n#####\n");
        QCOMPARE(walled.status, 1);
        QCOMPARE(walled.json().front()["verdict"], "unsolvable");
        QVERIFY(walled.json().front()["difficulty"].isNull());
    }

    void wordsAndShapesAreMasks()
    {
        const CliRunner cli;
        const QJsonObject words = cli.run("generate maze --words HELLO --json -o a.maze").json().front();
        QVERIFY(words["width"].toInt() > 3 * words["height"].toInt());
        QCOMPARE(words["components"], 1);
        const int cells = cli.run("generate maze --shape circle --size 40x40 --json -o a.maze")
                              .json()
                              .front()["cells"]
                              .toInt();
        QVERIFY(std::abs(cells - 1257) < 25); // The area of that circle.
        VERIFY_HOLDS(cli.run("generate maze --shape blob -o a.maze").errors, "heart, star");
        VERIFY_HOLDS(cli.run("generate maze --shape cat --words A -o a.maze").errors, "only one of");
    }

    void aBookComesFromARecipeAPlanOrFiles()
    {
        const CliRunner cli;
        const Outcome made = cli.run("book --count 6 --shapes heart,star --grids hex --difficulty 80-medium "
                                     "--seed 3 --trim a4 --json -o a.pdf -o a.book");
        QCOMPARE(made.errors, "");
        QCOMPARE(made.json().size(), 6);
        QCOMPARE(made.json().back()["page"], 8);
        QCOMPARE(made.json().back()["shape"], "star");
        QCOMPARE(cli.run("book a.book --json -o b.pdf").out, made.out);
        QCOMPARE(cli.run("book a.book --per-page 2 --no-title-page -o b.pdf").out, "6 puzzles on 4 pages.\n");

        cli.run("generate maze --size 30x30 -o big.maze");
        cli.run("generate maze --size 5x5 -o small.maze");
        const QList<QJsonObject> sorted = cli.run("book big.maze small.maze --sort --json -o c.pdf").json();
        QVERIFY(sorted[0]["cell_mm"].toDouble() > 3 * sorted[1]["cell_mm"].toDouble());

        for (const char* wrong : {"-o a.png", "--difficulty 300-100 -o d.pdf", "a.book --count 2 -o d.pdf",
                                  "--algorithm eller -o d.pdf", "missing.maze -o d.pdf"})
            QCOMPARE(cli.run(QString("book ") + wrong).status, 2);
        QVERIFY(!QFile::exists(cli.pathOf("d.pdf")));
    }

    void exportsTakeTheirOwnOptions()
    {
        const CliRunner cli;
        cli.run("generate maze --size 4x3 -o a.maze");
        cli.run("convert a.maze open.png");
        cli.run("convert a.maze closed.png --ends signs");
        QCOMPARE(QImage(cli.pathOf("open.png")).size(), QSize(7, 6) * 24);
        QCOMPARE(QImage(cli.pathOf("closed.png")).size(), QSize(5, 4) * 24);
        QCOMPARE(cli.run("convert a.maze a.html --title Hello").status, 0);
        QVERIFY(contentsOf(cli.pathOf("a.html")).contains("<h1>Hello</h1>"));

        cli.run("convert a.maze low.glb");
        QCOMPARE(cli.run("convert a.maze high.glb --wall-height 2 --wall-thickness 0.1").status, 0);
        QVERIFY(contentsOf(cli.pathOf("high.glb")) != contentsOf(cli.pathOf("low.glb")));
        VERIFY_HOLDS(cli.run("convert a.maze a.glb --tile-folder .").errors, "has no tiles");
        VERIFY_HOLDS(cli.run("convert a.maze a.tmx --tileset a.maze").errors, "not a tileset");

        writeBytes(cli.pathOf("set.sok"), "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
        VERIFY_HOLDS(cli.run("convert set.sok set.svg --look editor").errors, "in the folder ./set.");
        QVERIFY(QFile::exists(cli.pathOf("set/2.svg")));
    }
};

REGISTER_TEST(CliPublishingTest)

} // namespace cli_publishing_test

#include "cli_publishing_test.moc"
