#include "core/sokoban/editing.h"
#include "editor/document/progress_store.h"
#include "editor/sokoban_collection/level_strip.h"
#include "tests/window_driver/window_driver.h"

#include <QClipboard>
#include <QInputDialog>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::test;

namespace progress_test {

const char* const yard = "#######|#@----#|#-$---#|#---.-#|#######";
const QByteArray two = "A\n######\n#@ $.#\n######\n\nB\n#######\n#@    #\n# $   #\n#   . #\n#######\n";

QString onlyFileIn(const QString& folder)
{
    const QFileInfoList files = QDir(folder).entryInfoList({"*.json"});
    return files.size() == 1 ? files.front().filePath() : QString();
}

void onRow(WindowDriver& driver, int row, const char* command)
{
    driver.find<QListWidget>("savedGames")->setCurrentRow(row);
    driver.page().mode().panel()->findChild<QAction*>(command)->trigger();
    WindowDriver::settle();
}

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aKilledEditorGivesTheGameBack()
    {
        const QTemporaryDir profile;
        QProcess editor;
        editor.start(PLAYER_PROGRAM,
                     {profile.filePath("recovery"), yard, "Ctrl+3 Down Right Right Up Backspace"});
        QVERIFY(editor.waitForReadyRead(60'000));
        QTRY_VERIFY(!onlyFileIn(profile.filePath("progress")).isEmpty() &&
                    contentsOf(onlyFileIn(profile.filePath("progress"))).contains("\"position\": 3"));
        editor.kill();
        QVERIFY(editor.waitForFinished());

        WindowDriver driver(profile.filePath("recovery"));
        driver.openBoard(picture(turned(board(yard), clockwise)).toStdString());
        driver.pressKeys("Ctrl+3");
        QCOMPARE(driver.textOf("counter"), "3 2 1");
        driver.pressKeys("Space Down Left");
        QTRY_COMPARE(driver.textOf("banner"), "Solved! 6 moves, 3 pushes");
    }

    void aWinIsTheUsersAndReachesTheFileOnlyByChoice()
    {
        WindowDriver driver;
        driver.open("two.sok", two);
        driver.pressKeys("Ctrl+3 Right Right");
        QVERIFY(!driver.page().hasUnsavedWork());
        QCOMPARE(driver.column("savedGames"), "Solution\nMine: 2 / 1");
        QVERIFY(driver.find<LevelStrip>()->model()->index(0, 0).data(LevelStrip::isWonRole).toBool());
        onRow(driver, 0, "putGameInFile");
        QCOMPARE(driver.column("savedGames"), "Solution\nMine, in the file: 2 / 1");
        QCOMPARE(solutionsOf(driver.levels().level()).size(), 1U);
        QVERIFY(driver.page().document().isModified());
    }

    void theListHoldsSnapshotsAndTheFilesGames()
    {
        WindowDriver driver;
        driver.open("b.sok",
                    "B\n#######\n#@    #\n# $   #\n#   . #\n#######\n\nHalf way\ndR*R\n\nSolution\nrrD\n");
        driver.pressKeys("Ctrl+3 Right Down B Right");
        QCOMPARE(driver.column("savedGames"),
                 "After 1 push\nMine: 2 / 1|Half way\nFrom the file: 2 / 1|Solution\nFrom the file: stale");
        driver.answerDialog([](QWidget* dialog) {
            qobject_cast<QInputDialog*>(dialog)->setTextValue("Down first");
            qobject_cast<QDialog*>(dialog)->accept();
            return true;
        });
        onRow(driver, 0, "renameGame");
        driver.pressKeys("Left Left Down Right");
        onRow(driver, 1, "loadGame");
        QCOMPARE(driver.textOf("counter"), "2 1 1");
        VERIFY_HOLDS(driver.column("savedGames"),
                     "Down first\nMine: 2 / 1|Before loading\nMine: 7 / 2|Half way");
        driver.pressKeys("Space");
        QTRY_COMPARE(driver.textOf("counter"), "3 2 1");
        driver.answerQuestion(QMessageBox::Yes, "Down first");
        onRow(driver, 0, "deleteGame");
        onRow(driver, 2, "deleteGame");
        QCOMPARE(driver.column("savedGames"), "Before loading\nMine: 7 / 2|Half way\nFrom the file: 2 / 1");
    }

    void theSolversCountsWaitUntilAskedFor()
    {
        WindowDriver driver;
        driver.openBoard(yard);
        driver.pressKeys("Ctrl+3");
        QTRY_COMPARE(driver.textOf("status"), "Solvable, from the start");
        QCOMPARE(driver.column("savedGames"), "");
        driver.chooseInMenu("showSolver");
        VERIFY_HOLDS(driver.textOf("status"), "3 pushes");
        VERIFY_HOLDS(driver.column("savedGames"), "The solver's: ");
        onRow(driver, 0, "loadGame");
        QTRY_VERIFY(driver.textOf("banner").startsWith("Solved"));
        QVERIFY(!driver.column("savedGames").contains("Mine"));
    }

    void aFileReopensWhereItWasAndTheWelcomePageOffersIt()
    {
        WindowDriver driver;
        QVERIFY(!driver.find<QWidget>("continueGame"));
        driver.open("two.sok", two);
        driver.pressKeys("PgDown Ctrl+3 Down Right Ctrl+W");
        QTRY_VERIFY(driver.find<QPushButton>("continueGame"));
        QCOMPARE(driver.find<QPushButton>("continueGame")->text(), "Continue level 2\ntwo.sok");
        driver.click("continueGame");
        QTRY_COMPARE(driver.textOf("counter"), "2 1 1");
        driver.pressKeys("Ctrl+2 Ctrl+W");
        driver.open("two.sok", two);
        QCOMPARE(driver.page().modeId(), ModeId::Watch);
        QCOMPARE(driver.levels().currentIndex(), 1);
    }

    void pastedMovesUndoOneAtATime()
    {
        WindowDriver driver;
        driver.openBoard(yard);
        QGuiApplication::clipboard()->setText("dRR");
        driver.pressKeys("Ctrl+3 Ctrl+V Backspace");
        QCOMPARE(driver.textOf("counter"), "2 1 1");
    }

    void reverseSpeaksOfPullsAndItsHintsLeadToTheWin()
    {
        WindowDriver driver;
        driver.openBoard(yard);
        driver.pressKeys("Ctrl+3 V");
        QCOMPARE(driver.textOf("counterName"), "Moves Pulls Boxes left");
        driver.pressKeys("H");
        QTRY_VERIFY(driver.verdict().startsWith("Hint"));
        QCOMPARE(driver.marked(Marker::Chosen) + ' ' + driver.marked(Marker::Target), "4,3 2,2");
        driver.pressKeys("H");
        QTRY_VERIFY(driver.textOf("banner").startsWith("Solved"));
    }

    void twoCopiesAddToEachOthersWork()
    {
        const QTemporaryDir folder;
        const BoardKey key(board(yard));
        std::array<ProgressStore, 2> copies;
        for (ProgressStore& copy : copies) {
            copy.setFolder(folder.path());
            QCOMPARE(copy.of(key).wins, 0);
        }
        for (int round = 0; round < 10; ++round) {
            copies[round % 2].edit(
                key,
                [round](LevelProgress& progress) {
                    ++progress.wins;
                    progress.put({QString::number(round)});
                },
                true);
        }
        QTRY_VERIFY(!onlyFileIn(folder.path()).isEmpty() &&
                    contentsOf(onlyFileIn(folder.path())).contains("\"wins\": 10"));
        copies[0].flush();
        copies[0].reload(key);
        QCOMPARE(copies[0].of(key).saved.size(), 10U);
    }

    void aNewerOrDamagedFileIsNeverLost()
    {
        const QTemporaryDir folder;
        const BoardKey key(board(yard));
        ProgressStore store;
        store.setFolder(folder.path());
        const auto win = [&] {
            store.edit(key, [](LevelProgress& progress) { ++progress.wins; }, false);
            store.flush();
        };
        win();
        const QString path = onlyFileIn(folder.path());
        const QSignalSpy failures(&store, &ProgressStore::failed);
        writeBytes(path, R"({"version": 2})");
        win();
        QCOMPARE(failures.count(), 1);
        QCOMPARE(contentsOf(path), R"({"version": 2})");
        writeBytes(path, "{ broken");
        win();
        QCOMPARE(contentsOf(path + ".damaged"), "{ broken");
        QCOMPARE(LevelProgress::fromJson(contentsOf(path))->wins, 2);
    }

    void theFirstVersionOfTheFileOpensWhole()
    {
        const auto progress =
            LevelProgress::fromJson(contentsOf(SOURCE_DIR "/tests/samples/version-1.progress"));
        QVERIFY(progress ==
                (LevelProgress{{"ul", 1}, {"", 0, Point{1, 0}}, 2, {{"a1", "Short", "rU", true}}}));
        QVERIFY(LevelProgress::fromJson(progress->toJson({})) == progress);
    }
};

REGISTER_TEST(ProgressTest)

} // namespace progress_test

#include "progress_test.moc"
