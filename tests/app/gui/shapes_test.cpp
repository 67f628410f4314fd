#include "core/graph/statistics.h"
#include "tests/window_driver/window_driver.h"

#include <QClipboard>

using namespace gridwright;
using namespace gridwright::test;

namespace shapes_test {

void dragShape(WindowDriver& driver, const QString& keys, const std::vector<Point>& cells)
{
    driver.pressKeys(keys);
    driver.dragCells(cells);
}

QString wallsOf(const Maze& maze)
{
    return listed(
        pointsWhere(maze.size(), [&](Point point) { return !maze.isFloor(maze.topology().cellAt(point)); }));
}

bool isOpen(const Maze& maze, Point cell, Direction side)
{
    return maze.isOpen(maze.topology().cellAt(cell), portOf(side));
}

constexpr std::string_view room = "#######|#-----#|#-----#|#-----#|#######";

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void eachShapeIsOneUndoEntry()
    {
        WindowDriver driver;
        driver.openBoard(room);
        dragShape(driver, "G R", {{1, 1}, {2, 2}, {3, 3}});
        QCOMPARE(driver.board(), "#######|#...--#|#.-.--#|#...--#|#######");
        dragShape(driver, "B K", {{5, 2}});
        QCOMPARE(driver.board(), "#######|#...$$#|#.-.$$#|#...$$#|#######");
        dragShape(driver, "W L", {{1, 2}, {3, 1}, {5, 2}});
        QCOMPARE(driver.board(), "#######|#...$$#|#######|#...$$#|#######");
        dragShape(driver, "F O", {{4, 3}, {2, 1}});
        QCOMPARE(driver.board(), "#######|#.---$#|##---##|#.---$#|#######");
        QCOMPARE(driver.undoStack().count(), 4);

        dragShape(driver, "D I", {{5, 1}});
        driver.dragCells({{3, 2}});
        QCOMPARE(driver.board(), "#######|#.---$#|##-$-##|#.---$#|#######");
    }

    void aShapeIsOnlyPreviewedUntilItEndsAndEscapeDropsIt()
    {
        WindowDriver driver;
        driver.openBoard(room);
        driver.pressKeys("L Right Down Return Right Right");
        QCOMPARE(driver.scene().overlay().ghosts.size(), 3);
        driver.pressKeys("Esc");
        QCOMPARE(driver.undoStack().count(), 0);
        QVERIFY(!driver.levels().isMidStroke());
    }

    void aSelectedRoomMayOverlapItself()
    {
        WindowDriver driver;
        driver.openBoard("####---|#@$#--.|####---");
        dragShape(driver, "E", {{0, 0}, {3, 2}});
        QCOMPARE(driver.undoStack().count(), 0);
        driver.dragCells({{1, 1}, {4, 1}, {2, 1}});
        QCOMPARE(driver.board(), "-####--|-#@$#-.|-####--");
        QCOMPARE(driver.undoStack().count(), 1);
        driver.pressKeys("Ctrl+Z");
        QCOMPARE(driver.board(), "####---|#@$#--.|####---");
        QVERIFY(driver.scene().overlay().selection.isEmpty());
    }

    void aSelectionIsCutPastedTurnedAndErased()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@$.--#|#-----#|#-----#|#######");
        dragShape(driver, "E", {{1, 1}, {3, 1}});
        driver.pressKeys("X");
        QCOMPARE(driver.board(), "#######|#.$@--#|#-----#|#-----#|#######");
        driver.pressKeys("Down Z");
        QCOMPARE(driver.board(), "#######|#-.---#|#-$---#|#-@---#|#######");
        driver.pressKeys("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), ".\n$\n@\n");
        QTest::mouseMove(driver.window().windowHandle(), driver.viewPosition({4.5, 1.5}));
        driver.pressKeys("Ctrl+V");
        QCOMPARE(driver.board(), "#######|#-.-.-#|#-$-$-#|#---@-#|#######");
        driver.pressKeys("Ctrl+X");
        QCOMPARE(driver.board(), "#######|#-.---#|#-$---#|#-@---#|#######");
        driver.pressKeys("Ctrl+A Del");
        QCOMPARE(driver.board(), "-------|-------|-------|-------|-------");
    }

    void aWholeLevelIsCopiedAndPastedAsText()
    {
        WindowDriver driver;
        driver.open("one.sok", "Mine\n#####\n#@$.#\n#####\n");
        driver.pressKeys("Ctrl+C Ctrl+Shift+N Ctrl+V");
        QCOMPARE(driver.levels().levelCount(), 1);
        QCOMPARE(driver.levels().level().title, "Mine");
        driver.pressKeys("Ctrl+V");
        QCOMPARE(driver.levels().levelCount(), 2);
        QGuiApplication::clipboard()->setText("no level here");
        driver.pressKeys("Ctrl+V");
        VERIFY_HOLDS(driver.notice(), "Cannot paste");
    }

