#include "core/graph/statistics.h"
#include "core/maze/topology.h"
#include "tests/window_driver/window_driver.h"

#include <QWheelEvent>

using namespace gridwright;
using namespace gridwright::test;

namespace drawing_test {

// The cells that have a wall on this side, the outer wall aside.
QString wallsOf(const Maze& maze, Direction side)
{
    return listed(pointsWhere(maze.size(), [&](Point point) {
        return maze.size().contains(point + side) &&
               !maze.isOpen(maze.topology().cellAt(point), portOf(side));
    }));
}

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aFastStrokeHasNoGapAndIsOneUndoEntry()
    {
        WindowDriver driver;
        driver.click("newTileMaze");
        const Maze before = driver.maze();
        driver.paint(Qt::Key_W, {{2, 1}, {12, 5}});
        const Maze& maze = driver.maze();
        const auto isNewWall = [&](Point p) {
            return !maze.size().isOnBorder(p) && !maze.isFloor(maze.topology().cellAt(p));
        };
        QVERIFY((flood(maze.size(), {{2, 1}}, isNewWall)[{12, 5}]));
        QCOMPARE(pointsWhere(maze.size(), isNewWall).size(), 15U);
        QCOMPARE(driver.undoStack().count(), 1);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.maze() == before);
    }

    void thinWallsFollowAnUnsteadyHandWithoutStubs()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.drag({{2.1, 3.1}, {2.9, 3.4}, {4.0, 3.6}, {5.1, 2.8}, {5.2, 5.0}});
        QCOMPARE(wallsOf(driver.maze(), Direction::Up), "2,3 3,3 4,3");
        QCOMPARE(wallsOf(driver.maze(), Direction::Left), "5,3 5,4");
        driver.drag({{8.1, 1.5}});
        driver.drag({{3.0, 3.0}, {5.0, 3.0}}, Qt::RightButton);
        QCOMPARE(wallsOf(driver.maze(), Direction::Up), "2,3");
        QCOMPARE(wallsOf(driver.maze(), Direction::Left), "8,1 5,3 5,4");
        QCOMPARE(driver.undoStack().count(), 3);
    }

    void carvingJoinsTheCellsOfAStroke()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.chooseInMenu("fillWalls");
        QTRY_COMPARE(statisticsOf(driver.maze()).passages, 0);
        driver.paint(Qt::Key_C, {{1, 1}, {6, 4}});
        driver.paint(Qt::Key_S, {{1, 1}});
        driver.paint(Qt::Key_G, {{6, 4}});
        QCOMPARE(statisticsOf(driver.maze()).passages, 8);
        driver.click("testSolvability");
        QTRY_COMPARE(driver.verdict(), "Solved: Breadth-first search: 8 moves, 9 cells expanded");
    }

    void convertingToTilesSwapsTheToolsAndUndoes()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.chooseInMenu("convertToTiles");
        QTRY_COMPARE(driver.maze().size(), (Size{41, 31}));
        driver.click("floorTool");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.click("carveTool");
        QCOMPARE(driver.maze().style(), WallStyle::Thin);
    }

    void goalsLieUnderBoxesAndThePlayer()
    {
        WindowDriver driver;
        driver.openBoard("######|#@---#|######");
        driver.paint(Qt::Key_G, {{1, 1}, {2, 1}});
        driver.paint(Qt::Key_B, {{2, 1}, {3, 1}});
        driver.paint(Qt::Key_G, {{3, 1}});
        QCOMPARE(driver.board(), "######|#+**-#|######");
        driver.paint(Qt::Key_B, {{2, 1}, {1, 1}, {2, 1}}, Qt::RightButton);
        driver.paint(Qt::Key_G, {{3, 1}}, Qt::RightButton);
        QCOMPARE(driver.board(), "######|#..$-#|######");
    }

    void thePlayerIsMovedAndLeavesWhatItCrosses()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@-$#.#|#######");
        driver.paint(Qt::Key_P, {{2, 1}, {5, 1}});
        QCOMPARE(driver.board(), "#######|#--$#+#|#######");
        QCOMPARE(driver.undoStack().count(), 1);
    }

    void aStrokeThatChangesNothingLeavesNoTrace()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.paint(Qt::Key_W, {{0, 0}, {5, 0}});
        driver.paint(Qt::Key_W, {{2, 1}}, Qt::RightButton);
        driver.paint(Qt::Key_W, {{-1, 1}}, Qt::RightButton);
        QCOMPARE(driver.undoStack().count(), 0);
        QVERIFY(!driver.window().isWindowModified());
    }

    void undoReturnsToTheLevelThatWasEdited()
    {
        WindowDriver driver;
        driver.open("two.xsb", ";1\n######\n#@ $.#\n######\n;2\n#####\n#.$@#\n#####\n");
        driver.paint(Qt::Key_W, {{2, 1}});
        driver.press(Qt::Key_PageDown);
        QCOMPARE(driver.board(), "#####|#.$@#|#####");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.board(), "######|#@-$.#|######");
    }

    void refittingTheViewDoesNotPaint()
    {
        WindowDriver driver;
        driver.open("one.sok", "#######\n#@ $ .#\n#     #\n#######\n");
        driver.click("drawMode");
        const Collection opened = driver.levels().collection();
        driver.press(Qt::Key_W);
        QWindow* window = driver.window().windowHandle();
        const QPoint place = driver.viewPosition({2.5, 2.5});
        QTest::mousePress(window, Qt::LeftButton, {}, driver.viewPosition({1.5, 2.5}));
        QTest::mouseMove(window, place);
        driver.levels().addLevels({{vastLevel()}}, "Add"); // As a generator does when it has finished.
        QTest::mouseRelease(window, Qt::LeftButton, {}, place);
        QCOMPARE(picture(driver.levels().board()), picture(vastLevel()));
        QCOMPARE(driver.undoStack().count(), 2);
        driver.undoStack().setIndex(0);
        QVERIFY(driver.levels().collection() == opened);
    }

    void aStrokeEndsWhenTheLevelChangesUnderIt()
    {
        WindowDriver driver;
        driver.open("two.xsb", ";1\n######\n#@ $.#\n######\n;2\n######\n#.$ @#\n######\n");
        QWindow* window = driver.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, driver.viewPosition({2.5, 1.5}));
        driver.press(Qt::Key_PageDown);
        QTest::mouseRelease(window, Qt::LeftButton, {}, driver.viewPosition({4.5, 1.5}));
        QCOMPARE(driver.board(), "######|#.$-@#|######");
    }

    void shrinkingShowsWhatItCutsFirstAndUndoes()
    {
        WindowDriver driver;
        driver.openBoard("@-.$");
        driver.type("width", "3");
        QCOMPARE(listed(driver.scene().blamed()), "3,0");
        QCOMPARE(driver.board(), "@-.$");
        driver.click("resize");
        QCOMPARE(driver.board(), "@-.");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.board(), "@-.$");
    }

    void theWheelZoomsAtThePointerAndTheMiddleButtonPans()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        const QPointF spot(4.5, 3.5);
        const QPoint fitted = driver.viewPosition(spot);
        const CanvasView& view = driver.page().view();
        const double scale = view.pixelsToCell();
        QWheelEvent wheel(view.mapFromScene(spot), {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view.viewport(), &wheel);
        QVERIFY(view.pixelsToCell() > 1.8 * scale);
        QVERIFY((driver.viewPosition(spot) - fitted).manhattanLength() <= 3);

        const QPoint target = driver.viewPosition({6.5, 4.5});
        driver.drag({spot, {6.5, 4.5}}, Qt::MiddleButton);
        QCOMPARE(driver.viewPosition(spot), target);
        QCOMPARE(driver.undoStack().count(), 0);
        driver.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(driver.viewPosition(spot), fitted);
    }

    void shrinkingATileMazeMarksWhatGoesAndKeepsItsBorder()
    {
        WindowDriver driver;
        driver.click("newTileMaze");
        driver.paint(Qt::Key_W, {{12, 3}});
        driver.type("width", "8");
        driver.type("height", "6");
        QCOMPARE(listed(driver.scene().blamed()), "12,3");
        driver.click("resize");
        QTRY_VERIFY(driver.maze() == tileMaze("########|#S.....#|#......#|#......#|#.....G#|########"));
    }
};

REGISTER_TEST(DrawingTest)

} // namespace drawing_test

#include "drawing_test.moc"
