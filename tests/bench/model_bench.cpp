// Measures the 3D view and the marble run in the real window. The marble rolls only in the active window, so
// the display needs a window manager.
#include "app/gui/pages/workspace.h"
#include "editor/model_view/model_form.h"
#include "editor/model_view/model_view.h"
#include "editor/play/marble/marble_game.h"
#include "tests/trials/grids.h"
#include "tests/trials/marble_pilot.h"
#include "tests/window_driver/window_driver.h"

#include <QApplication>

#include <ctime>

using namespace gridwright;
using namespace gridwright::test;

namespace {

// Of the whole process, so with the software renderer's threads.
double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void openMaze(WindowDriver& driver, Shape shape, int side, ModelStyle style)
{
    ModelPreferences::instance().set({style});
    driver.window().workspace().addUnsaved(generated("backtracker", topologyOf({shape, {side, side}}), 1),
                                           {});
    WindowDriver::settle();
}

void awaitPicture(const WindowDriver& driver)
{
    const QDeadlineTimer end(20'000);
    while (!end.hasExpired() && (!driver.find<ModelView>() || driver.find<ModelView>()->picture().isNull()))
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (end.hasExpired())
        qFatal("No picture came. Is there OpenGL?");
}

QString opening(Shape shape, ModelStyle style, const QString& mode)
{
    WindowDriver driver;
    openMaze(driver, shape, 200, style);
    driver.click(mode);
    QElapsedTimer clock;
    clock.start();
    const double before = cpuSeconds();
    driver.click("in3d");
    awaitPicture(driver);
    return QString::asprintf("%.2f s (%.2f s of CPU)", static_cast<double>(clock.elapsed()) / 1000,
                             cpuSeconds() - before);
}

// The pilot presses the arrow keys, so that the camera moves as it does in play.
QString playing(Shape shape, ModelStyle style)
{
    WindowDriver driver;
    openMaze(driver, shape, 30, style);
    driver.click("playMode");
    driver.click("marble");
    awaitPicture(driver);
    auto* view = driver.find<ModelView>();
    const MarbleGame& game = *driver.page().mode().findChild<MarbleGame*>();
    MarblePilot pilot(driver.maze());
    QObject::connect(&game, &MarbleGame::advanced, view, [&] {
        const Vector2 push = pilot.pushFor(*game.run());
        for (const auto& [key, force] : {std::pair(Qt::Key_Right, push.x), std::pair(Qt::Key_Left, -push.x),
                                         std::pair(Qt::Key_Down, push.y), std::pair(Qt::Key_Up, -push.y)})
            QTest::keyEvent(force > 0.3 ? QTest::Press : QTest::Release, view, key);
    });
    int frames = 0;
    QObject::connect(view, &ModelView::frameShown, view, [&frames] { ++frames; });

    constexpr int seconds = 6;
    const double before = cpuSeconds();
    QEventLoop loop;
    QTimer::singleShot(std::chrono::seconds(seconds), &loop, &QEventLoop::quit);
    loop.exec();
    return QString::asprintf("%d frames a second (%.0f ms of CPU each)", frames / seconds,
                             1000 * (cpuSeconds() - before) / frames);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    prepareApplication();
    QTextStream out(stdout);
    out << "The first 3D view, 200x200, with the driver to load: "
        << opening(Shape::Square, ModelStyle::Walls, "drawMode") << Qt::endl;
    for (const ShapeInfo& shape : shapes()) {
        for (const ModelStyle style : {ModelStyle::Walls, ModelStyle::Paths}) {
            out << QString::fromUtf8(shape.id) << (style == ModelStyle::Walls ? ", walls" : ", paths")
                << "\n  200x200 opens in the view in " << opening(shape.shape, style, "drawMode")
                << "\n  200x200 opens for the marble in " << opening(shape.shape, style, "playMode")
                << "\n  30x30 plays at " << playing(shape.shape, style) << Qt::endl;
        }
    }
}