    void symmetryRepeatsAllButThePlayer_data()
    {
        QTest::addColumn<QString>("symmetry");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("7 wide") << "leftRightSymmetry" << "-------|-------" << "-#---#-|@------";
        QTest::newRow("8 wide") << "leftRightSymmetry" << "--------|--------" << "-#----#-|@-------";
        QTest::newRow("down") << "topBottomSymmetry" << "----|----|----" << "-#--|@---|-#--";
        QTest::newRow("both") << "fourWaySymmetry" << "----|----|----" << "-##-|@---|-##-";
        QTest::newRow("half") << "halfTurnSymmetry" << "----|----|----" << "-#--|@---|--#-";
        QTest::newRow("quarters") << "quarterTurnSymmetry" << "----|----|----|----" << "-#--|@--#|#---|--#-";
    }

    void symmetryRepeatsAllButThePlayer()
    {
        QFETCH(const QString, symmetry);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        WindowDriver driver;
        driver.openBoard(before.toStdString());
        driver.chooseInMenu(symmetry);
        driver.paint(Qt::Key_W, {{1, 0}});
        driver.paint(Qt::Key_P, {{0, 1}});
        QCOMPARE(driver.board(), after);
    }

    void theBoardGrowsUnderAStrokeThatLeavesIt()
    {
        WindowDriver driver;
        driver.openBoard("###|#@#|###");
        driver.paint(Qt::Key_W, {{0, 0}, {-1, 0}, {-2, 0}, {-2, -1}});
        QCOMPARE(driver.board(), "#----|#####|--#@#|--###");
        QCOMPARE(driver.undoStack().count(), 1);
        driver.paint(Qt::Key_W, {{0, 0}, {0, 1}, {1, 1}, {-1, 1}}, Qt::RightButton);
        driver.chooseInMenu("trim");
        QCOMPARE(driver.board(), "###|#@#|###");
    }

    void growthAtACornerPaintsOneSquareAndUndoes()
    {
        WindowDriver driver;
        driver.openBoard("###|#@#|###");
        driver.press(Qt::Key_W);
        driver.drag({{-0.5, -0.5}});
        QCOMPARE(driver.board(), "#---|-###|-#@#|-###");
        driver.undoStack().setIndex(0);
        QCOMPARE(driver.board(), "###|#@#|###");
    }

    void outerWallsFollowTheFloor()
    {
        WindowDriver driver;
        driver.openBoard("###|#@#|###");
        driver.click("automaticWalls");
        driver.paint(Qt::Key_F, {{2, 1}, {3, 1}});
        driver.paint(Qt::Key_B, {{1, 0}});
        QCOMPARE(driver.board(), "###--|#$###|#@--#|#####");
        driver.click("automaticWalls");
        driver.paint(Qt::Key_F, {{2, 3}});
        driver.chooseInMenu("addOuterWalls");
        QCOMPARE(driver.board(), "###--|#$###|#@--#|#####");
    }

    void aLevelCanBeDrawnWithKeysAlone()
    {
        WindowDriver driver;
        driver.openBoard("---|---|---");
        driver.pressKeys("R Return Right Right Right Down Down Return D Up Return Down Return Up Del");
        QCOMPARE(driver.board(), "####|#---|####");
        driver.pressKeys("G Space Right W Up Return Down Down Return Up Left Left B Space Left P Space");
        QCOMPARE(driver.board(), "#####|#@$.#|#####");
        QTRY_COMPARE(driver.verdict(), "Solvable: 1 push (fewest), 1 move");
    }

    void tileMazesTakeShapesSymmetryAndTurns()
    {
        WindowDriver driver;
        driver.open("tiles.txt", "#######\n#S    #\n#     #\n#    G#\n#######\n");
        dragShape(driver, "F K", {{0, 0}});
        QCOMPARE(wallsOf(driver.maze()), "");
        driver.choose("symmetry", "Left and right");
        driver.page().setFocus();
        dragShape(driver, "W O", {{0, 0}, {1, 0}});
        QCOMPARE(wallsOf(driver.maze()), "0,0 1,0 5,0 6,0");
        dragShape(driver, "L", {{2, 1}, {2, 2}});
        QCOMPARE(driver.undoStack().count(), 3);
        driver.pressKeys("Z");
        QTRY_COMPARE(wallsOf(driver.maze()), "4,0 4,1 2,2 3,2 2,4 3,4 4,5 4,6");
        QCOMPARE(driver.maze().topology().pointOf(*driver.maze().endpoints.start), Point(3, 1));
    }

