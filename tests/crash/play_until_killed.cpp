// Plays some keys on a level in the real window, says so, and then waits to be killed.
#include "tests/window_driver/window_driver.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace gridwright::test;

    const QApplication application(argc, argv);
    prepareApplication();
    const QStringList arguments = QApplication::arguments(); // The recovery folder, the board and the keys.
    WindowDriver driver(arguments.at(1));
    driver.openBoard(arguments.at(2).toStdString());
    driver.pressKeys(arguments.at(3));
    QTextStream(stdout) << "played" << Qt::endl;
    return QApplication::exec();
}
