#include "core/book/book_file.h"
#include "core/graph/difficulty.h"
#include "core/maze/doorways.h"
#include "editor/book_dialog/book_dialog.h"
#include "editor/export_dialog/export_dialog.h"
#include "tests/window_driver/window_driver.h"

#include <QFontDatabase>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

using namespace gridwright;
using namespace gridwright::test;

namespace publishing_test {

const Book& bookIn(const WindowDriver& driver)
{
    WindowDriver::settle();
    return driver.find<BookDialog>()->plan().book();
}

void makeMazes(WindowDriver& driver, const char* count)
{
    driver.chooseInMenu("makeBook");
    WindowDriver::settle();
    driver.type("puzzleCount", count);
    QVERIFY(driver.find<QLabel>("recipePending"));
    driver.click("makeMazes");
    WindowDriver::settle();
    QVERIFY(!driver.find<QLabel>("recipePending"));
}

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void singlePagesAreMovedRerolledReplacedAndRemoved()
    {
        WindowDriver driver;
        makeMazes(driver, "4");
        const std::vector<Puzzle> made = bookIn(driver).puzzles;
        QCOMPARE(made.size(), 4U);
        QTRY_VERIFY(!driver.find<QLabel>("spread")->pixmap().isNull());

        driver.clickRow("puzzles", 1);
        QCOMPARE(driver.textOf("pagesOnShow"), "Pages 4 and 5 of 8");
        driver.click("movePuzzleUp");
        QCOMPARE(bookIn(driver).puzzles[0].content, made[1].content);
        driver.click("rerollPuzzle");
        QVERIFY(bookIn(driver).puzzles[0].content != made[1].content);
        QVERIFY(bookIn(driver).puzzles[0].design == made[1].design);
        writeBytes(driver.pathOf("own.sok"), "#####\n#@$.#\n#####\n");
        driver.answerFileDialog("own.sok");
        driver.click("replacePuzzle");
        QVERIFY(bookIn(driver).puzzles[0].level());
        driver.click("removePuzzle");
        QCOMPARE(bookIn(driver).puzzles.size(), 3U);
        for (int edit = 0; edit < 4; ++edit)
            driver.click("undoInBook");
        QVERIFY(std::ranges::equal(bookIn(driver).puzzles, made, {}, &Puzzle::content, &Puzzle::content));

        QAbstractItemModel* rows = driver.find<QListWidget>("puzzles")->model();
        QVERIFY(rows->moveRow({}, 3, {}, 0)); // What a drop does.
        QTRY_COMPARE(bookIn(driver).puzzles[0].content, made[3].content);
        driver.click("sortPuzzles");
        QCOMPARE(bookIn(driver).puzzles[3].content, made[3].content);
    }

    void aPlanIsSavedOnClosingOpenedAndExported()
    {
        WindowDriver driver;
        makeMazes(driver, "3");
        driver.find<QTabWidget>("bookTabs")->setCurrentIndex(1);
        driver.type("bookTitle", "Mine");
        driver.type("puzzlesOnPage", "12");
        QTRY_VERIFY(driver.textOf("bookRemark").contains("too small for a pencil"));
        driver.answerQuestion(QMessageBox::Cancel);
        driver.click("closeBook");
        QVERIFY(driver.find<BookDialog>());
        driver.answerQuestion(QMessageBox::Save);
        driver.answerFileDialog("mine");
        driver.click("closeBook");
        QTRY_VERIFY(!driver.find<BookDialog>());

        driver.window().openFiles({driver.pathOf("mine.book")});
        QCOMPARE(bookIn(driver).puzzles.size(), 3U);
        QCOMPARE(bookIn(driver).title, "Mine");
        driver.answerFileDialog("mine");
        driver.click("exportBook");
        QTRY_VERIFY(driver.textOf("bookRemark").startsWith("Exported mine.pdf"));
        QCOMPARE(contentsOf(driver.pathOf("mine.pdf")).count("/Type /Page\n"), 4);
        driver.click("closeBook");
        QVERIFY(!driver.find<BookDialog>());
    }

