#include "core/graph/statistics.h"
#include "core/maze/geometry.h"
#include "core/maze/weave.h"
#include "tests/window_driver/window_driver.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace grids_test {

QPointF centreOf(const WindowDriver& driver, Point cell, int floor = 0)
{
    const Topology& topology = driver.maze().topology();
    const Vector2 centre = Geometry(topology).centreOf(topology.cellAt(cell, floor));
    return {centre.x, centre.y};
}

void startOn(WindowDriver& driver, const QString& shape)
{
    driver.press(Qt::Key_N, Qt::ControlModifier);
    driver.choose("shape", shape);
    QTRY_COMPARE(translated(shapes()[static_cast<std::size_t>(driver.maze().topology().spec().shape)].name),
                 shape);
}

void fillWithWalls(WindowDriver& driver)
{
    driver.chooseInMenu("fillWalls");
    QTRY_COMPARE(statisticsOf(driver.maze()).passages, 0);
}

void use(WindowDriver& driver, Qt::Key tool, const QList<QPointF>& points,
         Qt::MouseButton button = Qt::LeftButton)
{
    driver.page().setFocus();
    driver.press(tool);
    driver.drag(points, button);
}

void saveAndReopen(WindowDriver& driver)
{
    const Maze drawn = driver.maze();
    driver.answerFileDialog("drawn.maze");
    driver.press(Qt::Key_S, Qt::ControlModifier);
    QTRY_VERIFY(!driver.window().isWindowModified());
    driver.press(Qt::Key_W, Qt::ControlModifier);
    driver.window().openFiles({driver.pathOf("drawn.maze")});
    QTRY_COMPARE(driver.pageCount(), 1);
    QVERIFY(driver.maze() == drawn);
}

class GridsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void everyShapeIsDrawnSavedAndSolved_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char* shape : {"Square", "Hexagon", "Triangle", "Polar", "Weave"})
            QTest::newRow(shape) << shape;
    }

    void everyShapeIsDrawnSavedAndSolved()
    {
        QFETCH(const QString, shape);
        WindowDriver driver;
        startOn(driver, shape);
        fillWithWalls(driver);
        const QPointF from = centreOf(driver, {2, 2});
        const QPointF to = centreOf(driver, {13, 6});
        use(driver, Qt::Key_C, {from, to});
        use(driver, Qt::Key_S, {from});
        use(driver, Qt::Key_G, {to});
        const std::int64_t moves = statisticsOf(driver.maze()).passages;
        saveAndReopen(driver);
        driver.press(Qt::Key_F5);
        QTRY_VERIFY(
            driver.verdict().contains(QRegularExpression(QString("^Solved: .*: %1 moves").arg(moves))));

        driver.click("drawMode");
        const CellId start = *driver.maze().endpoints.start;
        const std::vector<Vector2> side =
            Geometry(driver.maze().topology()).sideOf(start, portsIn(driver.maze().ports()[start]).ports[0]);
        const Vector2 middle = (side.front() + side.back()) * 0.5;
        use(driver, Qt::Key_W, {QPointF(middle.x, middle.y) * 0.9 + from * 0.1});
        QCOMPARE(driver.maze().ports()[start], 0);
        driver.press(Qt::Key_F5);
        QTRY_VERIFY(driver.verdict().startsWith("Unsolvable"));
    }

    void aFastWallStrokeHasNoGap()
    {
        for (const char* shape : {"Hexagon", "Triangle", "Polar"}) {
            WindowDriver driver;
            startOn(driver, shape);
            use(driver, Qt::Key_W,
                {{4.2, 4.1}, {10.9, 4.6}, {10.3, 9.8}, {4.4, 9.3}, {4.3, 3.6}, {6.5, 4.2}});
            QVERIFY2(statisticsOf(driver.maze()).components > 1, shape);
        }
    }

    void aTunnelDivesOnlyUnderPassages()
    {
        WindowDriver driver;
        startOn(driver, "Weave");
        fillWithWalls(driver);
        use(driver, Qt::Key_C, {{3.5, 5.5}, {7.5, 5.5}});
        use(driver, Qt::Key_U, {{5.5, 3.5}, {5.5, 7.5}});
        QCOMPARE(tunnelUnder(driver.maze(), driver.maze().topology().cellAt({5, 5})), portOf(Direction::Up));
        QCOMPARE(statisticsOf(driver.maze()).passages, 4 + 3);
    }

    void stairsJoinFloorsAndCanBeWalked()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.type("floors", "2\t");
        QTRY_COMPARE(driver.maze().topology().floors(), 2);
        use(driver, Qt::Key_G, {centreOf(driver, {1, 1}, 1)});
        use(driver, Qt::Key_U, {centreOf(driver, {1, 0})});
        saveAndReopen(driver);
        driver.click("playMode");
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_PageUp);
        driver.drag({centreOf(driver, {1, 1}, 1)});
        QTRY_COMPARE(driver.textOf("banner"), "Solved! 3 moves, the fewest possible");
    }

    void aTunnelAndWhatIsInItsWayReplaceEachOther()
    {
        WindowDriver driver;
        startOn(driver, "Weave");
        const Maze blank = driver.maze();
        const CellId crossing = blank.topology().cellAt({5, 5});
        const auto tunnel = [&] { return tunnelUnder(driver.maze(), crossing); };
        use(driver, Qt::Key_U, {{4.5, 5.5}, {6.5, 5.5}});
        QCOMPARE(tunnel(), portOf(Direction::Right));
        QCOMPARE(portsIn(driver.maze().ports()[crossing]).count, 2);
        use(driver, Qt::Key_C, {{4.5, 5.5}, {5.5, 5.5}});
        QCOMPARE(tunnel(), std::nullopt);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.maze() == blank);
    }

    void aGeneratorKeepsToAPaintedMask()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        use(driver, Qt::Key_M, {{3.5, 4.5}, {12.5, 4.5}});
        driver.click("watchMode");
        driver.click("generate");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.maze().recipe);
        QCOMPARE(statisticsOf(driver.maze()).cells, 290);
        QCOMPARE(statisticsOf(driver.maze()).passages, 289);
    }

    void aMaskIsTakenFromAPicture()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        QImage picture(50, 50, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter(&picture).fillRect(10, 10, 30, 30, Qt::white);
        QVERIFY(picture.save(driver.pathOf("frame.png")));
        driver.answerFileDialog("frame.png");
        driver.chooseInMenu("shapeFromFile");
        QTRY_VERIFY(driver.maze().isMasked());
        const Maze& maze = driver.maze();
        QVERIFY(maze.isFloor(cellId(0)) && !maze.isFloor(maze.topology().cellAt({12, 12})));
    }

    void shiftAddsAGoal()
    {
        WindowDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.press(Qt::Key_G);
        QTest::mouseClick(driver.window().windowHandle(), Qt::LeftButton, Qt::ShiftModifier,
                          driver.viewPosition({2.5, 0.5}));
        QCOMPARE(driver.maze().endpoints.goals.size(), 2U);
    }
};

REGISTER_TEST(GridsTest)

} // namespace grids_test

#include "grids_test.moc"
