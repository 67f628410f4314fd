#include "tests/window_driver/window_driver.h"

#include <QListWidget>
#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::test;

namespace files_test {

void openAndEdit(WindowDriver& driver)
{
    driver.openBoard("######|#@-$.#|######");
    driver.paint(Qt::Key_W, {{2, 1}});
}

constexpr auto saveAs = QMessageBox::SaveAll; // The button that Save As borrows.

// Solving it for the fewest moves takes a long search.
constexpr std::string_view roomyLevel =
    "##########|#@-------#|#-$-$-$--#|#--------#|#-$-$----#|#-----...#|#------..#|##########";

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aGeneratedAndEditedMazeReopensWithItsRecipe()
    {
        WindowDriver driver;
        driver.chooseInMenu("prim");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.maze().recipe.has_value());
        driver.click("drawMode");
        driver.paint(Qt::Key_C, {{0, 5}, {79, 5}});
        const Maze saved = driver.maze();
        QVERIFY(saved.recipe->edited);

        driver.answerQuestion(QMessageBox::Save);
        driver.answerFileDialog("château one");
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_COMPARE(driver.pageCount(), 0);
        driver.click("recentFile");
        QTRY_COMPARE(driver.pageCount(), 1);
        QCOMPARE(driver.page().document().displayName(), "château one.maze");
        QVERIFY(driver.maze() == saved);
    }

    void closingATabAsksFirst()
    {
        WindowDriver driver;
        openAndEdit(driver);
        const QString path = driver.page().document().path();
        const QByteArray onDisk = contentsOf(path);
        driver.answerQuestion(QMessageBox::Cancel);
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(driver.board(), "######|#@#$.#|######");
        driver.answerQuestion(QMessageBox::Discard);
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(driver.pageCount(), 0);
        QCOMPARE(contentsOf(path), onDisk);
    }

    void quittingAsksAboutEveryTabAndWaitsForSaves()
    {
        WindowDriver driver;
        openAndEdit(driver);
        openAndEdit(driver);
        const QString second = driver.page().document().path();
        driver.answerQuestion(QMessageBox::Cancel);
        driver.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(driver.window().isVisible());

        driver.answerQuestion(QMessageBox::Discard);
        driver.answerQuestion(QMessageBox::Save);
        driver.press(Qt::Key_Q, Qt::ControlModifier);
        QTRY_VERIFY(!driver.window().isVisible());
        QCOMPARE(driver.answersLeft(), 0);
        QVERIFY(contentsOf(second).contains("#@#$.#"));
    }

    void aFailedSaveKeepsTheTabAndSaysWhy()
    {
        WindowDriver driver;
        openAndEdit(driver);
        driver.answerQuestion(QMessageBox::Save);
        const SaveTarget target(driver.page().document().path());
        QVERIFY(QFile::remove(target.path()) && QDir().mkdir(target.path()));
        driver.answerQuestion(QMessageBox::Cancel, "This is a folder");
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(driver.answersLeft(), 0);

        // The same, if it happens while the save is under way.
        driver.page().document().save(target, sokFormat());
        QTRY_VERIFY(driver.notice().contains("Cannot save"));
        QCOMPARE(driver.pageCount(), 1);
        QVERIFY(driver.window().isWindowModified());
        driver.answerFileDialog("elsewhere.sok");
        driver.click("remedy");
        QTRY_VERIFY(!driver.window().isWindowModified());
    }

    void aWinInAReadOnlyFileCanBeSavedElsewhere()
    {
        WindowDriver driver;
        const UnprivilegedUser user(driver.pathOf({}));
        driver.openBoard("#####|#@$.#|#####");
        QVERIFY(QFile::setPermissions(driver.page().document().path(), QFile::ReadOwner));
        driver.pressKeys("Ctrl+3 Right");
        QTRY_VERIFY(driver.column("savedGames").startsWith("Solution"));
        driver.find<QListWidget>("savedGames")->setCurrentRow(0);
        driver.page().mode().panel()->findChild<QAction*>("putGameInFile")->trigger();
        QTRY_VERIFY(driver.window().isWindowModified());
        driver.answerQuestion(saveAs, "It is read-only");
        driver.answerFileDialog("mine.sok");
        driver.pressKeys("Ctrl+S");
        QTRY_VERIFY(contentsOf(driver.pathOf("mine.sok")).contains("Solution 1/1"));
    }

    void aFileThatWasReadOnlyInPartIsNeverSavedOver()
    {
        WindowDriver driver;
        const QByteArray bytes = "\x91\x71\x8c\xc9\n######\n#@ $.#\n######\n";
        driver.open("japanese.sok", bytes);
        driver.paint(Qt::Key_W, {{2, 1}});
        driver.answerQuestion(saveAs, "line 1: This text is not in UTF-8");
        driver.answerFileDialog("copy.sok");
        driver.pressKeys("Ctrl+S");
        QTRY_COMPARE(driver.page().document().displayName(), "copy.sok");
        QVERIFY(!refusalOf([&] {
                     const SaveTarget again(driver.pathOf("japanese.sok"), driver.page().document().inputs());
                 }).isEmpty());
        QCOMPARE(contentsOf(driver.pathOf("japanese.sok")), bytes);
    }

    void quittingAsksAboutSolutionsThatCheckAllHasFound()
    {
        WindowDriver driver;
        const Collection levels{.levels = {{board("#####|#@$.#|#####")}, {vastLevel()}}};
        driver.open("set.sok", QByteArray::fromStdString(sokFormat().write(levels)));
        driver.pressKeys("Shift+F5");
        QTRY_VERIFY(driver.textOf("collectionSummary").contains("Solvable"));
        driver.answerQuestion(QMessageBox::Cancel, "have been found so far");
        driver.pressKeys("Ctrl+Q");
        QVERIFY(driver.window().isVisible() && !driver.window().isWindowModified());
        driver.answerQuestion(QMessageBox::Save);
        driver.pressKeys("Ctrl+Q");
        QTRY_VERIFY(!driver.window().isVisible());
        VERIFY_HOLDS(contentsOf(driver.pathOf("set.sok")), "Solution 1/1");
    }

    void closingAsksAboutASolutionThatTookALongSearch()
    {
        WindowDriver driver;
        driver.openBoard(roomyLevel);
        driver.click("watchMode");
        driver.choose("objective", "Fewest moves");
        driver.pressKeys("F5");
        QTRY_VERIFY_WITH_TIMEOUT(driver.verdict().contains("moves (fewest)"), 60'000);
        driver.answerQuestion(QMessageBox::Cancel, "have been found so far");
        driver.pressKeys("Ctrl+W");
        QCOMPARE(driver.answersLeft(), 0);
    }

    void aBadFileIsExplainedAndLeavesOpenWorkAlone()
    {
        WindowDriver driver;
        openAndEdit(driver);
        driver.open("<b>bad.sok", "#####\n#@x.#\n#$  #\n#####\n");
        VERIFY_HOLDS(driver.notice(), "<b>bad.sok: line 2: \"x\" has no meaning");
        QCOMPARE(driver.pageCount(), 1);
        QCOMPARE(driver.board(), "######|#@#$.#|######");
        driver.click("dismissNotice");
        QCOMPARE(driver.notice(), "");
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked()
    {
        WindowDriver driver;
        openAndEdit(driver);
        QFile file(driver.page().document().path());
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        driver.answerQuestion(QMessageBox::Cancel, "changed by another program");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(driver.answersLeft(), 0);
        QVERIFY(!driver.page().document().isSaving());

        driver.answerQuestion(saveAs);
        driver.answerFileDialog("mine.sok");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(contentsOf(driver.pathOf("mine.sok")).contains("#@#$.#"));
        QVERIFY(!contentsOf(file.fileName()).contains("#@#$.#"));
    }

    void savingMidRunSavesThePaintedMazeAndLeavesTheRun()
    {
        WindowDriver driver;
        const Maze painted = tileMaze("#######|#S.####|##...G#|#######|#######");
        const QByteArray bytes = QByteArray::fromStdString(mazeFormat().write(painted));
        driver.open("lesson.maze", bytes);
        driver.chooseInMenu("kruskal");
        driver.pressKeys("Space Home Right Right Right");
        QTRY_VERIFY(driver.textOf("position").startsWith("3 / "));
        const QSignalSpy saved(&driver.page().document(), &Document::saved);
        driver.pressKeys("Ctrl+S");
        QTRY_COMPARE(saved.count(), 1);
        QCOMPARE(contentsOf(driver.pathOf("lesson.maze")), bytes);
        driver.pressKeys("Ctrl+E");
        QVERIFY(driver.maze() == painted && driver.textOf("position").startsWith("3 / "));
    }

    void aLossyFormatIsConfirmedFirst()
    {
        WindowDriver driver;
        driver.click("newMaze");
        driver.answerFileDialog("grid.txt");
        driver.answerQuestion(QMessageBox::Cancel);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(driver.answersLeft(), 0);
        QVERIFY(!driver.page().document().isSaving() && !QFile::exists(driver.pathOf("grid.txt")));
    }

    void aFileThatIsOpenIsNotOpenedTwice()
    {
        WindowDriver driver;
        openAndEdit(driver);
        const Page* first = &driver.page();
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.window().openFiles({first->document().path()});
        QTRY_COMPARE(&driver.page(), first);
        QCOMPARE(driver.pageCount(), 2);
    }
};

REGISTER_TEST(FilesTest)

} // namespace files_test

#include "files_test.moc"
