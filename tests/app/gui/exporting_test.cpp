#include "core/jobs/job.h"
#include "editor/export_dialog/export_dialog.h"
#include "editor/export_dialog/printing.h"
#include "tests/window_driver/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QProgressBar>
#include <QStatusBar>

using namespace gridwright;
using namespace gridwright::test;

namespace exporting_test {

bool hasPreview(const WindowDriver& driver)
{
    return driver.find<QLabel>("preview") && !driver.find<QLabel>("preview")->pixmap().isNull();
}

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aPictureIsPreviewedAndWritten()
    {
        WindowDriver driver;
        driver.open("set.sok", "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
        driver.pressKeys("PgDown Ctrl+E");
        QTRY_VERIFY(hasPreview(driver));
        driver.type("cellSize", "10");
        QTRY_COMPARE(driver.find<QLabel>("preview")->pixmap().size(), QSize(70, 40));
        driver.answerFileDialog("second");
        driver.click("saveExport");
        QTRY_VERIFY(!driver.find<ExportDialog>());
        QCOMPARE(QImage(driver.pathOf("second.png")).size(), QSize(70, 40));
        VERIFY_HOLDS(driver.window().statusBar()->currentMessage(), "second.png");
    }

    void everyExportHasAPreviewOrSaysWhyNot()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.pressKeys("Ctrl+E");
        for (int kind = 0; const Exporter& exporter : exporters()) {
            driver.chooseExportKind(kind++);
            if (exporter.takes == Exporter::Takes::SquareMazes || exporter.takes == Exporter::Takes::Mazes) {
                QTRY_VERIFY(driver.textOf("preview").contains("A Sokoban level can be exported as"));
                QVERIFY(!driver.find<QWidget>("saveExport")->isEnabled());
            } else {
                QTRY_VERIFY(hasPreview(driver));
            }
        }
    }

    void aLongExportCanBeCancelled()
    {
        WindowDriver driver;
        driver.open("wide.maze", QByteArray::fromStdString(
                                     mazeFormat().write(Maze(squareTopology({100, 100}), WallStyle::Thin))));
        driver.pressKeys("Ctrl+P");
        driver.type("mazeCount", "1000");
        driver.answerFileDialog("many");
        driver.click("saveExport");
        QTRY_VERIFY(driver.find<ExportDialog>()->findChild<QProgressBar*>()->value() > 0);
        driver.click("closeExport");
        QTRY_COMPARE(Worker::runningCount(), 0);
        VERIFY_HOLDS(driver.textOf("exportRemark"), "Nothing was written");
        QCOMPARE(QDir(driver.pathOf("")).entryList(QDir::Files), QStringList("wide.maze"));
    }

    void thePrintersPagesAndCopiesAreHonoured()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.pressKeys("Ctrl+P");
        driver.click("withSolution");
        driver.answerDialog([&](QWidget* widget) {
            auto* dialog = qobject_cast<QPrintDialog*>(widget);
            if (dialog) {
                dialog->printer()->setOutputFileName(driver.pathOf("printed.pdf"));
                dialog->printer()->setFromTo(1, 1);
                dialog->printer()->setCopyCount(3);
                dialog->done(QDialog::Accepted);
            }
            return dialog != nullptr;
        });
        driver.click("print");
        QTRY_VERIFY(!driver.find<ExportDialog>());
        QCOMPARE(contentsOf(driver.pathOf("printed.pdf")).count("/Type /Page\n"), 3);
    }

    void aCancelledPrintLeavesNothing()
    {
        const WindowDriver driver;
        writeBytes(driver.pathOf("printed.pdf"), "Earlier");
        QPrinter printer;
        printer.setOutputFileName(driver.pathOf("printed.pdf"));
        const std::stop_source stop;
        const ExportProgress progress{stop.get_token(), [&](double share) {
                                          if (share > 0.5)
                                              stop.request_stop();
                                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, printTo(printer, {tileMaze("S.G"), {.copies = 9}, progress}));
        QCOMPARE(contentsOf(driver.pathOf("printed.pdf")), "Earlier");
    }

    void reversedPagesComeLastFirst()
    {
        NEED_PROGRAM("pdftotext");
        const WindowDriver driver;
        QPrinter printer;
        printer.setOutputFileName(driver.pathOf("printed.pdf"));
        printer.setPageOrder(QPrinter::LastPageFirst);
        printTo(printer, {tileMaze("S.G"), {.withSolution = true, .title = "Quiz"}, {}});
        QProcess reader;
        reader.start("pdftotext", {driver.pathOf("printed.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QByteArrayList pages = reader.readAll().split('\f');
        QVERIFY(pages.at(0).startsWith("Answers") && pages.at(1).startsWith("Quiz"));
    }
};

REGISTER_TEST(ExportingTest)

} // namespace exporting_test

#include "exporting_test.moc"
