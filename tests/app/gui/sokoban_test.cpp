#include "core/checker/checker.h"
#include "core/jobs/job.h"
#include "core/sokoban/duplicates.h"
#include "tests/window_driver/window_driver.h"

#include <QComboBox>
#include <QListView>
#include <QProgressBar>

using namespace gridwright;
using namespace gridwright::test;

namespace sokoban_test {

class SokobanTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void paintTestReplaySaveAndReopen()
    {
        WindowDriver driver;
        driver.click("newLevel");
        driver.paint(Qt::Key_W, {{1, 2}, {8, 2}});
        driver.paint(Qt::Key_P, {{1, 1}});
        driver.paint(Qt::Key_B, {{3, 1}});
        driver.paint(Qt::Key_G, {{6, 1}});
        driver.type("title", "My first level");
        const Collection drawn = driver.levels().collection();
        QVERIFY(driver.board().startsWith("##########|#@-$--.--#|##########|#--------#"));
        QCOMPARE(driver.undoStack().count(), 5);

        QTRY_COMPARE(driver.verdict(), "Solvable: 3 pushes (fewest), 4 moves");
        driver.click("testSolvability");
        QTRY_COMPARE(driver.page().modeId(), ModeId::Watch);
        QCOMPARE(driver.verdict(), "Solvable: 3 pushes (fewest), 4 moves");
        QTRY_COMPARE(driver.textOf("position"), "4 / 4");
        const QImage solved = driver.page().view().grab().toImage();
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.textOf("position"), "3 / 4");
        driver.press(Qt::Key_Home);
        QVERIFY(driver.page().view().grab().toImage() != solved);
        QVERIFY(driver.levels().collection() == drawn);

