#include "app/gui/pages/workspace.h"
#include "app/gui/welcome/examples.h"
#include "app/gui/welcome/welcome_page.h"
#include "core/i18n/translation.h"
#include "editor/canvas/playback_control.h"
#include "editor/watch/sokoban/generator_view.h"
#include "tests/window_driver/window_driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenuBar>
#include <QProgressBar>
#include <QScrollBar>
#include <QSettings>
#include <QSpinBox>
#include <QSplitter>
#include <QStatusBar>
#include <QTextBrowser>

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace window_test {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void cleanup() { installTranslations(languages().front()); }

    void everyExampleRunsWithOneClick()
    {
        std::set<Shape> grids;
        for (const Example& example : examples()) {
            if (example.pythonFile && QStandardPaths::findExecutable("python3").isEmpty())
                continue;
            WindowDriver driver;
            driver.click(example.id);
            QTRY_COMPARE(driver.pageCount(), 1);
            if (example.id == std::string_view("starterExample")) {
                QCOMPARE(driver.page().modeId(), ModeId::Play);
                continue;
            }
            QTRY_COMPARE(driver.page().modeId(), ModeId::Watch);
            const PlaybackControl& playbackControl = *driver.page().mode().playbackControl();
            QTRY_VERIFY(playbackControl.playback() && playbackControl.playback()->position() > 0);
            if (driver.page().document().kind() == Kind::Maze)
                grids.insert(driver.maze().topology().spec().shape);
        }
        QCOMPARE(grids.size(), shapes().size());
    }

    void aNarrowWelcomePageDoesNotScrollSideways()
    {
        WindowDriver driver;
        const auto* welcome = driver.find<WelcomePage>();
        for (const int width : {1024, 800, 1280}) {
            driver.window().resize(width, 600);
            QTRY_COMPARE(welcome->width(), width);
            QTRY_COMPARE(welcome->widget()->width(), welcome->viewport()->width());
        }
        QTRY_COMPARE(driver.find<QWidget>(examples()[4].id)->y(),
                     driver.find<QWidget>(examples()[0].id)->y());
    }

    void theWelcomePageTakesAPastedPost()
    {
        WindowDriver driver;
        QApplication::clipboard()->setText(
            "Try this one!\nAuthor: Us\n\n#####\n#@$.#\n#####\nTitle: Pantry/Larder\n");
        driver.pressKeys("Ctrl+V");
        QTRY_COMPARE(driver.pageCount(), 1);
        QCOMPARE(driver.levels().level().author, "Us");
        QCOMPARE(driver.levels().collection().author, "");
        QCOMPARE(driver.window().windowTitle(), "Pantry/Larder[*]");
        QCOMPARE(driver.levels().fileStem(), "Pantry-Larder");
    }

    void theNextStartLooksAsTheLastEnded()
    {
        WindowDriver driver;
        driver.chooseInMenu("newMaze");
        driver.type("terrainCost", "8");
        const QPoint handle = driver.find<QSplitter>()->handle(1)->mapTo(&driver.window(), QPoint(1, 100));
        QTest::mousePress(driver.window().windowHandle(), Qt::LeftButton, {}, handle);
        QTest::mouseMove(driver.window().windowHandle(), handle - QPoint(30, 0));
        QTest::mouseRelease(driver.window().windowHandle(), Qt::LeftButton, {}, handle - QPoint(30, 0));
        const int panelWidth = driver.find<QWidget>("sidePanel")->width();
        QVERIFY(panelWidth > driver.find<QWidget>("sidePanel")->minimumWidth());
        driver.pressKeys("Ctrl+W");
        driver.window().resize(790, 560); // The offscreen platform's screen is small.
        driver.window().close();

        MainWindow next(driver.pathOf("recovery"));
        next.show();
        QCOMPARE(next.size(), QSize(790, 560));
        next.resize(1280, 720);
        next.workspace().addBlankMaze(WallStyle::Thin);
        QTRY_COMPARE(next.findChild<QWidget*>("sidePanel")->width(), panelWidth);
        QCOMPARE(next.findChild<QSpinBox*>("terrainCost")->value(), 8);
    }

    void damagedSettingsGiveWayToTheUsualOnes()
    {
        const WindowDriver driver;
        for (const char* key : {"window/geometry", "window/sidePanel", "appearance/language",
                                "draw/terrainCost", "check/seconds"})
            QSettings().setValue(key, "-1 banana");
        MainWindow next(driver.pathOf("recovery"));
        next.show();
        next.workspace().addBlankMaze(WallStyle::Thin);
        next.workspace().addBlankLevel().setMode(ModeId::Watch);
        QCOMPARE(next.findChild<QSpinBox*>("terrainCost")->value(), 5);
        QCOMPARE(next.findChild<QSpinBox*>("timeLimit")->value(), 30);
        QVERIFY(next.findChild<QAction*>("systemLanguage")->isChecked());
    }

    void anotherLanguageKeepsTheTabsAndTheirHistory()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.paint(Qt::Key_W, {{2, 1}});
        driver.chooseInMenu("newMaze");
        driver.click("watchMode");
        driver.chooseInMenu("language-de");
        QTRY_COMPARE(driver.window().menuBar()->actions().value(0)->text(), "&Datei");
        QCOMPARE(driver.window().menuBar()->actions().size(), 6);
        QCOMPARE(QSettings().value("appearance/language"), "de");
        QCOMPARE(driver.pageCount(), 2);
        QCOMPARE(driver.page().modeId(), ModeId::Watch);

        driver.pressKeys("Ctrl+W");
        QTRY_VERIFY(driver.verdict().startsWith("Ungültig") || driver.verdict().startsWith("Unlösbar"));
        QVERIFY(driver.page().document().isModified());
        driver.pressKeys("Ctrl+Z");
        QCOMPARE(driver.board(), "######|#@-$.#|######");
    }

    void anotherLanguageLetsTheGeneratorGoOnAndTranslatesNotices()
    {
        WindowDriver driver;
        driver.chooseInMenu("generateSokoban");
        driver.type("levelCount", "100");
        driver.click("generateLevel");
        driver.window().openFiles({driver.pathOf("missing.sok")});
        QTRY_VERIFY(driver.notice().contains("missing.sok"));
        const QString english = driver.notice();
        const auto* bar = driver.find<GeneratorView>()->findChild<QProgressBar*>();
        QTRY_VERIFY_WITH_TIMEOUT(bar->value() > bar->maximum() / 50, 60'000);
        driver.chooseInMenu("language-de");
        QTRY_COMPARE(driver.window().menuBar()->actions().value(0)->text(), "&Datei");
        QVERIFY(driver.find<GeneratorView>()->isRunning());
        QVERIFY(driver.notice() != english);
        driver.click("stopGenerating");
        QVERIFY(driver.levels().levelCount() >= 2);
        QTRY_VERIFY(driver.notice().contains("missing.sok"));
    }

    void anotherLanguageDoesNotDisturbAClose()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        for (const char* command : {"save", "close", "language-de"})
            driver.chooseInMenu(command);
        QTRY_COMPARE(driver.window().menuBar()->actions().value(0)->text(), "&Datei");
        QTRY_COMPARE(driver.pageCount(), 0);
    }

    void anotherLanguageKeepsARunAndATable()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.chooseInMenu("checkAllLevels");
        QTRY_COMPARE(driver.column("levelTable", 3), "Solvable");
        driver.chooseInMenu("prim");
        PlaybackControl& control = *driver.page().mode().playbackControl();
        QTRY_VERIFY(control.playback()->position() > 0);
        control.pause();
        const StepCount position = control.playback()->position();

        driver.chooseInMenu("language-de");
        QCOMPARE(control.playback()->position(), position);
        driver.window().workspace().setCurrentIndex(0);
        QCOMPARE(driver.column("levelTable", 3), "Lösbar");
    }

    void closingTwiceDuringASaveClosesOnce()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.chooseInMenu("save");
        driver.levels().replaceBoard(board("#####|#@$.#|#####"), {});
        driver.chooseInMenu("close");
        driver.chooseInMenu("close");
        driver.answerQuestion(QMessageBox::Discard);
        QTRY_COMPARE(driver.pageCount(), 0);
        WindowDriver::settle(); // A second question would fail the test.
    }

    void aWaitingCloseLetsTheAnswerToAnotherArrive()
    {
        WindowDriver driver;
        driver.openBoard("######|#@-$.#|######");
        driver.chooseInMenu("save");
        driver.levels().replaceBoard(board("#####|#@$.#|#####"), {});
        driver.chooseInMenu("close");
        driver.chooseInMenu("close");
        driver.answerDialog([](QWidget* dialog) {
            QTimer::singleShot(0, dialog, [dialog] {
                qobject_cast<QMessageBox*>(dialog)->button(QMessageBox::Discard)->click();
                QTest::qWait(50); // The dialog is hidden, and its caller does not know the answer yet.
            });
            return true;
        });
        QTRY_COMPARE(driver.pageCount(), 0);
        WindowDriver::settle();
    }

    void aThoroughTestKeepsTheShorterSolution()
    {
        WindowDriver driver;
        driver.click("starterExample");
        driver.levels().setCurrentIndex(14);
        driver.click("drawMode");
        QTRY_VERIFY(driver.verdict().contains("(fewest), "));
        const QString known = driver.verdict();
        driver.click("keepFound");
        QCOMPARE(solutionsOf(driver.levels().level()).size(), 1);
        driver.pressKeys("F5");
        QTRY_COMPARE(driver.page().modeId(), ModeId::Watch);
        QCOMPARE(driver.verdict(), known);
    }

    void storedMovesDoNotMakeAnInvalidLevelSolvable()
    {
        WindowDriver driver;
        driver.open("leaky.sok", "######\n#@$. \n######\nSolution\nR\n");
        QCOMPARE(driver.levels().level().records.size(), 1);
        QVERIFY(!bestSolutionOf(driver.levels().level(), Objective::FewestPushes));
        driver.click("watchMode");
        QTRY_VERIFY(driver.verdict().startsWith("Invalid"));
        for (const char* button : {"bestByMoves", "optimisePushes"})
            driver.click(button);
        WindowDriver::settle();
        QVERIFY(driver.verdict().startsWith("Invalid"));
    }

    void theSheetListsTheKeysOfEveryMode()
    {
        WindowDriver driver;
        driver.pressKeys("F1");
        const QString sheet = driver.find<QTextBrowser>("shortcutList")->toPlainText().simplified();
        for (const char* row : {"Save Ctrl+S", "Tunnel U", "Player P", "Step Back Left", "Hint H",
                                "Fog of War F", "Table of Levels F7"})
            VERIFY_HOLDS(sheet, row);
        QCOMPARE(driver.pageCount(), 0);
    }

    void aNarrowShortcutSheetStacksItsColumns()
    {
        WindowDriver driver;
        driver.pressKeys("F1");
        const auto* sheet = driver.find<QTextBrowser>("shortcutList");
        const auto placeOf = [&](const QString& text) {
            QTextCursor cursor = sheet->document()->find(text);
            cursor.setPosition(cursor.selectionStart());
            return sheet->cursorRect(cursor).topLeft();
        };
        driver.front().resize(500, 600);
        QTRY_COMPARE(placeOf("Move the cursor").x(), placeOf("Zoom at the pointer").x());
        QCOMPARE(placeOf("pointer").y(), placeOf("Zoom at the pointer").y());
        QCOMPARE(sheet->horizontalScrollBar()->maximum(), 0);

        driver.front().resize(1160, 600);
        QTRY_COMPARE(placeOf("Paint").y(), placeOf("Zoom at the pointer").y());
        QCOMPARE(sheet->horizontalScrollBar()->maximum(), 0);
    }

    void aMenusKeyWorksInATextField()
    {
        WindowDriver driver;
        driver.openBoard("#####|#@$.#|#####");
        driver.find<QLineEdit>("title")->setFocus();
        // The offscreen platform has no Emacs keys, so this asks the field directly.
        QKeyEvent question(QEvent::ShortcutOverride, Qt::Key_E, Qt::ControlModifier);
        struct Greedy : QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                event->accept();
                return false;
            }
        } emacs;
        driver.find<QLineEdit>("author")->installEventFilter(&emacs);
        driver.find<QLineEdit>("author")->setFocus();
        question.ignore();
        QApplication::sendEvent(driver.find<QLineEdit>("author"), &question);
        QVERIFY(!question.isAccepted());
    }
};

REGISTER_TEST(WindowTest)

} // namespace window_test

#include "window_test.moc"
