#include "core/pathfinders/pathfinder.h"
#include "editor/play/maze/maze_play_mode.h"
#include "editor/widgets/colour_legend.h"
#include "tests/window_driver/window_driver.h"

using namespace gridwright;
using namespace gridwright::test;

namespace racing_test {

// The two starts are the tips of the horseshoe, five moves from the goal.
const QByteArray horseshoe = "#########\n#S#####.#\n#.#####.#\n#...G...#\n#########\n";

const MazePlayMode& modeOf(const WindowDriver& driver)
{
    return dynamic_cast<MazePlayMode&>(driver.page().mode());
}

const MazeGame& gameOf(const WindowDriver& driver)
{
    return *modeOf(driver).game();
}

QString placesOf(const WindowDriver& driver)
{
    const Topology& topology = gameOf(driver).maze().topology();
    return listed(
        {topology.pointOf(gameOf(driver).positionOf(0)), topology.pointOf(gameOf(driver).positionOf(1))});
}

void openRace(WindowDriver& driver, const QByteArray& maze = horseshoe)
{
    driver.open("race.txt", maze);
    driver.click("playMode");
    driver.click("race");
}

bool isRunning(const WindowDriver& driver)
{
    return driver.textOf("raceClock").contains("Time") && !driver.textOf("raceClock").contains("0:00.0");
}

QRgb colourAt(WindowDriver& driver, QPointF place)
{
    const QPoint pixel = driver.viewPosition(place);
    return driver.window().grab().toImage().pixel(pixel);
}

class RacingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aWalkIsTimedAndMeasuredAgainstTheShortest()
    {
        WindowDriver driver;
        driver.open("walk.txt", horseshoe);
        driver.click("playMode");
        QTRY_COMPARE(driver.textOf("counter"), "0 5 0:00.0");
        driver.pressKeys("Down");
        QTRY_COMPARE(modeOf(driver).focus().center(), QPointF(1.5, 2.5));
        QTRY_VERIFY(!driver.textOf("counter").endsWith("0:00.0"));
        driver.pressKeys("W Backspace");
        driver.dragCells({{2, 3}, {4, 3}});
        QCOMPARE(driver.textOf("banner"), "Solved! 5 moves, the fewest possible");
        const QString atTheWin = driver.textOf("counter");
        QTest::qWait(250);
        QCOMPARE(driver.textOf("counter"), atTheWin);
        driver.pressKeys("R");
        QCOMPARE(driver.textOf("counter"), "0 5 0:00.0");
    }

    void aFigureGlidesFromCellToCell()
    {
        CanvasScene scene;
        const auto game = std::make_shared<MazeGame>(CopyOnWrite(tileMaze("S.G")), std::array{cellId(0)});
        MazeGamePainter painter(game, scene);
        painter.animate(1);
        game->walk(0, portOf(Direction::Right));
        painter.animate(0.03);
        QVERIFY(painter.focus().center().x() > 0.6 && painter.focus().center().x() < 1.4);
    }

    void fogLiftsWhereTheWalkerHasBeen()
    {
        WindowDriver driver;
        driver.open("walk.txt", horseshoe);
        driver.click("playMode");
        const QRgb floor = colourAt(driver, {5.5, 3.5});
        driver.click("fog");
        QVERIFY(colourAt(driver, {5.5, 3.5}) != floor);
        QCOMPARE(colourAt(driver, {2.5, 3.5}), floor);
        driver.pressKeys("Down Down");
        QCOMPARE(colourAt(driver, {5.5, 3.5}), floor);
    }

    void theCameraFollowsInALargeMaze()
    {
        WindowDriver driver;
        driver.open("long.txt", "S" + QByteArray(300, '.') + "G\n" + QByteArray(302, '#'));
        QApplication::processEvents();
        const double fitted = driver.page().view().pixelsToCell();
        driver.click("playMode");
        for (int step = 0; step < 100; ++step)
            driver.press(Qt::Key_Right);
        QTRY_COMPARE(modeOf(driver).focus().center().x(), 100.5);
        const CanvasView& view = driver.page().view();
        QVERIFY(view.pixelsToCell() > 4 * fitted &&
                view.viewport()->rect().contains(view.mapFromScene(100.5, 0.5)));
        driver.click("drawMode");
        QTRY_COMPARE(view.pixelsToCell(), fitted);
    }

