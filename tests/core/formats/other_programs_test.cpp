// What we write is also read by JSoko and YASS. Both take the last line above a board for its title, and
// JSoko finds a solution only right below a line that holds that word.
#include "core/sokoban/editing.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace other_programs_test {

const QByteArray tiny = "#####\n#@$.#\n#####\n";
const QByteArray longer = "######\n#@ $.#\n######\n";

Collection read(const QByteArray& bytes)
{
    return std::get<Collection>(readBytes(bytes).content);
}

QByteArray written(const Collection& collection, const Format& format = sokFormat())
{
    return QByteArray::fromStdString(format.write(collection));
}

// As if its levels had been made in the editor.
Collection withoutWording(Collection collection)
{
    collection.wording = {};
    for (Level& level : collection.levels)
        level.wording = {};
    return collection;
}

class OtherProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void theLinesRoundUneditedBoardsStayAsTheyWere_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("numbered and named") << "; By us\n\n; 1\n'First'\n\n" + tiny + "\n; 2\n\n" + longer;
        QTest::newRow("no blank lines") << "header\n;1\n" + tiny + ";2\n" + longer;
        QTest::newRow("keys below") << tiny + "Author: Us\nTitle: A\n\n" + longer + "Title: B\n";
        QTest::newRow("keys above") << "Title: A\n" + tiny + "\nTitle: B\n" + longer;
        QTest::newRow("untitled") << tiny + '\n' + longer;
        QTest::newRow("solutions") << tiny + "Solution:\nR\n\n" + longer + "Solution: 2R\n";
    }

    void theLinesRoundUneditedBoardsStayAsTheyWere()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(written(read(bytes)), bytes);
    }

    void anEditChangesOnlyItsOwnLines()
    {
        Collection collection = read("; 1\n" + tiny + "// a note\n\n; 2\n" + tiny + "\n; 3\n" + tiny);
        storeSolution(collection.levels[0], *replaySolution(collection.levels[0].board, "R"));
        collection.levels[1].board = board("######|#@-$.#|######");
        collection.levels[2].author = "Us";
        QCOMPARE(written(collection), "; 1\n" + tiny + "// a note\n\nSolution 1/1\nR\n\n; 2\n" + longer +
                                          "\n; 3\n" + tiny + "\nAuthor: Us\n\n");
        std::swap(collection.levels[0], collection.levels[2]);
        collection.levels[1].title = "Renamed";
        collection.title = "Set";
        QVERIFY(read(written(collection)) == collection);
    }

    void movesStandRightBelowTheWordSolution()
    {
        QCOMPARE(written(withoutWording(read(tiny + "Solution:\nR\n"))), tiny + "\nSolution:\nR\n\n");
        const Collection untitledMoves{
            .levels = {{.board = board("#####|#@$.#|#####"), .records = {{"", "R"}}}}};
        QCOMPARE(written(untitledMoves), tiny + "\nSolution\nR\n:: Gridwright untitled\n\n");
    }

    void noMarkOfOursStandsWhereATitleWould()
    {
        const Level plain{board("#####|#@$.#|#####")};
        const Level framed{cropped(plain.board, {{-1, -2}, {7, 6}}), "Framed"};
        const Collection collection{.levels = {plain, framed, plain}};
        QCOMPARE(written(collection), tiny + "\nFramed\n\n" + tiny +
                                          ":: Gridwright board above is 5x3 at 1,2 in 7x6\n\n" +
                                          "Level 3\n\n" + tiny + ":: Gridwright untitled\n\n");
        QVERIFY(read(written(collection)) == collection);
        QCOMPARE(read(written(collection).replace("Level 3", "Named since")).levels[2].title, "Named since");
        VERIFY_HOLDS(written(collection, slcFormat()), "Id=\"Level 3\"");
        QVERIFY(read(written(collection, slcFormat())) == collection);
    }

    // As version 0.1.0 wrote it. It never changes.
    void releasedMarksStillOpenAndAreWrittenAnew()
    {
        const Collection collection = read(contentsOf(SOURCE_DIR "/tests/samples/version-1.sok"));
        const Collection wanted{
            .levels = {{board("-------|-#####-|-#@$.#-|-#####-|-------"), "Framed"},
                       {board("#####|#@$.#|#####"), "", "", {"####", "#@$#", "Solution:"}, {{"", "R"}}}},
            .title = "Drafts"};
        QVERIFY(collection == wanted);
        QCOMPARE(written(collection), written(wanted));
        QVERIFY(!written(collection).contains("Title:") && !written(collection).contains(";>\n"));
    }

    void movesThatAnEditHasBrokenAreNotCalledASolution()
    {
        Collection collection = read("A\n" + longer + "\nSolution 2/1\nrR\n\nBackwards solution\n[]L\n");
        collection.levels[0].board[{2, 1}].wall = true;
        const QByteArray broken = written(collection);
        QVERIFY2(broken.endsWith("\nOutdated moves 2/1\nrR\n\nBackwards solution\n[]L\n\n"), broken);

        collection = read(broken);
        collection.levels[0].board[{2, 1}].wall = false;
        VERIFY_HOLDS(written(collection), "\nSolution 2/1\nrR\n");
    }
};

REGISTER_TEST(OtherProgramsTest)

} // namespace other_programs_test

#include "other_programs_test.moc"
