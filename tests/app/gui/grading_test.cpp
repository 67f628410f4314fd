#include "core/programs/sandbox.h"
#include "editor/own_algorithms/code_view.h"
#include "editor/own_algorithms/program_library.h"
#include "tests/support/python_files.h"
#include "tests/window_driver/window_driver.h"

#include <QHeaderView>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::test;

namespace grading_test {

void runExperiment(WindowDriver& driver)
{
    driver.click("runExperiment");
    QTRY_VERIFY_WITH_TIMEOUT(driver.textOf("experimentStatus").startsWith("Finished"), 60'000);
}

void addClass(WindowDriver& driver, const QMap<QString, QByteArray>& files)
{
    QDir().mkpath(driver.pathOf("class"));
    for (const auto& [name, source] : files.asKeyValueRange())
        writeBytes(driver.pathOf("class/" + name), source);
    driver.chooseInMenu("experiment");
    driver.type("seedCount", "2");
    driver.answerFileDialog("class");
    driver.click("addGradedFolder");
    QTRY_VERIFY(driver.column("experimentSolvers").startsWith("class/"));
}

class GradingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void anExperimentSortsSavesAndShowsARun()
    {
        WindowDriver driver;
        driver.chooseInMenu("experiment");
        runExperiment(driver);
        QCOMPARE(driver.column("summaryTable"), "Breadth-first search|Dijkstra|A*");
        QVERIFY(driver.column("summaryTable", 2).endsWith("10 of 10|10 of 10"));
        driver.click("showTrials");
        auto* table = driver.find<QTableView>("trialTable");
        table->sortByColumn(6, Qt::DescendingOrder);
        QList<int> expanded;
        for (const QString& text : driver.column("trialTable", 6).split('|'))
            expanded += QLocale().toInt(text);
        QCOMPARE(expanded.size(), 30);
        QVERIFY(std::ranges::is_sorted(expanded, std::greater()));

        for (const char* name : {"runs.csv", "chart.png"}) {
            driver.answerFileDialog(name);
            driver.click("saveResults");
            QTRY_VERIFY(driver.textOf("experimentStatus").contains(name));
        }
        QCOMPARE(contentsOf(driver.pathOf("runs.csv")).count('\n'), 31);

        for (const int row : {0, 5}) {
            driver.clickRow("trialTable", row);
            const QString maze = driver.column("trialTable").section('|', row, row);
            QTRY_VERIFY(driver.pageCount() == 1 && driver.page().document().displayName() == maze);
            WindowDriver::settle();
            driver.click("to-end");
            QTRY_VERIFY(driver.verdict().contains(QLocale().toString(expanded[row]) + " cells expanded"));
        }
    }

    void aFolderIsGradedAndARowIsWatchedInTheSandbox()
    {
        NEED_PROGRAM("python3");
        if (const Message objection = objectionToSandbox(); !objection.isEmpty())
            QSKIP(qPrintable(translated(objection)));
        WindowDriver driver;
        addClass(driver, {{"ada.py", exampleFile("a_star.py")},
                          {"bo.py", solverWith("open(__file__ + '.txt', 'w')")}});
        runExperiment(driver);
        QVERIFY(driver.column("summaryTable").endsWith("ada.py|bo.py"));
        QVERIFY(driver.column("summaryTable", 1).endsWith("2 of 2|0 of 2"));
        driver.clickRow("summaryTable", 4);
        QTRY_VERIFY(driver.find<CodeView>());
        QTRY_VERIFY(driver.verdict().contains("Read-only file system"));
        QVERIFY(!QFile::exists(driver.pathOf("class/bo.py.txt")));
        QVERIFY(ProgramLibrary::instance().kept().empty());
    }

    void withoutASandboxItAsksFirst()
    {
        NEED_PROGRAM("python3");
        WindowDriver driver;
        addClass(driver, {{"bo.py", solverWith("open(__file__ + '.txt', 'w')")}});
        writeBytes(driver.pathOf("bwrap"), "#!/bin/sh\nexit 1\n");
        QFile::setPermissions(driver.pathOf("bwrap"), QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(driver.pathOf({})) + ':' + path);
        driver.answerQuestion(QMessageBox::Cancel, "without a sandbox");
        driver.click("runExperiment");
        QTRY_COMPARE(driver.answersLeft(), 0);
        WindowDriver::settle();
        QVERIFY(!QFile::exists(driver.pathOf("class/bo.py.txt")));
        driver.answerQuestion(QMessageBox::Yes);
        runExperiment(driver);
        QVERIFY(QFile::exists(driver.pathOf("class/bo.py.txt")));
    }

    void cancellingKeepsTheRunsSoFar()
    {
        WindowDriver driver;
        driver.chooseInMenu("experiment");
        driver.type("width", "600");
        driver.type("height", "600");
        driver.type("seedCount", "1000");
        driver.click("runExperiment");
        driver.click("showTrials");
        QTRY_VERIFY(!driver.column("trialTable").isEmpty());
        driver.click("runExperiment");
        WindowDriver::settle();
        VERIFY_HOLDS(driver.textOf("experimentStatus"), "Stopped");
        QVERIFY(!driver.column("trialTable").isEmpty());
    }
};

REGISTER_TEST(GradingTest)

} // namespace grading_test

#include "grading_test.moc"
