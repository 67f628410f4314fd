#include "core/generators/generator.h"
#include "core/jobs/job.h"
#include "core/maze/topology.h"
#include "editor/canvas/playback_control.h"
#include "tests/window_driver/window_driver.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

using namespace gridwright;
using namespace gridwright::test;

namespace maze_watch_test {

void fillInGenerator(WindowDriver& driver, const QString& width, const QString& height)
{
    driver.press(Qt::Key_N, Qt::ControlModifier);
    driver.press(Qt::Key_2, Qt::ControlModifier);
    driver.type("width", width);
    driver.type("height", height);
    driver.type("seed", "7");
    driver.page().view().setFocus();
}

QImage canvasOf(const WindowDriver& driver)
{
    return driver.page().view().viewport()->grab().toImage();
}

StepCount positionOf(const WindowDriver& driver)
{
    return driver.page().mode().playbackControl()->playback()->position();
}

class MazeWatchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void generateStepBothWaysThenSolve()
    {
        WindowDriver driver;
        fillInGenerator(driver, "12", "9");
        driver.click("step-forward");
        QTRY_COMPARE(driver.textOf("position"), "1 / 216");
        const QImage first = canvasOf(driver);
        driver.press(Qt::Key_Right);
        const QImage second = canvasOf(driver);
        QVERIFY(second != first);
        for (int time = 0; time < 5; ++time)
            driver.press(Qt::Key_Left);
        QCOMPARE(driver.textOf("position"), "0 / 216");
        driver.press(Qt::Key_Right);
        QCOMPARE(canvasOf(driver), first);
        driver.press(Qt::Key_Right);
        QCOMPARE(canvasOf(driver), second);
        QCOMPARE(driver.undoStack().count(), 0);

        driver.press(Qt::Key_End);
        Recorder silent;
        QVERIFY(driver.maze() == generateMaze(squareTopology({12, 9}), {"backtracker", 7}, silent));
        driver.press(Qt::Key_Home);
        driver.press(Qt::Key_End);
        QCOMPARE(driver.undoStack().count(), 1);

        QStringList lengths;
        for (const char* pathfinder : {"bfs", "dfs", "astar"}) {
            driver.chooseInMenu(pathfinder);
            QCOMPARE(driver.verdict(), "");
            driver.press(Qt::Key_End);
            QTRY_VERIFY(driver.verdict().startsWith("Solved: "));
            lengths += driver.verdict().section(',', 0, 0).section(':', -1);
        }
        QCOMPARE(lengths.count(lengths.first()), 3); // A perfect maze has only one route.
    }

    void theDefaultMazeIsEightyBySixtyAndThePanelFits()
    {
        WindowDriver driver;
        driver.chooseInMenu("prim");
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.maze().size(), (Size{80, 60}));
        QCOMPARE(driver.maze().recipe->generator, "prim");
        QCoreApplication::processEvents();
        QCOMPARE(driver.window().size(), QSize(1280, 720));
        QVERIFY(!driver.find<QScrollArea>("sidePanel")->verticalScrollBar()->isVisible());
    }

    void playPauseScrubAndRewind()
    {
        WindowDriver driver;
        fillInGenerator(driver, "60", "50");
        driver.click("generate");
        QTRY_VERIFY(positionOf(driver) > 5);
        driver.press(Qt::Key_Space);
        const StepCount paused = positionOf(driver);
        QTest::qWait(60);
        QCOMPARE(positionOf(driver), paused);

        QTest::mouseClick(driver.find<QSlider>("scrub"), Qt::LeftButton);
        QVERIFY(std::abs(positionOf(driver) - 3000) < 60);
        for (std::size_t time = 0; time < PlaybackControl::speeds.size(); ++time)
            driver.press(Qt::Key_BracketRight);
        driver.click("play-back");
        QTRY_COMPARE(positionOf(driver), 0);
        driver.press(Qt::Key_Space);
        QTRY_COMPARE(driver.textOf("position"), "6,000 / 6,000");
    }

    void solvingMidRunSolvesTheMazeOnScreen()
    {
        WindowDriver driver;
        fillInGenerator(driver, "1", "30");
        driver.click("generate");
        driver.press(Qt::Key_F5);
        QTRY_COMPARE(driver.verdict(), "Solved: Breadth-first search: 29 moves, 30 cells expanded");
    }

    void anEditDropsTheRunButSwitchingModesDoesNot()
    {
        WindowDriver driver;
        driver.open("hall.txt", "#######\n#S   G#\n#######\n");
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Right);
        QTRY_COMPARE(positionOf(driver), 2);
        driver.click("drawMode");
        driver.click("watchMode");
        QCOMPARE(positionOf(driver), 2);

        driver.click("drawMode");
        driver.paint(Qt::Key_W, {{3, 1}});
        driver.click("watchMode");
        QCOMPARE(driver.textOf("position"), "0 / 0");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.verdict().startsWith("Unsolvable: "));
        QCOMPARE(listed(driver.scene().blamed()), "5,1");
    }

    void aHugeRunsWorkerIsStopped_data()
    {
        QTest::addColumn<QString>("by");
        for (const char* by : {"cancel", "edit", "close"})
            QTest::newRow(by) << by;
    }

    // The run is too long for its trace, so its worker is certain to be alive until it is stopped.
    void aHugeRunsWorkerIsStopped()
    {
        QFETCH(const QString, by);
        WindowDriver driver;
        fillInGenerator(driver, "2500", "2500");
        driver.click("generate");
        QTRY_VERIFY(positionOf(driver) > 0);
        QVERIFY(driver.textOf("position").endsWith('+'));
        QCOMPARE(Worker::runningCount(), 1);
        if (by == "cancel") {
            driver.click("stopRun");
            QCOMPARE(driver.scene().boardSize(), (Size{20, 15}));
        } else if (by == "edit") {
            driver.click("drawMode");
            driver.drag({{3.5, 3}});
        } else {
            driver.press(Qt::Key_W, Qt::ControlModifier);
        }
        QTRY_COMPARE(Worker::runningCount(), 0);
    }

    void tooLargeAMazeIsRefusedInThePanel()
    {
        WindowDriver driver;
        fillInGenerator(driver, "20000", "20000");
        driver.click("generate");
        VERIFY_HOLDS(driver.verdict(), "at most 100 million");
    }
};

REGISTER_TEST(MazeWatchTest)

} // namespace maze_watch_test

#include "maze_watch_test.moc"
