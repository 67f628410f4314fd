#include "app/gui/termination_watch.h"
#include "tests/window_driver/window_driver.h"

#include <QProcess>
#include <QSignalSpy>

#include <csignal>

using namespace gridwright;
using namespace gridwright::test;

namespace recovery_test {

constexpr const char* victimVariable = "GRIDWRIGHT_TEST_VICTIM";
constexpr int promisedMilliseconds = 10'000;

QStringList recoveryFilesIn(const QString& folder)
{
    return QDir(folder).entryList({"*.recovery"});
}

// As a released version wrote it. It never changes.
void leaveVersionOneIn(const QTemporaryDir& folder, const char* version = "1")
{
    writeBytes(folder.filePath("left.recovery"),
               contentsOf(SOURCE_DIR "/tests/samples/version-1.recovery")
                   .replace(":1,\"level", QByteArray(":") + version + ",\"level"));
}

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    // Runs in the process that the next test kills.
    void editUntilKilled()
    {
        const QDir folder(qEnvironmentVariable(victimVariable));
        if (!qEnvironmentVariableIsSet(victimVariable))
            QSKIP("It is a part of the next test");
        WindowDriver driver(folder.path());
        driver.click("newTileMaze");
        driver.paint(Qt::Key_W, {{3, 2}});
        driver.window().openFiles({folder.filePath("set.sok")});
        QTRY_COMPARE(driver.pageCount(), 2);
        driver.pressKeys("PgDown");
        driver.paint(Qt::Key_W, {{2, 1}});

        // Never a pause, so an autosave that waited for one would never come.
        for (const QDeadlineTimer end(60'000); !end.hasExpired(); QTest::qWait(100))
            driver.paint(Qt::Key_G, {{3, 1}},
                         driver.board().contains('*') ? Qt::RightButton : Qt::LeftButton);
    }

    void aKilledEditorsWorkComesBackButALivingOnesIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QByteArray onDisk = "One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@ $.#\n######\n";
        writeBytes(folder.filePath("set.sok"), onDisk);
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, folder.path());
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"app/gui/recovery", "editUntilKilled"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFilesIn(folder.path()).size(), 2, 4 * promisedMilliseconds);
        QCOMPARE(WindowDriver(folder.path()).textOf("recoveryOffer"), "");
        QCOMPARE(victim.state(), QProcess::Running);
        victim.kill();
        QVERIFY(victim.waitForFinished());

        WindowDriver driver(folder.path());
        VERIFY_HOLDS(driver.textOf("recoveryOffer"), "Untitled maze, set.sok");
        QCOMPARE(WindowDriver(folder.path()).textOf("recoveryOffer"), "");
        driver.click("restoreWork");
        QTRY_COMPARE(driver.pageCount(), 2);
        QCOMPARE(driver.board().replace('*', '$'), "######|#@#$.#|######");
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(contentsOf(folder.filePath("set.sok")), onDisk);

