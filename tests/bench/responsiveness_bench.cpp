// Measures in the real window how soon a worker stops, and how long the GUI thread is ever busy.
#include "core/jobs/job.h"
#include "editor/canvas/transport.h"
#include "tests/window_driver/window_driver.h"

#include <QApplication>
#include <QComboBox>

#include <thread>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void report(const QString& what, double milliseconds)
{
    QTextStream(stdout) << what.leftJustified(60) << QString::number(milliseconds, 'f', 1) << " ms\n";
}

double millisecondsOf(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void startGenerating(WindowDriver& driver)
{
    driver.chooseInMenu("newMaze");
    driver.click("watchMode");
    driver.type("width", "2000");
    driver.type("height", "2000");
    driver.page().mode().transport()->setSpeed(Transport::instant);
    driver.click("generate");
}

void startChecking(WindowDriver& driver)
{
    driver.openBoard(picture(vastLevel()).toStdString());
    QTest::keyClick(driver.find<QComboBox>("objective"), Qt::Key_End);
    driver.click("testSolvability");
}

double worstTimeToStop(void (*start)(WindowDriver&), int millisecondsOfWork)
{
    double worst = 0;
    for (int trial = 1; trial <= 5; ++trial) {
        WindowDriver driver;
        start(driver);
        QTest::qWait(millisecondsOfWork * trial / 5);
        QElapsedTimer clock;
        clock.start();
        driver.page().cancel();
        while (Job::runningCount() > 0)
            std::this_thread::yield();
        worst = std::max(worst, millisecondsOf(clock));
    }
    return worst;
}

double longestStallWhileGenerating()
{
    WindowDriver driver;
    startGenerating(driver);
    double longest = 0;
    while (!driver.maze().recipe) {
        QElapsedTimer clock;
        clock.start();
        QApplication::processEvents();
        longest = std::max(longest, millisecondsOf(clock));
    }
    return longest;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    prepareApplication();
    report("Worker gone after cancelling a 2000x2000 generator, worst of 5",
           worstTimeToStop(startGenerating, 200));
    report("Worker gone after cancelling a Sokoban search, worst of 5", worstTimeToStop(startChecking, 3000));
    report("Longest stall while 2000x2000 plays at instant speed", longestStallWhileGenerating());
}