        driver.answerFileDialog("first");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(driver.window().windowTitle(), "first.sok[*]");
        QVERIFY(!driver.window().isWindowModified());
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(driver.pageCount(), 0);
        driver.answerFileDialog("first.sok");
        driver.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_COMPARE(driver.pageCount(), 1);
        QVERIFY(driver.levels().collection() == drawn);
        QCOMPARE(driver.page().modeId(), ModeId::Watch); // As it was left.
    }

    void aFirstSolutionIsShortenedWhileItPlays()
    {
        WindowDriver driver;
        driver.openBoard(picture(vastLevel()).toStdString());
        driver.press(Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(driver.page().modeId(), ModeId::Watch, 30'000);
        const QString first = driver.verdict().section('\n', 0, 0);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QPushButton>("takeShorter"), 30'000);
        QVERIFY(driver.verdict().startsWith(first));

        const QString counts = driver.find<QPushButton>("takeShorter")->text().section(": ", 1);
        QTest::mouseClick(driver.find<QPushButton>("takeShorter"), Qt::LeftButton);
        VERIFY_HOLDS(driver.verdict(), counts.section(' ', 0, 0));
        QVERIFY(!driver.verdict().startsWith(first));
    }

    void blamedSquaresAreMarkedUntilTheNextEdit()
    {
        WindowDriver driver;
        driver.openBoard("######|#$-@.#|######");
        driver.press(Qt::Key_F5);
        QTRY_COMPARE(driver.verdict(), "Unsolvable: This box can never be pushed to a goal.");
        QCOMPARE(listed(driver.scene().blamed()), "1,1");
        driver.paint(Qt::Key_F, {{2, 0}});
        QVERIFY(!driver.verdict().startsWith("Unsolvable"));
        QVERIFY(driver.textOf("status") != "Unsolvable");
        QVERIFY(listed(driver.scene().blamed()) != "1,1");
        driver.press(Qt::Key_F5);
        QTRY_VERIFY(driver.verdict().startsWith("Invalid: The outer wall has a leak"));
        QCOMPARE(listed(driver.scene().blamed()), "2,0");
    }

    void theSearchCanBeSteppedThrough()
    {
        WindowDriver driver;
        driver.openBoard("########|#@$-$..#|########");
        driver.click("watchMode");
        driver.click("showSearch");
        driver.press(Qt::Key_Right);
        QTRY_COMPARE(driver.textOf("position"), "1 / 1");
        QCOMPARE(driver.textOf("strategy"), "First look");
        VERIFY_HOLDS(driver.textOf("fate"), "Given up. This area can never be opened");
        QCOMPARE(listed(driver.scene().blamed()), "2,1 3,1 4,1");
        driver.press(Qt::Key_Left);
        QVERIFY(driver.scene().blamed().empty());
    }

    void oneStrategyCanBeWatchedAlone()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@$--.#|#######");
        driver.click("watchMode");
        driver.click("showSearch");
        QTest::keyClick(driver.find<QComboBox>("strategyChoice"), Qt::Key_Down);
        QTest::keyClick(driver.find<QComboBox>("strategyChoice"), Qt::Key_Down);
        QTRY_VERIFY(driver.textOf("strategy").startsWith("Packing"));
    }

    void aHardSearchShowsProgressAndStops_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::newRow("cancel") << "Unknown: The search was cancelled.";
        QTest::newRow("limit") << "Unknown: The time limit of 2 s was reached.";
        QTest::newRow("edit")
            << "Invalid: The outer wall has a leak. Close it so that the player cannot walk out.";
        QTest::newRow("close") << "";
    }

    void aHardSearchShowsProgressAndStops()
    {
        QFETCH(const QString, verdict);
        const QString by = QTest::currentDataTag();
        WindowDriver driver;
        driver.openBoard(picture(vastLevel()).toStdString());
        driver.click("watchMode");
        driver.choose("objective", "Fewest moves");
        driver.type("timeLimit", by == "limit" ? "2" : "100");
        driver.page().setFocus();
        driver.click("drawMode");
        driver.click("testSolvability");
        QTRY_VERIFY(driver.find<QProgressBar>()->value() > 0);
        if (by == "cancel")
            driver.click("cancelTest");
        else if (by == "edit")
            driver.paint(Qt::Key_F, {{2, 0}});
        else if (by == "close")
            driver.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_COMPARE(Worker::runningCount(), 0);
        QTRY_COMPARE(driver.verdict(), verdict);
    }

    void playingCountsUndoesRedoesAndWins()
    {
        WindowDriver driver;
        driver.openBoard("########|#@-$-.-#|########");
        driver.press(Qt::Key_3, Qt::ControlModifier);
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.textOf("counter"), "2 1 1");
        driver.press(Qt::Key_Backspace);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.textOf("counter"), "0 0 1");
        driver.press(Qt::Key_Space);
        driver.click("drawMode");
        driver.click("playMode");
        QCOMPARE(driver.textOf("counter"), "1 0 1");

        for (int repeat = 0; repeat < 5; ++repeat) {
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
            QCoreApplication::sendEvent(&driver.page().view(), &held);
        }
        QCOMPARE(driver.textOf("banner"), "Solved! 3 moves, 2 pushes");
        QCOMPARE(driver.board(), "########|#@-$-.-#|########");
        driver.press(Qt::Key_R);
        QCOMPARE(driver.textOf("counter"), "0 0 1");
        QCOMPARE(driver.textOf("banner"), "");
    }

    void restartingMidMoveShowsTheStart()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@$--.#|#######");
        driver.click("playMode");
        QCoreApplication::processEvents();
        const QImage start = driver.page().view().grab().toImage();
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_R);
        QCOMPARE(driver.page().view().grab().toImage(), start);
    }

    void anInvalidLevelSaysWhyItCannotBePlayed()
    {
        WindowDriver driver;
        driver.click("newLevel");
        driver.click("playMode");
        driver.press(Qt::Key_Right);
        VERIFY_HOLDS(driver.verdict(), "no player");
    }

    void aMazeCanBeWalked()
    {
        WindowDriver driver;
        driver.open("walk.txt", "####\n#S##\n# G#\n####\n");
        driver.click("playMode");
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Down, Qt::Key_Backspace, Qt::Key_Space, Qt::Key_Right})
            driver.press(key);
        QTRY_COMPARE(driver.textOf("banner"), "Solved! 2 moves, the fewest possible");
    }

    void theStripChoosesLevelsAndAppearsWithTheSecond()
    {
        WindowDriver driver;
        driver.openBoard("#####|#@$.#|#####");
        QVERIFY(!driver.find<QListView>("levelStrip"));
        driver.chooseInMenu("addLevel");
        QCOMPARE(driver.levels().currentIndex(), 1);
        const auto* strip = driver.find<QListView>("levelStrip");
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                          strip->visualRect(strip->model()->index(0, 0)).center());
        QCOMPARE(driver.board(), "#####|#@$.#|#####");
        driver.click("undo");
        QCOMPARE(driver.levels().levelCount(), 1);
    }

    void theStarterLevelsAreThirtyDifferentPuzzlesThatGetHarder()
    {
        WindowDriver driver;
        driver.chooseInMenu("starterLevels");
        QCOMPARE(driver.page().modeId(), ModeId::Play);
        const std::vector<Level>& levels = driver.levels().collection().levels;
        QCOMPARE(levels.size(), 30);
        QVERIFY(std::ranges::equal(firstCopies(levels), std::views::iota(0U, 30U)));
        std::array<std::size_t, 3> pushesByThird{};
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const CheckResult result =
                checkLevel(levels[index].board, {.objective = Objective::FewestPushes});
            QCOMPARE(result.verdict, Verdict::Solved);
            pushesByThird[index / 10] += result.solution.pushes;
        }
        QVERIFY(std::ranges::is_sorted(pushesByThird));
    }
};

REGISTER_TEST(SokobanTest)

} // namespace sokoban_test

#include "sokoban_test.moc"
