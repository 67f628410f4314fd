#include "tests/window_driver/window_driver.h"

using namespace gridwright;
using namespace gridwright::test;

namespace {

void openAndEdit(WindowDriver& driver)
{
    driver.openBoard("######|#@-$.#|######");
    driver.paint(Qt::Key_W, {{2, 1}});
}

} // namespace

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
        const QString path = driver.page().document().path();
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        driver.answerQuestion(QMessageBox::Save);
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(driver.notice().contains("Cannot save"));
        QCOMPARE(driver.pageCount(), 1);
        QVERIFY(driver.window().isWindowModified());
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
        driver.answerQuestion(QMessageBox::Cancel);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(driver.answersLeft(), 0);
        QVERIFY(!driver.page().document().isSaving());
    }

    void savingMidRunSavesTheMazeOnScreen()
    {
        WindowDriver driver;
        driver.chooseInMenu("backtracker");
        driver.answerFileDialog("early");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(contentsOf(driver.pathOf("early.maze")).contains("size: 80x60"));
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

QTEST_MAIN(FilesTest)
#include "files_test.moc"
