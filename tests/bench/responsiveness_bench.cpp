// Measures in the real window how soon a worker stops, and how long the GUI thread is ever busy.
#include "app/gui/pages/workspace.h"
#include "core/generators/generator.h"
#include "core/jobs/job.h"
#include "editor/canvas/playback_control.h"
#include "editor/own_algorithms/code_view.h"
#include "editor/sokoban_collection/level_strip.h"
#include "editor/sokoban_design/what_if_view.h"
#include "tests/window_driver/window_driver.h"

#include <QApplication>
#include <QScrollBar>

#include <ctime>
#include <thread>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void report(const QString& what, double milliseconds)
{
    QTextStream(stdout) << what.leftJustified(64) << QString::number(milliseconds, 'f', 1) << " ms\n";
}

double millisecondsOf(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void startGenerating(WindowDriver& driver, const QString& shape, const QString& side)
{
    driver.chooseInMenu("newMaze");
    driver.click("watchMode");
    driver.choose("shape", shape);
    driver.type("width", side);
    if (driver.find<QWidget>("height"))
        driver.type("height", side);
    driver.page().mode().playbackControl()->setSpeed(PlaybackControl::instant);
    driver.click("generate");
}

void startGenerating(WindowDriver& driver)
{
    startGenerating(driver, "Square", "2000");
}

void startChecking(WindowDriver& driver)
{
    driver.openBoard(picture(vastLevel()).toStdString());
    driver.click("watchMode");
    driver.choose("objective", "Fewest moves");
    driver.click("drawMode");
    driver.click("testSolvability");
}

double worstTimeToStop(void (*start)(WindowDriver&), int millisecondsOfWork)
{
    double worst = 0;
    for (int trial = 1; trial <= 5; ++trial) {
        WindowDriver driver;
        start(driver);
        QTest::qWait(millisecondsOfWork * trial / 5);
        if (Worker::runningCount() == 0)
            qFatal("The work ended before it could be cancelled");
        QElapsedTimer clock;
        clock.start();
        driver.page().cancel();
        while (Worker::runningCount() > 0)
            std::this_thread::yield();
        worst = std::max(worst, millisecondsOf(clock));
    }
    return worst;
}

// Until the run ends, or for ten seconds.
double longestStall(WindowDriver& driver)
{
    double longest = 0;
    for (const QDeadlineTimer end(10'000);
         !end.hasExpired() &&
         driver.page().mode().playbackControl()->motion() != PlaybackControl::Motion::Paused;) {
        QElapsedTimer clock;
        clock.start();
        QApplication::processEvents();
        longest = std::max(longest, millisecondsOf(clock));
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return longest;
}

void reportStalls()
{
    for (const int speed : {2'000, 1'000'000, PlaybackControl::instant}) {
        double worst = 0;
        for (const char* generator : {"Aldous-Broder", "Kruskal", "Recursive backtracker"}) {
            WindowDriver driver;
            startGenerating(driver);
            driver.page().mode().playbackControl()->setSpeed(speed);
            driver.choose("generator", generator);
            driver.click("generate");
            worst = std::max(worst, longestStall(driver));
            if (driver.maze().recipe) {
                driver.chooseInMenu("astar");
                worst = std::max(worst, longestStall(driver));
            }
        }
        report(QString("Longest stall playing 2000x2000 at %1")
                   .arg(speed == PlaybackControl::instant ? "instant speed" : QString::number(speed) + "/s"),
               worst);
    }
}

// Not the whole program's, since a worker checks the maze after each stroke.
double cpuMillisecondsOfThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

// Each frame is an action and the repaint that it causes.
void reportFrames(const QString& what, WindowDriver& driver)
{
    CanvasView& view = driver.page().view();
    std::map<QString, double> worst;
    const auto frame = [&](const QString& name, const std::function<void()>& action) {
        const double start = cpuMillisecondsOfThread();
        action();
        QApplication::processEvents();
        worst[name] = std::max(worst[name], cpuMillisecondsOfThread() - start);
    };
    QApplication::processEvents();
    const QPoint middle = view.viewport()->rect().center();
    while (view.pixelsToCell() < 100) {
        frame("zoom", [&] { view.zoomIn(); });
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::LeftButton}) {
            if (button == Qt::LeftButton && driver.page().modeId() != ModeId::Draw)
                continue;
            QTest::mousePress(view.viewport(), button, {}, middle);
            for (int move = 1; move <= 8; ++move)
                frame(button == Qt::LeftButton ? "paint" : "pan", [&] {
                    QTest::mouseMove(view.viewport(),
                                     middle + QPoint(20, 12) * (move <= 4 ? move : 8 - move));
                });
            QTest::mouseRelease(view.viewport(), button, {}, middle);
        }
    }
    for (const auto& [name, milliseconds] : worst)
        report(QString("Slowest %1 frame on %2").arg(name, what), milliseconds);
    view.fit();
}

void reportFrames()
{
    WindowDriver driver;
    startGenerating(driver);
    while (!driver.maze().recipe)
        QTest::qWait(20);
    driver.press(Qt::Key_F5);
    while (driver.verdict().isEmpty())
        QTest::qWait(20);
    reportFrames("2000x2000, with a search on it", driver);
    driver.click("drawMode");
    reportFrames("2000x2000, in Draw", driver);
}

void reportShapedFrames()
{
    // Each has about a million cells.
    for (const auto& [shape, side] :
         {std::pair("Hexagon", "1000"), {"Triangle", "1000"}, {"Polar", "1150"}}) {
        WindowDriver driver;
        startGenerating(driver, shape, side);
        while (!driver.maze().recipe)
            QTest::qWait(20);
        driver.click("drawMode");
        reportFrames(QString("%1 cells, %2").arg(driver.maze().topology().cellCount()).arg(shape), driver);
    }
}

// From showing each level, with nothing remembered about it, until the verdict is on screen.
void reportVerdicts(const QString& path)
{
    WindowDriver driver;
    driver.open("levels.sok", contentsOf(path));
    std::vector<double> waits;
    for (int index = driver.levels().levelCount() - 1; index >= 0; --index) {
        QElapsedTimer clock;
        clock.start();
        driver.levels().setCurrentIndex(index);
        while (driver.textOf("status").startsWith("Thinking"))
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        waits.push_back(millisecondsOf(clock));
        QApplication::processEvents();
    }
    std::ranges::sort(waits);
    for (const int percent : {50, 95, 100})
        report(QString("Live verdict on %1% of the levels within").arg(percent),
               waits[(waits.size() - 1) * percent / 100]);
}

void reportStrip(const QString& path)
{
    const auto few = std::get<Collection>(readFile(path).content);
    Collection many;
    while (many.levels.size() < 10'000)
        many.levels.push_back(few.levels[many.levels.size() % few.levels.size()]);
    WindowDriver driver;
    driver.open("many.sok", QByteArray::fromStdString(sokFormat().write(many)));
    QApplication::processEvents();

    QScrollBar* bar = driver.find<LevelStrip>()->horizontalScrollBar();
    double worst = 0;
    constexpr int jumps = 200;
    for (int jump = 1; jump <= jumps; ++jump) {
        QElapsedTimer clock;
        clock.start();
        bar->setValue(bar->maximum() / jumps * jump);
        QApplication::processEvents();
        worst = std::max(worst, millisecondsOf(clock));
    }
    report("Slowest frame of dragging the strip through 10,000 levels", worst);
}

// The times include the verdict and the rating, which it waits for.
void reportWhatIf(const QString& path)
{
    WindowDriver driver;
    driver.window().openFiles({path});
    QTRY_COMPARE(driver.pageCount(), 1);
    driver.chooseInMenu("makeItHarder");
    const WhatIfView* view = driver.find<WhatIfView>();
    std::array<std::vector<double>, 2> times;
    for (int index = driver.levels().levelCount() - 1; index >= 0; --index) {
        if (boxesOn(driver.levels().collection().levels[index].board).size() > 5)
            continue;
        QElapsedTimer clock;
        clock.start();
        driver.levels().setCurrentIndex(index);
        const auto waitFor = [&](const auto& isDone) {
            while (!isDone() && clock.elapsed() < 10'000)
                QTest::qWait(2);
            return millisecondsOf(clock);
        };
        times[0].push_back(waitFor([&] { return !driver.scene().overlay().markers.empty(); }));
        times[1].push_back(waitFor([&] { return view->isMapComplete(); }));
    }
    for (std::vector<double>& each : times)
        std::ranges::sort(each);
    report("What If, levels of up to five boxes: first marks, median", times[0].at(times[0].size() / 2));
    report("Its whole map, median", times[1].at(times[1].size() / 2));
}

void reportSaves()
{
    WindowDriver driver;
    const QByteArray source = contentsOf(SOURCE_DIR "/resources/examples/breadth_first.py");
    Recorder silent;
    driver.window().workspace().addUnsaved(generateMaze(squareTopology(usualMazeSize), {"prim", 1}, silent),
                                           {});
    writeBytes(driver.pathOf("mine.py"), source);
    driver.window().openFiles({driver.pathOf("mine.py")});
    WindowDriver::settle();
    driver.click("solve");
    double worst = 0;
    for (int save = 1; save <= 10; ++save) {
        QTest::qWait(300);
        const QByteArray stamp = "# Save " + QByteArray::number(save);
        QElapsedTimer clock;
        clock.start();
        writeBytes(driver.pathOf("mine.py"), source + stamp);
        const CodeView* code = driver.find<CodeView>();
        while (!code->toPlainText().endsWith(stamp) || code->currentLine() == 0)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        driver.window().repaint();
        worst = std::max(worst, millisecondsOf(clock));
    }
    report("From saving a Python file to its first step, worst of 10", worst);
    driver.page().mode().playbackControl()->setSpeed(2'000);
    report("Longest stall while it plays", longestStall(driver));
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    prepareApplication();
    if (QApplication::arguments().contains("--frames")) {
        reportFrames();
        reportShapedFrames();
        return 0;
    }
    const QString levels =
        QApplication::arguments().value(1, SOURCE_DIR "/resources/examples/starter-levels.sok");
    reportWhatIf(levels);
    reportSaves();
    reportVerdicts(levels);
    reportStrip(levels);
    report("Worker gone after cancelling a 2000x2000 generator, worst of 5",
           worstTimeToStop(startGenerating, 200));
    report("Worker gone after cancelling a Sokoban search, worst of 5", worstTimeToStop(startChecking, 3000));
    reportFrames();
    reportShapedFrames();
    reportStalls();
}
