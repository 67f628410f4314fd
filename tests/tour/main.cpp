// Takes a picture of each stop of the tour: those in the manual, or with --all every one.

#include "app/gui/appearance.h"
#include "core/base/descriptors.h"
#include "core/i18n/translation.h"
#include "tests/tour/tour.h"

#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace gridwright;
    using namespace gridwright::test;

    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("FOLDER", "Where the pictures go.");
    parser.addOptions({{"all", "Also the sights that the manual does not show."},
                       {"dark", "In the dark theme."},
                       {"language", "In this language.", "ID", "en"}});
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    prepareApplication();
    useReferenceFonts();
    QLocale::setDefault(QLocale(parser.value("language")));
    installTranslations(withId(languages(), parser.value("language").toStdString()));
    setColourScheme(parser.isSet("dark") ? ColourScheme::Dark : ColourScheme::Light);
    const QDir folder(parser.positionalArguments().constFirst());
    for (const TourStop& stop : tour()) {
        if (!stop.isInManual && !parser.isSet("all"))
            continue;
        WindowDriver driver;
        stop.reach(driver);
        driver.settle3d();
        QTest::qWait(120); // A piece may still be sliding.
        if (!driver.front().grab().save(folder.filePath(stop.name + ".png"))) {
            qCritical() << "Cannot write in" << folder.path();
            return 1;
        }
    }
    return 0;
}