    void aBookStartsFromTheOpenCollectionAndBadFilesChangeNothing()
    {
        WindowDriver driver;
        driver.open("set.sok", "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
        driver.chooseInMenu("makeBook");
        QCOMPARE(bookIn(driver).puzzles.size(), 2U);
        writeBytes(driver.pathOf("bad.book"), "{}");
        driver.answerFileDialog("bad.book");
        driver.click("openPlan");
        QTRY_VERIFY(driver.textOf("bookRemark").contains("not the plan of a book"));
        QCOMPARE(bookIn(driver).puzzles.size(), 2U);
    }

    void ownMazesTakeThePlaceOfTheSamples()
    {
        WindowDriver driver;
        driver.chooseInMenu("newMaze");
        driver.chooseInMenu("makeBook");
        QCOMPARE(bookIn(driver).puzzles.size(), 30U);
        driver.click("addTab");
        QCOMPARE(bookIn(driver).puzzles.size(), 1U);
        driver.click("makeMazes");
        QCOMPARE(bookIn(driver).puzzles.size(), 31U);
    }

    void erasingTheOuterWallMakesAWayOutInOneUndoStep()
    {
        WindowDriver driver;
        driver.open("a.maze", contentsOf(SOURCE_DIR "/tests/samples/version-4.maze"));
        const Maze before = driver.maze();
        driver.drag({{3, 2}, {3, 3}, {2, 3}},
                    Qt::RightButton); // Down an inner wall, and along the outer one.
        QCOMPARE(driver.maze().endpoints.goals, std::vector{before.topology().cellAt({2, 2})});
        QCOMPARE(doorwaysOf(driver.maze()).back().wall.port, bottomSide);
        QCOMPARE(driver.undoStack().count(), 1);
        driver.pressKeys("Ctrl+Z");
        QVERIFY(driver.maze() == before);
    }

    void aShapeIsFilledToADifficulty()
    {
        WindowDriver driver;
        driver.chooseInMenu("newMaze");
        driver.chooseInMenu("shape-heart");
        QTRY_VERIFY(driver.maze().isMasked());
        driver.answerDialog([](QWidget* widget) {
            qobject_cast<QInputDialog*>(widget)->setIntValue(150);
            qobject_cast<QDialog*>(widget)->accept();
            return true;
        });
        driver.chooseInMenu("generateToDifficulty");
        QTRY_VERIFY(driver.maze().recipe);
        const int difficulty = difficultyOf(driver.maze()).value_or(MazeDifficulty()).cells;
        QVERIFY(driver.maze().isMasked() && std::abs(difficulty - 150) <= 15);
        driver.click("watchMode");
        driver.click("analyseTask");
        driver.click("difficulty");
        QTRY_VERIFY(driver.textOf("finding").startsWith(QString("Difficulty %1 (").arg(difficulty)));
    }

    void wordsAreSetInTheChosenFont()
    {
        const auto maskIn = [](const QString& font) {
            WindowDriver driver;
            driver.chooseInMenu("newMaze");
            driver.answerDialog([&](QWidget* dialog) {
                dialog->findChild<QLineEdit*>("words")->setText("Hi");
                dialog->findChild<QComboBox*>("font")->setCurrentText(font);
                qobject_cast<QDialog*>(dialog)->accept();
                return true;
            });
            driver.chooseInMenu("shapeFromWords");
            WindowDriver::settle();
            return driver.maze();
        };
        NEED(QFontDatabase::hasFamily("DejaVu Serif"), "DejaVu Serif");
        const Maze serif = maskIn("DejaVu Serif");
        QVERIFY(serif.isMasked() && serif.tiles() != maskIn("DejaVu Sans").tiles());
    }

    void aCollectionIsExportedAsOnePage()
    {
        WindowDriver driver;
        driver.open("set.sok", "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
        driver.pressKeys("Ctrl+E");
        driver.click("withSolution"); // For a picture, which must not carry over.
        driver.chooseExportKind(static_cast<int>(exporterForName(".html") - exporters().data()));
        driver.answerFileDialog("set");
        driver.click("saveExport");
        QTRY_VERIFY(!driver.find<ExportDialog>());
        QCOMPARE(contentsOf(driver.pathOf("set.html")).count("\"rows\":"), 2);
        QVERIFY(!contentsOf(driver.pathOf("set.html")).contains("\"lurd\":"));
    }
};

REGISTER_TEST(PublishingTest)

} // namespace publishing_test

#include "publishing_test.moc"
