#include "app/gui/pages/workspace.h"
#include "editor/play/maze/maze_play_mode.h"
#include "tests/app/gui/virtual_pad.h"
#include "tests/window_driver/window_driver.h"

using namespace gridwright;
using namespace gridwright::test;

namespace gamepad_test {

const MazeGame& gameOf(const WindowDriver& driver)
{
    return *dynamic_cast<MazePlayMode&>(driver.page().mode()).game();
}

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void itWalksAndTakesStairs()
    {
        WindowDriver driver;
        Maze maze(topologyOf({Shape::Square, {9, 1}, 2}), WallStyle::Thin);
        maze.setOpen(cellId(1), maze.topology().up(), true);
        maze.endpoints = cornerEndpoints(maze.tiles());
        driver.window().workspace().addUnsaved(maze, {});
        driver.click("playMode");
        const VirtualPad pad; // Plugged in during the game.
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QCOMPARE(gameOf(driver).positionOf(0), cellId(1));
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(gameOf(driver).positionOf(0), cellId(10));
        pad.tap(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(gameOf(driver).positionOf(0), cellId(1));
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        pad.tilt({1, 0.2});
        QTRY_VERIFY(driver.verdict().startsWith("You solved it"));
    }

    void aPlainJoystickPlaysSokoban()
    {
        WindowDriver driver;
        driver.openBoard("######|#@$-.#|######");
        const VirtualPad stick(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
        stick.flick({1, 0});
        driver.click("playMode");
        WindowDriver::settle();
        QCOMPARE(driver.textOf("counter"), "0 0 1"); // It did nothing in Draw.
        stick.flick({1, 0});
        QTRY_COMPARE(driver.textOf("counter"), "1 1 1");
        stick.flick({1, 0});
        QTRY_VERIFY(driver.verdict().startsWith("Solved"));
    }

    void twoPadsRaceEachOther()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(tileMaze("S....G....."), {});
        driver.click("playMode");
        driver.click("race");
        const VirtualPad first;
        const VirtualPad second;
        first.tap(SDL_CONTROLLER_BUTTON_START);
        QTRY_VERIFY(driver.textOf("raceClock").startsWith("Round 1"));
        second.tilt({gameOf(driver).positionOf(1) < cellId(5) ? 1.0 : -1.0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(driver.verdict().startsWith("Player 2 wins"), 20'000);
        QCOMPARE(gameOf(driver).movesOf(0), 0U);
    }

    void aPadThatIsPulledOutLetsGo()
    {
        {
            const VirtualPad pad;
            pad.tilt({0.1, 0});
            QTest::qWait(100);
            QCOMPARE(Gamepads::instance().steering().length(), 0);
            pad.tilt({0, 1});
            QTRY_VERIFY(Gamepads::instance().steering().y > 0.99);
        }
        QCOMPARE(Gamepads::instance().steering().length(), 0);
    }
};

REGISTER_TEST(GamepadTest)

} // namespace gamepad_test

#include "gamepad_test.moc"