    void aRoomOfThinWallsMovesWithItsWallsAndItsStart()
    {
        WindowDriver driver;
        driver.click("newMaze");
        driver.pressKeys("R");
        driver.drag({{2.1, 2.1}, {4.9, 3.9}});
        dragShape(driver, "S", {{2, 2}});
        QTRY_VERIFY(driver.verdict().startsWith("Not reachable"));
        const Maze before = driver.maze();
        dragShape(driver, "E", {{2, 2}, {4, 3}});
        driver.dragCells({{3, 3}, {9, 9}, {4, 3}});
        QCOMPARE(driver.maze().topology().pointOf(*driver.maze().endpoints.start), Point(3, 2));
        QVERIFY(isOpen(driver.maze(), {2, 2}, Direction::Left) &&
                !isOpen(driver.maze(), {3, 2}, Direction::Left));
        QCOMPARE(statisticsOf(driver.maze()).passages, statisticsOf(before).passages);

        QTest::mouseMove(driver.window().windowHandle(), driver.viewPosition({10.5, 8.5}));
        driver.pressKeys("Ctrl+C Ctrl+V Z");
        QCOMPARE(statisticsOf(driver.maze()).components, 3);
        driver.pressKeys("Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(driver.maze() == before);
        driver.pressKeys("Ctrl+T Ctrl+V");
        VERIFY_HOLDS(driver.notice(), "another kind of grid");
    }

    void aMazeLosesNothingUnannouncedAtItsEdge()
    {
        WindowDriver driver;
        driver.open("grid.txt", "######\n#S  G#\n#    #\n######\n");
        driver.paint(Qt::Key_E, {{0, 0}, {1, 0}});
        driver.pressKeys("Ctrl+C Esc");
        QTest::mouseMove(driver.window().windowHandle(), driver.viewPosition({5.5, 2.5}));
        driver.pressKeys("Ctrl+V");
        QCOMPARE(driver.scene().overlay().selection.boundingRect(), QRectF(4, 2, 2, 1));

        driver.open("hex.maze", QByteArray::fromStdString(mazeFormat().write(
                                    Maze(topologyOf({Shape::Hex, {14, 9}}), WallStyle::Thin))));
        driver.pressKeys("Z");
        VERIFY_HOLDS(driver.notice(), "does not fit its grid");
    }

    void everyGridTakesFillSymmetryAndSelections_data()
    {
        QTest::addColumn<int>("shape");
        for (const ShapeInfo& info : shapes())
            QTest::newRow(std::string(info.id).c_str()) << static_cast<int>(info.shape);
    }

    void everyGridTakesFillSymmetryAndSelections()
    {
        QFETCH(const int, shape);
        WindowDriver driver;
        driver.open("grid.maze", QByteArray::fromStdString(mazeFormat().write(Maze(
                                     topologyOf({static_cast<Shape>(shape), {14, 14}}), WallStyle::Thin))));
        const auto costly = [&] {
            return std::ranges::count_if(driver.maze().topology().cells(),
                                         [&](CellId cell) { return driver.maze().costOf(cell) > 1; });
        };
        const Size extent = driver.scene().boardSize();
        const QPointF place(extent.width * 0.37, extent.height * 0.33);
        driver.chooseInMenu("fourWaySymmetry");
        driver.pressKeys("T");
        driver.drag({place});
        QCOMPARE(costly(), 4);

        driver.pressKeys("E");
        driver.drag({place - QPointF(1, 1), place + QPointF(1, 1)});
        driver.pressKeys("Left Z X");
        QCOMPARE(costly(), 4);
        driver.pressKeys("Del");
        QCOMPARE(costly(), 3);
        driver.chooseInMenu("noSymmetry");
        driver.pressKeys("T K");
        driver.drag({QPointF(extent.width * 0.5, extent.height * 0.9)});
        QCOMPARE(costly(), driver.maze().topology().cellCount());
    }

    void aFillOfALargeMazeLandsLaterAsOneEntry()
    {
        WindowDriver driver;
        driver.open("large.maze", QByteArray::fromStdString(
                                      mazeFormat().write(Maze(squareTopology({300, 200}), WallStyle::Thin))));
        dragShape(driver, "K", {{100, 100}});
        QTRY_COMPARE(driver.undoStack().count(), 1);
        QCOMPARE(statisticsOf(driver.maze()).passages, 0);
    }
};

REGISTER_TEST(ShapesTest)

} // namespace shapes_test

#include "shapes_test.moc"
