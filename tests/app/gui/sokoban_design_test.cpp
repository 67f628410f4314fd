#include "core/jobs/job.h"
#include "editor/sokoban_collection/level_strip.h"
#include "tests/window_driver/window_driver.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStatusBar>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::test;

namespace sokoban_design_test {

const QByteArray detour = "Detour\n#######\n#     #\n#@$.  #\n#######\n\nSolution\nRRurrdL\n";
const QByteArray four =
    "One\n######\n#@ $.#\n######\n\nStuck\n#####\n#$@.#\n#####\n\nShort\n#####\n#@$.#\n#####\n\n"
    "Turned\n###\n#.#\n#$#\n#@#\n# #\n###\n";

const QString easy = "\nEasy: 2 twists (fewest)";

bool isMarkedSolved(const WindowDriver& driver, int level)
{
    return driver.find<LevelStrip>()->model()->index(level, 0).data(LevelStrip::isSolvedRole).toBool();
}

class SokobanDesignTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theVerdictFollowsEachStrokeAndIsNeverStale()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@-$-.#|#######");
        QTRY_COMPARE(driver.textOf("status"), "Solvable: 2 pushes (fewest), 3 moves");
        QTest::mousePress(driver.window().windowHandle(), Qt::LeftButton, {},
                          driver.viewPosition({2.5, 1.5}));
        QTest::qWait(30);
        QCOMPARE(driver.textOf("status"), "Thinking…");
        QVERIFY(driver.verdict().startsWith("Thinking…"));
        QTest::mouseRelease(driver.window().windowHandle(), Qt::LeftButton, {},
                            driver.viewPosition({2.5, 1.5}));
        QTRY_VERIFY(driver.verdict().startsWith("Unsolvable"));
        QCOMPARE(listed(driver.scene().blamed()), "3,1");
        driver.pressKeys("Ctrl+Z");
        QTRY_VERIFY(driver.verdict().startsWith("Solvable"));
        QCOMPARE(driver.page().modeId(), ModeId::Draw);
    }

    void aMazeHasALiveVerdictToo()
    {
        WindowDriver driver;
        driver.open("maze.txt", "#####\n#S G#\n#   #\n#####\n");
        QTRY_COMPARE(driver.verdict(), "Reachable: The shortest route has 2 moves.");
        driver.paint(Qt::Key_W, {{2, 1}});
        QTRY_COMPARE(driver.verdict(), "Reachable: The shortest route has 4 moves.");
        driver.paint(Qt::Key_W, {{2, 2}});
        QTRY_VERIFY(driver.verdict().startsWith("Not reachable"));
    }

    void aCorneredBoxIsNamedAtOnce()
    {
        Board hall = walledRoom({20, 20});
        hall[{10, 10}].player = true;
        for (int box = 0; box < 8; ++box) {
            hall[box == 0 ? Point{18, 1} : Point{2 * box + 1, 5}].box = true;
            hall[{2 * box + 2, 14}].goal = true;
        }
        WindowDriver driver;
        driver.openBoard(picture(hall).toStdString());
        QTRY_COMPARE(driver.verdict(), "Unsolvable: This box can never be pushed to a goal.");
        QCOMPARE(listed(driver.scene().blamed()), "18,1");
    }

    void aFixIsPreviewedAndAppliedInOneClick()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@$#-.#|#######");
        QTRY_VERIFY(driver.find<QWidget>("suggestFix"));
        driver.click("suggestFix");
        QTRY_COMPARE(Worker::runningCount(), 0);
        QTRY_VERIFY(driver.column("fixes").startsWith("Remove the wall at 3,1"));
        QTRY_VERIFY(!driver.find<QWidget>("stopFixes"));
        QTRY_VERIFY(driver.column("fixes").section('|', 0, 0).endsWith("pushes (fewest)"));
        QTest::mouseMove(driver.window().windowHandle(), driver.rowPosition("fixes", 0));
        QCOMPARE(driver.marked(Marker::Chosen), "3,1");
        QVERIFY(!driver.window().isWindowModified());
        driver.clickRow("fixes", 0);
        QCOMPARE(driver.board(), "#######|#@$--.#|#######");
        QCOMPARE(driver.marked(Marker::Chosen), "");
        QTRY_VERIFY(driver.verdict().startsWith("Solvable"));
        QCOMPARE(driver.undoStack().count(), 1);
    }

    void theAuditMarksWhatIsNotNeeded()
    {
        WindowDriver driver;
        driver.openBoard("######|#*---#|#*@$.#|######");
        QTRY_COMPARE(driver.marked(Marker::Idle), "1,1 1,2");
        driver.click("spareFloor");
        driver.click("deadSquares");
        QCOMPARE(driver.marked(Marker::Spare), "2,1 3,1 4,1");
        QCOMPARE(driver.marked(Marker::Dead), "4,1");
        driver.click("wallOff");
        QCOMPARE(driver.board(), "######|#*####|#*@$.#|######");
    }

    void aBeatenSolutionIsReportedAndCanBeOptimised()
    {
        WindowDriver driver;
        driver.open("detour.sok", detour);
        QTRY_VERIFY(driver.textOf("auditWarning").contains("beats the stored solution of 7 moves, 3 pushes"));
        driver.click("watchMode");
        driver.click("bestByPushes");
        QTRY_COMPARE(driver.textOf("position"), "7 / 7");
        driver.click("optimisePushes");
        QTRY_COMPARE(driver.textOf("optimiserReport"),
                     "Shortened from 7 moves, 3 pushes to 1 push (fewest), 1 move.");
        QCOMPARE(driver.find<QPushButton>("bestByPushes")->text(), "1 / 1");
        QCOMPARE(driver.levels().level().records.size(), 2);
        driver.click("drawMode");
        QCOMPARE(driver.textOf("auditWarning"), "");
    }

    void theOptimiserCanBeStoppedAndKeepsItsBest()
    {
        WindowDriver driver;
        driver.openBoard(picture(vastLevel()).toStdString());
        driver.click("watchMode");
        driver.type("timeLimit", "100"); // On a busy machine, the live check may give up.
        driver.page().setFocus();
        driver.click("testSolvability");
        QTRY_VERIFY_WITH_TIMEOUT(driver.verdict().startsWith("Solvable"), 100'000);
        driver.chooseInMenu("optimiseForMoves");
        driver.click("stopOptimising");
        QTRY_COMPARE(Worker::runningCount(), 0);
        QCOMPARE(solutionsOf(driver.levels().level()).size(), 1);
    }

    void aClickReturnsToAnEarlierVersion()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@-$-.#|#######");
        driver.click("showVersions");
        QTRY_COMPARE(driver.column("versions"), "1: 3 moves, 2 pushes" + easy);
        driver.paint(Qt::Key_P, {{2, 1}});
        QTRY_COMPARE(driver.column("versions"),
                     "2: 2 moves, 2 pushes" + easy + "|1: 3 moves, 2 pushes" + easy);
        driver.paint(Qt::Key_W, {{4, 1}});
        QTRY_VERIFY(driver.verdict().startsWith("Unsolvable"));
        driver.clickRow("versions", 1);
        QCOMPARE(driver.board(), "#######|#@-$-.#|#######");
        QTRY_VERIFY(driver.verdict().startsWith("Solvable"));
        QCOMPARE(driver.column("versions").count('|'), 1);
    }

    void versionsFollowQuickChangesOfLevel()
    {
        WindowDriver driver;
        driver.open("two.sok", "A\n#######\n#@ $ .#\n#######\n\nB\n#####\n#@$.#\n#####\n");
        driver.click("drawMode");
        driver.click("showVersions");
        QTRY_COMPARE(driver.column("versions"), "1: 3 moves, 2 pushes" + easy);
        driver.paint(Qt::Key_P, {{2, 1}});
        QTRY_COMPARE(driver.column("versions"),
                     "2: 2 moves, 2 pushes" + easy + "|1: 3 moves, 2 pushes" + easy);
        for (const int level : {1, 0, 1}) // With no time between them to lay the list out.
            driver.levels().setCurrentIndex(level);
        QTRY_COMPARE(driver.column("versions"), "1: 1 move, 1 push" + easy);
    }

    void aDeletedLevelsRowIsEmptyUntilItsViewIsReset()
    {
        WindowDriver driver;
        driver.open("two.sok", "A\n#######\n#@ $ .#\n#######\n\nB\n#####\n#@$.#\n#####\n");
        driver.press(Qt::Key_F7);
        QVariantList lastRows;
        const QObject listener;
        for (const auto* view :
             driver.window().findChildren<QAbstractItemView*>(QRegularExpression("^level(Strip|Table)$"))) {
            connect(
                view->model(), &QAbstractItemModel::modelAboutToBeReset, &listener,
                [&lastRows, last = view->model()->index(1, 0)] { lastRows += last.data(); },
                Qt::SingleShotConnection);
        }
        driver.levels().removeLevels({1});
        QCOMPARE(lastRows, QVariantList(2));
    }

    void aStoredSolutionIsRecheckedAndTurned()
    {
        WindowDriver driver;
        driver.open("stored.sok", "A\n######\n#@ $.#\n######\n\nSolution\nrR\n\nB\n#####\n#@$.#\n#####\n");
        QVERIFY(isMarkedSolved(driver, 0) && !isMarkedSolved(driver, 1));
        driver.paint(Qt::Key_W, {{2, 1}});
        QVERIFY(!isMarkedSolved(driver, 0));
        driver.pressKeys("Ctrl+Z X");
        QCOMPARE(driver.levels().level().records.at(0).moves, "lL");
        QVERIFY(isMarkedSolved(driver, 0));
    }

    void levelsAreAddedDeletedAndReorderedAndAllOfItUndoes()
    {
        WindowDriver driver;
        driver.open("four.sok", four);
        const Collection original = driver.levels().collection();
        driver.pressKeys("Ctrl+D Ctrl+Shift+PgDown PgDown Ctrl+Del Ctrl+L");
        QCOMPARE(driver.column("levelStrip"), "One|Stuck|One|Turned|5");
        QWindow* window = driver.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, driver.rowPosition("levelStrip", 3));
        QTest::mouseMove(window, driver.rowPosition("levelStrip", 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, driver.rowPosition("levelStrip", 0));
        QCOMPARE(driver.column("levelStrip"), "Turned|One|Stuck|One|5");
        QCOMPARE(driver.levels().currentIndex(), 0);
        while (driver.undoStack().canUndo())
            driver.pressKeys("Ctrl+Z");
        QVERIFY(driver.levels().collection() == original);
    }

    void notesAndTheCollectionsDetailsAreSaved()
    {
        WindowDriver driver;
        driver.open("four.sok", four);
        driver.click("showNotes");
        driver.type("levelNotes", "Mind the gap");
        driver.type("collectionTitle", "Our set");
        driver.type("collectionAuthor", "Us");
        driver.type("collectionNotes", "For Tuesday");
        QCOMPARE(driver.undoStack().count(), 4);
        driver.pressKeys("Ctrl+S");
        QTRY_VERIFY(!driver.window().isWindowModified());
        const auto saved = std::get<Collection>(readFile(driver.pathOf("four.sok")).content);
        QVERIFY(saved == driver.levels().collection());
        QCOMPARE(saved.levels[0].notes.at(0) + saved.title + saved.author + saved.notes.at(0),
                 "Mind the gapOur setUsFor Tuesday");
    }

    void allLevelsAreCheckedSortedAndCompared()
    {
        WindowDriver driver;
        driver.open("four.sok", four);
        driver.pressKeys("Shift+F5");
        QTRY_COMPARE(driver.column("levelTable", 3), "Solvable|Unsolvable|Solvable|Solvable");
        QTRY_VERIFY(driver.find<QWidget>("keepSolutions"));
        QCOMPARE(driver.textOf("collectionSummary"), "4 of 4. Solvable 3, Unsolvable 1");
        const QHeaderView* header = driver.find<QTableView>()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(6) + 20, 5});
        QCOMPARE(driver.column("levelTable"), "3|4|1|2");
        driver.click("keepSolutions");
        QCOMPARE(solutionsOf(driver.levels().collection().levels[3]).size(), 1);

        driver.click("findDuplicates");
        QTRY_COMPARE(driver.textOf("collectionSummary"), "1 duplicate.");
        QCOMPARE(driver.column("levelTable", 9), "1|||");
        driver.clickRow("levelTable", 0);
        QCOMPARE(driver.levels().level().title, "Turned");
        driver.page().setFocus();
        driver.paint(Qt::Key_W, {{1, 4}});
        QCOMPARE(driver.column("levelTable", 9), "|||");
        QCOMPARE(driver.column("levelTable", 3), "|Solvable|Unsolvable|Solvable");
        QCOMPARE(driver.textOf("collectionSummary"), "");
    }

    void theSummaryLeavesOutALevelThatHasChanged()
    {
        WindowDriver driver;
        driver.open("four.sok", four);
        driver.pressKeys("Shift+F5");
        QTRY_COMPARE(driver.textOf("collectionSummary"), "4 of 4. Solvable 3, Unsolvable 1");
        driver.levels().replaceBoard(board("######|#@.$-#|######"), {});
        QCOMPARE(driver.textOf("collectionSummary"), "3 of 4. Solvable 2, Unsolvable 1");
        driver.undoStack().undo();
        QCOMPARE(driver.textOf("collectionSummary"), "4 of 4. Solvable 3, Unsolvable 1");
    }

    void aCancelledTestLeavesTheProvedVerdict()
    {
        for (const char* rows : {"######|#@-$.#|######", "######|#@.-$#|######"}) {
            WindowDriver driver;
            driver.openBoard(rows);
            WindowDriver::settle();
            const QString proved = driver.verdict();
            QVERIFY(proved.startsWith("Solvable") || proved.startsWith("Unsolvable"));
            driver.page().testSolvability();
            driver.page().testSolvability();
            driver.page().cancel();
            QCOMPARE(driver.verdict(), proved);
        }
    }

    void aSaveTellsOfLevelsWithoutASolution()
    {
        WindowDriver driver;
        driver.open("three.sok",
                    "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\nSolution\nrR\n\n#####\n#@$ #\n#####\n");
        driver.chooseInMenu("save");
        QTRY_VERIFY(driver.window().statusBar()->currentMessage().startsWith("Saved. 1 level without"));
    }

    void generatingCanBeWatchedAndAddsItsLevels()
    {
        WindowDriver driver;
        driver.chooseInMenu("generateSokoban");
        driver.type("boxes", "2");
        driver.type("levelCount", "2");
        driver.choose("difficulty", "Easy");
        driver.click("generateLevel");
        QTRY_COMPARE(driver.textOf("generatorOutcome"), "Added 2 levels to the collection.");
        QCOMPARE(driver.levels().levelCount(), 2);
        QVERIFY(isMarkedSolved(driver, 0) && isMarkedSolved(driver, 1));
        driver.page().setFocus();
        driver.pressKeys("Home Right");
        QTRY_VERIFY(driver.textOf("generatorStep").startsWith("Dug a new room."));
        driver.pressKeys("End");
        QTRY_VERIFY(driver.textOf("generatorStep").startsWith("Walled off"));

        driver.type("width", "3");
        driver.click("generateLevel");
        QTRY_VERIFY(driver.textOf("generatorOutcome").contains("from 5 to 40"));
    }
};

REGISTER_TEST(SokobanDesignTest)

} // namespace sokoban_design_test

#include "sokoban_design_test.moc"