    void twoPlayersRaceToTheEndAndAgain()
    {
        WindowDriver driver;
        openRace(driver);
        driver.click("startRace");
        QTRY_COMPARE(driver.textOf("banner"), "3");
        driver.pressKeys("S Down");
        QCOMPARE(placesOf(driver), "1,1 7,1");
        QTRY_VERIFY_WITH_TIMEOUT(isRunning(driver), 20'000);

        driver.pressKeys("S Down Down S A Left D Left D");
        QCOMPARE(placesOf(driver), "3,3 5,3");
        driver.pressKeys("Left D");
        QCOMPARE(placesOf(driver), "3,3 4,3");
        QCOMPARE(driver.textOf("banner"), "Player 2 wins!");
        QCOMPARE(driver.textOf("wins"), "0 1");

        const Maze first = gameOf(driver).maze();
        driver.pressKeys("Return");
        QTRY_VERIFY(driver.textOf("raceClock").startsWith("Round 2"));
        QVERIFY(gameOf(driver).maze() != first && driver.maze() == first);
        QCOMPARE(driver.textOf("wins"), "0 1");
    }

    void aHeldKeyGoesOnWhateverTheOtherPlayerDoes()
    {
        WindowDriver driver;
        openRace(driver, "S" + QByteArray(19, '.') + 'G' + QByteArray(20, '.') + '\n' + QByteArray(41, '#'));
        driver.pressKeys("Return");
        QTRY_VERIFY_WITH_TIMEOUT(isRunning(driver), 20'000);
        QWindow* window = driver.window().windowHandle();
        QTest::keyPress(window, Qt::Key_D);
        QTest::keyPress(window, Qt::Key_Left);
        QTRY_VERIFY(gameOf(driver).movesOf(0) >= 3 && gameOf(driver).movesOf(1) >= 3);
        QTest::keyRelease(window, Qt::Key_Left);
        const std::size_t stopped = gameOf(driver).movesOf(1);
        QTRY_COMPARE_WITH_TIMEOUT(driver.textOf("banner"), "Player 1 wins!", 20'000);
        QCOMPARE(gameOf(driver).movesOf(1), stopped);
    }

    void eitherSeatCanBeAnAlgorithm()
    {
        WindowDriver driver;
        openRace(driver);
        for (const QString racer : {"1", "2"}) {
            driver.choose("seat" + racer, translated(withId(pathfinders(), "bfs").name));
            driver.type("speed" + racer, racer + "00");
        }
        driver.pressKeys("Return");
        QTRY_COMPARE(driver.textOf("banner"), "3");
        driver.pressKeys("Esc");
        QCOMPARE(driver.find<QPushButton>("startRace")->text(), "Start Race");
        driver.click("startRace");
        QTRY_VERIFY_WITH_TIMEOUT(driver.textOf("banner").startsWith("Player 2 (Breadth"), 20'000);
        driver.click("drawMode");
        driver.paint(Qt::Key_W, {{2, 3}});
        driver.click("playMode");
        QCOMPARE(driver.textOf("wins"), "0 0");
    }

    void gameTilesAreCountedOnTheBoard()
    {
        WindowDriver driver;
        driver.open("tiles.txt", horseshoe);
        driver.click("watchMode");
        driver.click("analyseTask");
        driver.click("game-tiles");
        QTRY_COMPARE(driver.textOf("finding"), "11 tiles");
        QCOMPARE(driver.find<ColourLegend>()->counts().join(' '), "2 7 2");
    }
};

REGISTER_TEST(RacingTest)

} // namespace racing_test

#include "racing_test.moc"
