#include "core/base/text.h"
#include "core/jobs/job.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/canvas/playback_control.h"
#include "editor/watch/maze/narration_bar.h"
#include "editor/watch/pseudocode_view.h"
#include "editor/widgets/colour_legend.h"
#include "tests/trials/grids.h"
#include "tests/window_driver/window_driver.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QProcess>
#include <QToolTip>

using namespace gridwright;
using namespace gridwright::test;

namespace maze_algorithms_test {

const QByteArray hall = "########\n#  S  G#\n# ######\n########\n";

void watch(WindowDriver& driver, const QByteArray& maze, const QString& pathfinder)
{
    driver.open("maze.txt", maze);
    driver.click("watchMode");
    driver.choose("pathfinder", pathfinder);
}

void stepTo(WindowDriver& driver, int position)
{
    for (int step = 0; step < position; ++step)
        driver.press(Qt::Key_Right);
    QTRY_VERIFY(driver.textOf("position").startsWith(QString("%1 / ").arg(position)));
}

class MazeAlgorithmsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aStepIsExplained()
    {
        WindowDriver driver;
        watch(driver, hall, "A*");
        stepTo(driver, 4);
        QCOMPARE(driver.find<PseudocodeView>()->currentLine(), 4);
        QCOMPARE(driver.textOf("sentence"), "Found (2, 1), a new cell. g = 0 + 1 = 1, so f = 1 + 4 = 5");
        QCOMPARE(driver.find<QWidget>("worklist")->accessibleDescription(),
                 "Heap of 2, least first\n(3, 1) 0 3 3 taken\n(4, 1) 1 2 3 new\n(2, 1) 1 4 5 new");
        QCOMPARE(driver.find<ColourLegend>()->counts().join('|'), "1|2|0|0");

