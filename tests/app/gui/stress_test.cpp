#include "app/gui/pages/workspace.h"
#include "core/jobs/job.h"
#include "tests/stress/monkey.h"
#include "tests/stress/staleness.h"
#include "tests/window_driver/window_driver.h"

using namespace gridwright;
using namespace gridwright::test;

namespace stress_test {

constexpr int actionsInRound = 500;

int settingOr(const char* variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    // In rounds, so that Qt Test's watchdog ends one that hangs.
    void randomActionsLeaveNothingBrokenOrStale_data()
    {
        QTest::addColumn<int>("seed");
        const int first = settingOr("GRIDWRIGHT_SEED", 1);
        for (int seed = first; seed < first + settingOr("GRIDWRIGHT_ACTIONS", 1500) / actionsInRound; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void randomActionsLeaveNothingBrokenOrStale()
    {
        QFETCH(const int, seed);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
        WindowDriver driver;
        std::map<const Document*, Content> asOpened;
        Monkey monkey(driver, seed);
        for (int done = 0; done < actionsInRound; ++done) {
            monkey.act();
            const QString fault = staleResultIn(driver);
            QVERIFY2(fault.isEmpty() && !QTest::currentTestFailed(),
                     qPrintable(fault + ", after " + monkey.lastActions()));
            for (const Page* page : driver.window().workspace().pages()) {
                if (page->document().undoStack().index() == 0)
                    asOpened.insert_or_assign(&page->document(), page->document().contentSnapshot()());
            }
        }

        // All that was done can be undone, and done again.
        while (driver.pageCount() > 0) {
            driver.page().setMode(ModeId::Draw);
            const Document& document = driver.page().document();
            const Content atEnd = document.contentSnapshot()();
            const int edits = driver.undoStack().index();
            driver.undoStack().setIndex(0);
            QVERIFY(!asOpened.contains(&document) || document.contentSnapshot()() == asOpened.at(&document));
            driver.undoStack().setIndex(edits);
            QVERIFY(document.contentSnapshot()() == atEnd);
            driver.window().workspace().remove(driver.page());
        }
        if (auto* dialog = driver.find<QDialog>())
            dialog->done(QDialog::Rejected);
        WindowDriver::settle();
    }
};

REGISTER_TEST(StressTest)

} // namespace stress_test

#include "stress_test.moc"
