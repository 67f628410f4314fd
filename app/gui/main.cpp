#include "app/gui/appearance.h"
#include "app/gui/language_setting.h"
#include "app/gui/main_window.h"
#include "app/gui/termination_watch.h"
#include "core/base/termination.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv)
{
    using namespace gridwright;

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Gridwright");
    QApplication::setApplicationName("gridwright");
    QApplication::setApplicationDisplayName("Gridwright");
    QApplication::setApplicationVersion(GRIDWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.gridwright.Gridwright");
    installTranslations(chosenLanguage() ? *chosenLanguage() : bestLanguageOf());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "An editor and algorithm studio for mazes and Sokoban levels."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::translate("main", "Files to open."), "[FILE...]");
    parser.process(application);

    setUpAppearance();
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    surviveFileSizeLimit();
    const TerminationWatch termination;
    QObject::connect(&termination, &TerminationWatch::received, &window, [&window](int signalNumber) {
        window.keepWorkForNextStart();
        QApplication::exit(128 + signalNumber); // As a shell reports it.
    });
    window.show();
    window.openFiles(parser.positionalArguments());
    return QApplication::exec();
}