        QTest::mouseMove(driver.window().windowHandle(), driver.viewPosition({2.5, 1.5}));
        QCOMPARE(QToolTip::text(), "Cell (2, 1)\nDistance: 1 move\ng = 1, the cost so far\nh = 4, the "
                                   "estimate of the rest\nf = 5, their sum\nReached from (3, 1)");
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.find<QWidget>("worklist")->accessibleDescription(),
                 "Heap of 1, least first\n(3, 1) 0 3 3 taken\n(4, 1) 1 2 3 new");
    }

    void aStepThatWasEvictedIsNotExplained()
    {
        const Maze maze = tileMaze("S.|.G");
        const auto outgrowTheTrace = [](Recorder& recorder) {
            recorder.begin(4);
            for (std::size_t bytes = 0; bytes < 2 * TracePlayback::usualByteCap; bytes += sizeof(Step))
                recorder.step(0, cellId(0));
            recorder.finish();
            return RouteResult{};
        };
        RunGroup group({{.info = *std::ranges::find(pathfinders(), "astar", &Pathfinder::id),
                         .work = outgrowTheTrace,
                         .names = {maze.sharedTopology()}}});
        const Trace& trace = group.members().front().run->trace();
        const auto hasReachedTheEnd = [&] {
            group.seek(group.length(), QDeadlineTimer::Forever);
            return group.isAtEnd();
        };
        QVERIFY(QTest::qWaitFor(hasReachedTheEnd, 60'000));
        QVERIFY(trace.first() > 0);

        NarrationBar bar;
        const auto sentenceAt = [&](StepCount position) {
            group.seek(position, QDeadlineTimer::Forever);
            bar.showRuns(group, maze);
            return bar.findChild<QLabel*>("sentence")->text();
        };
        QCOMPARE(sentenceAt(trace.first()), "");
        VERIFY_HOLDS(sentenceAt(trace.first() + 1), "Put the start");
    }

    void aClickRunsUntilTheCellIsTouched()
    {
        WindowDriver driver;
        watch(driver, hall, "Breadth-first search");
        driver.drag({{1.5, 1.5}});
        QTRY_COMPARE(driver.textOf("sentence"), "Queued (1, 1), a new neighbour. depth = 1 + 1 = 2");
        driver.drag({{1.5, 1.5}});
        QTRY_COMPARE(driver.textOf("sentence"), "Took (1, 1), the oldest cell in the queue.");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.verdict().startsWith("Solved"));
        driver.drag({{4.5, 1.5}});
        QTRY_COMPARE(driver.textOf("sentence"), "Queued (4, 1), a new neighbour. depth = 0 + 1 = 1");
    }

    void backtrackingCanBeSkippedBothWays()
    {
        WindowDriver driver;
        watch(driver, "########\n#G S   #\n########\n", "Depth-first search");
        driver.click("skipBacktracking");
        stepTo(driver, 4);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.textOf("position"), "8 / 12");
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.textOf("position"), "4 / 12");
    }

    void draggingTheGoalMovesTheRouteAndIsOneUndoEntry()
    {
        WindowDriver driver;
        watch(driver, hall, "Dijkstra");
        QWindow* window = driver.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, driver.viewPosition({6.5, 1.5}));
        QTest::mouseMove(window, driver.viewPosition({4.5, 1.5}));
        QTRY_VERIFY(driver.verdict().startsWith("Solved: Dijkstra: 1 move,"));
        QTest::mouseMove(window, driver.viewPosition({4.5, 2.5}));
        QTest::mouseRelease(window, Qt::LeftButton, {}, driver.viewPosition({1.5, 2.5}));
        QTRY_VERIFY(driver.verdict().startsWith("Solved: Dijkstra: 3 moves,"));
        QCOMPARE(driver.undoStack().count(), 1);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.verdict(), "");
    }

    void anUndoDuringADragEndsItAndDropsTheMarks()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.click("watchMode");
        driver.type("width", "3");
        driver.type("height", "3");
        driver.click("generate");
        driver.click("analyseTask");
        driver.click("junctions");
        QTRY_VERIFY(driver.textOf("finding").contains("junction"));
        QTest::mousePress(driver.window().windowHandle(), Qt::LeftButton, {},
                          driver.viewPosition({0.5, 0.5}));
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseRelease(driver.window().windowHandle(), Qt::LeftButton, {},
                            driver.viewPosition({9.5, 9.5}));
        QCOMPARE(driver.maze().endpoints.start, cellId(0));
        QVERIFY(driver.undoStack().canRedo());
    }

    void pathfindersAreComparedOnPaintedTerrain()
    {
        WindowDriver driver;
        driver.open("swamp.txt", "#####\n#S G#\n#   #\n#####\n");
        driver.paint(Qt::Key_T, {{2, 1}});
        driver.click("watchMode");
        driver.compareWith({"dijkstra", "astar"});
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.textOf("result").count("Solved"), 3);
        const QString table = driver.textOf("result");
        QVERIFY2(table.contains(QRegularExpression("Breadth-first search \\d+ \\d+ 2 6 Solved Dijkstra \\d+ "
                                                   "\\d+ 4 4 Solved A\\* \\d+ \\d+ 4 4 Solved")),
                 qPrintable(table));
        const QList<QLabel*> cells = driver.window().findChildren<QLabel*>("result");
        const auto isBold = [&](int row, int column) { return cells[6 * row + column]->font().bold(); };
        QVERIFY(isBold(1, 3) && !isBold(2, 3));
        QVERIFY(!isBold(1, 4) && isBold(2, 4) && isBold(3, 4));
        driver.press(Qt::Key_Home);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.textOf("result").count("Put the start"), 3);

        driver.choose("pathfinder", "Jump point search");
        VERIFY_HOLDS(driver.textOf("summary"), "Unavailable. Jump point search skips cells");
    }

    void comparingGeneratorsLeavesTheMazeAlone()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.click("watchMode");
        driver.compareWith({"kruskal", "caves", "eller"});
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.textOf("result").count("Finished"), 4);
        QCOMPARE(driver.undoStack().count(), 0);
        QVERIFY(driver.scene().boardSize().area() > 4 * driver.maze().size().area());
    }

    void theFormGivesWhatTheCoreDoes()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.click("watchMode");
        driver.choose("generator", "Eller");
        driver.choose("shape", "Hexagon");
        VERIFY_HOLDS(driver.textOf("summary"), "needs a square grid");
        driver.choose("generator", "Growing tree");
        driver.choose("pick", "The oldest");
        driver.click("finishingTouches");
        for (const auto& [field, text] :
             QMap<QString, QString>{
                 {"width", "9"}, {"height", "7"}, {"seed", "3"}, {"floors", "2\t"}, {"braid", "50"}}
                 .toStdMap())
            driver.type(field, text);
        driver.click("generate");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.maze() == generated("growing-tree", topologyOf({Shape::Hex, {9, 7}, 2}), 3,
                                               {{"pick", 2}, {"braid", 0.5}}));

        driver.choose("generator", "Rework this maze");
        driver.type("braid", "100");
        driver.click("generate");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.maze().recipe->edited);
        driver.click("analyseTask");
        driver.click("dead-ends");
        QTRY_COMPARE(driver.textOf("finding"), "0 dead ends");
    }

    void aShareInPerCentIsStoredWithoutNoise()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.click("watchMode");
        driver.window().findChild<QDoubleSpinBox*>("braid")->setValue(0.7);
        driver.click("generate");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.maze().recipe);
        QCOMPARE(numberText(driver.maze().recipe->parameters.at("braid")), "0.007");
    }

    void theCopiedCommandLineMakesTheSameMaze()
    {
        for (const char* example : {"hexExample", "floorsExample", "dungeonExample"}) {
            WindowDriver driver;
            driver.click(example);
            driver.chooseInMenu("copyCommandLine");
            QProcess process;
            process.setWorkingDirectory(driver.pathOf(""));
            process.start(CLI_PROGRAM, QApplication::clipboard()->text().split(' ').mid(1));
            QVERIFY(process.waitForFinished());
            QCOMPARE(contentsOf(driver.pathOf("level.maze")).toStdString(),
                     mazeFormat().write(driver.maze()));
        }
    }

    void aGeneratorThatDoesNotSuitTheGridGetsItsOwnTab()
    {
        WindowDriver driver;
        driver.click("floorsExample");
        driver.chooseInMenu("bsp");
        driver.press(Qt::Key_End);
        QCOMPARE(driver.pageCount(), 2);
        QTRY_COMPARE(driver.maze().style(), WallStyle::Tiles);
    }

    void choosingARivalKeepsTheComparison()
    {
        WindowDriver driver;
        driver.click("comparisonExample");
        auto* choice = driver.find<QComboBox>("pathfinder");
        choice->setCurrentText("A*");
        QCOMPARE(driver.find<QPushButton>("solve")->text(), "Run All 4");
    }

    void aStepOfAStarGivesItsSumAndItsTie()
    {
        WindowDriver driver;
        driver.open("open.txt", "#####\n#S  #\n#   #\n#  G#\n#####\n");
        driver.chooseInMenu("astar");
        driver.pressKeys("Home");
        WindowDriver::settle();
        driver.pressKeys("Right Right Right Right Right");
        QTRY_VERIFY(driver.textOf("sentence")
                        .endsWith("f = 1 + 3 = 4. Of equals, the first in reading order goes first."));
        driver.pressKeys("Right Right Right");
        QTRY_VERIFY(driver.textOf("sentence")
                        .endsWith("f = 2 + 2 = 4. Of equals, the first in reading order goes first."));
        driver.pressKeys("Right Right");
        QTRY_VERIFY(driver.textOf("sentence").endsWith("f = 3 + 1 = 4. Of equals, the least h goes first."));
    }

    void aRunCanBeCalledBackBeforeItsFirstStep()
    {
        WindowDriver driver;
        watch(driver, hall, "A*");
        PlaybackControl& playbackControl = *driver.page().mode().playbackControl();
        playbackControl.setSpeed(1);
        driver.pressKeys("Space Home");
        QCOMPARE(playbackControl.motion(), PlaybackControl::Motion::Paused);
        QVERIFY(!playbackControl.canGoBack());

        driver.press(Qt::Key_End);
        QTRY_VERIFY(playbackControl.playback()->isAtEnd());
        driver.pressKeys("Shift+Space End");
        QCOMPARE(playbackControl.motion(), PlaybackControl::Motion::Paused);
        QVERIFY(!playbackControl.canGoForward());

        driver.click("stopRun");
        playbackControl.toEnd(); // The worker's steps cannot arrive before the event loop runs.
        QCOMPARE(playbackControl.playback()->position(), 0);
        QVERIFY(playbackControl.canGoBack());
    }

    void anAnalysisFollowsEdits()
    {
        WindowDriver driver;
        watch(driver, hall, "A*");
        driver.click("analyseTask");
        driver.click("regions");
        QTRY_COMPARE(driver.textOf("finding"), "1 separate region");
        driver.click("drawMode");
        driver.paint(Qt::Key_W, {{2, 1}});
        driver.click("watchMode");
        QTRY_COMPARE(driver.textOf("finding"), "2 separate regions");
    }

    void theDemoGoesRoundUntilItIsStopped()
    {
        WindowDriver driver;
        driver.press(Qt::Key_F8);
        PlaybackControl& playbackControl = *driver.page().mode().playbackControl();
        playbackControl.setSpeed(PlaybackControl::instant);
        const auto isSolving = [&] {
            return driver.textOf("sentence").startsWith("Traced") ||
                   driver.textOf("sentence").startsWith("Followed");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isSolving(), 20'000);
        QTRY_VERIFY_WITH_TIMEOUT(!isSolving(), 20'000);
        QCOMPARE(driver.undoStack().count(), 0);
        driver.press(Qt::Key_Escape);
        QCOMPARE(playbackControl.playback(), nullptr);
        QCOMPARE(driver.scene().boardSize(), (Size{20, 15}));
        QTRY_COMPARE(Worker::runningCount(), 0);
    }

    void aResultNamesTheAlgorithmThatFoundIt()
    {
        WindowDriver driver;
        watch(driver, hall, "Breadth-first search");
        driver.dragCells({{6, 1}, {5, 1}, {6, 1}});
        QTRY_VERIFY(driver.verdict().startsWith("Solved: Breadth-first search: 3 moves"));
        driver.choose("pathfinder", "A*");
        QVERIFY(driver.verdict().startsWith("Solved: Breadth-first search: 3 moves"));
        QVERIFY(driver.textOf("status").startsWith("Solved by Breadth-first search: 3 moves"));
    }
};

REGISTER_TEST(MazeAlgorithmsTest)

} // namespace maze_algorithms_test

#include "maze_algorithms_test.moc"