        driver.pressKeys("Ctrl+S");
        QTRY_COMPARE(recoveryFilesIn(folder.path()).size(), 1);
        QVERIFY(contentsOf(folder.filePath("set.sok")).contains("#@#"));
        driver.pressKeys("Ctrl+W");
        QVERIFY(!driver.maze().isFloor(driver.maze().topology().cellAt({3, 2})));
        driver.answerQuestion(QMessageBox::Discard);
        driver.pressKeys("Ctrl+W");
        QTRY_COMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("set.sok"));
    }

    void undoingEverythingLeavesNothingToRecover()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.paint(Qt::Key_W, {{2, 1}});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFilesIn(driver.pathOf("recovery")).size(), 1,
                                  4 * promisedMilliseconds);
        driver.pressKeys("Ctrl+Z");
        QTRY_COMPARE(recoveryFilesIn(driver.pathOf("recovery")).size(), 0);
    }

    void anOfferStandsUntilItIsTakenOrDiscarded()
    {
        const QTemporaryDir folder;
        leaveVersionOneIn(folder);
        VERIFY_HOLDS(WindowDriver(folder.path()).textOf("recoveryOffer"), "Château");
        WindowDriver driver(folder.path());
        driver.answerQuestion(QMessageBox::Cancel);
        driver.click("discardWork");
        QCOMPARE(recoveryFilesIn(folder.path()).size(), 1);
        driver.answerQuestion(QMessageBox::Discard);
        driver.click("discardWork");
        QCOMPARE(recoveryFilesIn(folder.path()).size(), 0);
        QCOMPARE(driver.textOf("recoveryOffer"), "");
    }

    void versionOneIsRestoredAndANewerOneIsKept()
    {
        const QTemporaryDir folder;
        leaveVersionOneIn(folder, "2");
        {
            WindowDriver driver(folder.path());
            driver.click("restoreWork");
            QTRY_VERIFY(driver.notice().contains("left by a newer Gridwright"));
        }
        QCOMPARE(recoveryFilesIn(folder.path()).size(), 1);
        leaveVersionOneIn(folder);
        WindowDriver driver(folder.path());
        driver.press(Qt::Key_Return);
        QTRY_COMPARE(driver.pageCount(), 1);
        QCOMPARE(driver.page().document().displayName() + driver.board(), "Château#-@|--#");
    }

    void aFailingAutosaveIsReported()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("file"), "");
        WindowDriver driver(folder.filePath("file/recovery"));
        driver.click("newLevel");
        driver.paint(Qt::Key_W, {{2, 2}});
        QTRY_VERIFY_WITH_TIMEOUT(driver.notice().contains("cannot be autosaved"), 4 * promisedMilliseconds);
    }

    void anEmptyLockHidesNoWork()
    {
        const QTemporaryDir folder;
        leaveVersionOneIn(folder);
        writeBytes(folder.filePath("left.recovery.lock"), "");
        QVERIFY(!WindowDriver(folder.path()).textOf("recoveryOffer").isEmpty());
    }

    void resultsSurviveAnEndWithNoTimeForQuestions()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("set.sok"), "\xb2\xd6\n#####\n#@$.#\n#####\n");
        {
            WindowDriver ending(folder.path());
            ending.window().openFiles({folder.filePath("set.sok")});
            QTRY_COMPARE(ending.pageCount(), 1);
            ending.pressKeys("Shift+F5");
            QTRY_VERIFY(ending.textOf("collectionSummary").contains("Solvable"));
            ending.window().keepWorkForNextStart();
        }
        WindowDriver driver(folder.path());
        driver.click("restoreWork");
        QTRY_COMPARE(driver.pageCount(), 1);
        QCOMPARE(solutionsOf(driver.levels().level()).size(), 1U);
        driver.answerQuestion(QMessageBox::Cancel, "would lose part of it");
        driver.pressKeys("Ctrl+S");
        QCOMPARE(driver.answersLeft(), 0);
    }

    void workFromVersionOneIsNotSavedOverAFileThatItMisread()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("set.sok"), "\xb2\xd6\n#####\n#@$.#\n#####\n");
        writeBytes(folder.filePath("left.recovery"),
                   "{\"format\":\"sok\",\"gridwright_recovery\":1,\"name\":\"set.sok\",\"path\":\"" +
                       folder.filePath("set.sok").toUtf8() + "\"}\n²Ö\n#####\n#@$.#\n#####\n");
        WindowDriver driver(folder.path());
        driver.click("restoreWork");
        QTRY_COMPARE(driver.pageCount(), 1);
        driver.answerQuestion(QMessageBox::Cancel, "This text is not in UTF-8");
        driver.pressKeys("Ctrl+S");
        QCOMPARE(driver.answersLeft(), 0);
    }

    void signalsThatAskToEndAreHeard()
    {
#ifdef Q_OS_UNIX
        const TerminationWatch watch;
        const QSignalSpy received(&watch, &TerminationWatch::received);
        QCOMPARE(raise(SIGTERM), 0);
        QTRY_COMPARE(received.count(), 1);
        QCOMPARE(received.first().first(), SIGTERM);
#else
        QSKIP("Needs signals");
#endif
    }
};

REGISTER_TEST(RecoveryTest)

} // namespace recovery_test

#include "recovery_test.moc"
