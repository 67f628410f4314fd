#include "app/gui/pages/workspace.h"
#include "editor/model_view/model_form.h"
#include "editor/model_view/model_view.h"
#include "editor/play/marble/marble_game.h"
#include "tests/app/gui/virtual_pad.h"
#include "tests/trials/grids.h"
#include "tests/trials/marble_pilot.h"
#include "tests/window_driver/window_driver.h"

#include <QOpenGLContext>

using namespace gridwright;
using namespace gridwright::test;

namespace three_d_test {

QImage pictureIn(const WindowDriver& driver)
{
    driver.settle3d();
    return driver.find<ModelView>()->picture();
}

int pixelsOfHue(const QImage& picture, int hue)
{
    return static_cast<int>(
        std::ranges::count_if(pointsOf({picture.width() / 2, picture.height() / 2}), [&](Point at) {
            const QColor colour = picture.pixelColor(2 * at.x, 2 * at.y);
            return colour.saturation() > 120 && std::abs(colour.hue() - hue) < 12;
        }));
}

constexpr int routeHue = 24;
constexpr int startHue = 152;

const MarbleGame& startMarble(WindowDriver& driver, const Maze& maze)
{
    driver.window().workspace().addUnsaved(maze, {});
    driver.click("playMode");
    driver.click("marble");
    driver.settle3d();
    return *driver.page().mode().findChild<MarbleGame*>();
}

QString countersOf(const WindowDriver& driver)
{
    QStringList values;
    for (const QLabel* counter : driver.page().mode().panel()->findChildren<QLabel*>("counter")) {
        if (counter->isVisible())
            values += counter->text();
    }
    return values.join(' ');
}

class ThreeDTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        prepareApplication();
        NEED(QOpenGLContext().create(), "OpenGL under xvfb-run");
    }

    void theViewFollowsEditsAndShowsTheRoute()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(tileMaze("S...G"), {});
        QVERIFY(!driver.find<ModelView>());
        driver.pressKeys("F4");
        const QImage open = pictureIn(driver);
        QVERIFY(pixelsOfHue(open, routeHue) > 100);
        driver.dragCells({{2, 0}});
        QCOMPARE(pixelsOfHue(pictureIn(driver), routeHue), 0);
        driver.pressKeys("Ctrl+Z");
        QCOMPARE(pictureIn(driver), open);
        driver.click("modelRoute");
        QCOMPARE(pixelsOfHue(pictureIn(driver), routeHue), 0);
        driver.pressKeys("F4");
        QVERIFY(!driver.find<ModelView>());
    }

    void itShowsAFloorAtATime()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(generated("prim", topologyOf({Shape::Hex, {3, 3}, 3}), 1), {});
        driver.pressKeys("F4");
        QVERIFY(pixelsOfHue(pictureIn(driver), startHue) > 20);
        for (const QString floor : {"Floor 1", "All floors"}) {
            driver.choose("modelFloor", floor);
            QCOMPARE(pixelsOfHue(pictureIn(driver), startHue), 0);
        }
    }

    void theMouseOrbitsAndZooms()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(tileMaze("S..|.#.|..G"), {});
        driver.pressKeys("F4");
        const QImage fitted = pictureIn(driver);
        auto* view = driver.find<ModelView>();
        const auto dragBy = [view](QPoint pixels) {
            QTest::mousePress(view, Qt::LeftButton, {}, {200, 200});
            QTest::mouseMove(view, QPoint(200, 200) + pixels);
            QTest::mouseRelease(view, Qt::LeftButton, {}, QPoint(200, 200) + pixels);
        };
        dragBy({100, 0});
        QVERIFY(pictureIn(driver) != fitted);
        dragBy({-100, 0});
        view->setFocus();
        driver.click("zoomIn");
        QVERIFY(pixelsOfHue(pictureIn(driver), routeHue) > 1.3 * pixelsOfHue(fitted, routeHue));
        driver.click("fit");
        QCOMPARE(pictureIn(driver), fitted);
    }

    void theExportsPreviewSharesTheViewsSettings()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(tileMaze("S..|.#.|..G"), {});
        driver.pressKeys("F4");
        const QImage walls = pictureIn(driver);
        driver.chooseInMenu("export");
        driver.chooseExportKind(5);
        auto* preview = driver.front().findChild<ModelView*>();
        QTRY_VERIFY(preview->isVisible() && !preview->picture().isNull());
        driver.front().findChild<QComboBox*>("modelStyle")->setCurrentIndex(1);
        driver.click("closeExport");
        QVERIFY(pictureIn(driver) != walls);
        driver.click("modelSettings");
        QCOMPARE(driver.find<QComboBox>("modelStyle")->currentText(), "Raised paths");
    }

    void aFolderWithoutTilesIsExplainedAndCanBeLeft()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(tileMaze("S.G"), {});
        ModelPreferences::instance().set({.tileFolder = driver.pathOf("gone")});
        driver.pressKeys("F4");
        QVERIFY(pictureIn(driver).isNull());
        VERIFY_HOLDS(driver.textOf("viewMessage"), "has no tiles");
        driver.click("modelSettings");
        QTest::keyClick(driver.find<QComboBox>("tileFolder"), Qt::Key_Home);
        QVERIFY(!pictureIn(driver).isNull());
    }

    void keysRollTheMarbleAndTheBestTimeIsKept()
    {
        WindowDriver driver;
        const MarbleGame& game = startMarble(driver, tileMaze("S..G"));
        QCOMPARE(countersOf(driver), "0:00.0 – 0");
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(driver.verdict().startsWith("Your best time"), 30'000);
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_Right);
        const double best = game.run()->seconds();
        driver.pressKeys("R");
        QVERIFY(game.run()->seconds() == 0 && game.bestSeconds() == best);

        Maze renamed = tileMaze("S..G");
        renamed.title = "The same";
        QCOMPARE(startMarble(driver, renamed).bestSeconds(), best);
        driver.click("marblePaths");
        driver.settle3d();
        QCOMPARE(countersOf(driver), "0:00.0 – 0");
    }

    void theMarbleRollsTowardsTheMouse()
    {
        WindowDriver driver;
        const MarbleGame& game = startMarble(driver, tileMaze("S|.|G"));
        auto* view = driver.find<ModelView>();
        QTest::mousePress(view, Qt::LeftButton, {}, {view->width() / 2, view->height() - 5});
        QTRY_VERIFY_WITH_TIMEOUT(game.run()->phase() == MarbleRun::Phase::Arrived, 30'000);
        QTest::mouseRelease(view, Qt::LeftButton);
    }

    void oneKeyGoesToTheNextSeedAndLeavesTheDocumentAlone()
    {
        WindowDriver driver;
        const Maze maze = generated("prim", squareTopology({5, 5}), 7);
        const MarbleGame& game = startMarble(driver, maze);
        driver.pressKeys("N");
        driver.settle3d();
        QVERIFY(game.run()->course().maze == generated("prim", squareTopology({5, 5}), 8));
        QCOMPARE(driver.textOf("marbleSeed"), "This is the maze of seed 8.");
        QVERIFY(driver.maze() == maze);
    }

    void aVirtualJoystickRollsItAcrossFloors()
    {
        WindowDriver driver;
        const Maze maze = generated("backtracker", topologyOf({Shape::Square, {2, 2}, 3}), 1);
        const MarbleGame& game = startMarble(driver, maze);
        QVERIFY(!driver.find<QLabel>("padHint"));
        const VirtualPad pad;
        QVERIFY(driver.find<QLabel>("padHint"));
        MarblePilot pilot(maze);
        const QObject context;
        connect(&game, &MarbleGame::advanced, &context, [&] { pad.tilt(pilot.pushFor(*game.run()) * 0.4); });
        for (const QDeadlineTimer end(120'000);
             !end.hasExpired() && game.run()->phase() != MarbleRun::Phase::Arrived;) {
            if (const auto isUp = pilot.liftFor(*game.run()); isUp && game.run()->canTakeLift(*isUp))
                pad.tap(*isUp ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_B);
            QTest::qWait(20);
        }
        QVERIFY(driver.verdict().startsWith("Your best time"));
        QCOMPARE(maze.topology().floorOf(game.run()->cell()), 2);
    }
};

REGISTER_TEST(ThreeDTest)

} // namespace three_d_test

#include "three_d_test.moc"
