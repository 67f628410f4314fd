#include "core/formats/files.h"
#include "tests/window_driver/window_driver.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::test;

namespace improving_test {

const char* const yard = "#######|#@----#|#-$---#|#---.-#|#######";
const QByteArray three = "Author: Ann\n\nLong\n########\n########\n##@$  .#\n########\n\nDetour\n#######\n#  "
                         "   #\n#@$.  #\n#######\n\nSolution\nRRurrdL\n\n"
                         "Middle\n#######\n##@$ .#\n#######\n";

void clickRow(WindowDriver& driver, const QString& list, int row, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(driver.window().windowHandle(), Qt::LeftButton, modifiers,
                      driver.rowPosition(list, row));
}

class ImprovingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theVerdictTheVersionsAndTheTableSayHowHardItIs()
    {
        WindowDriver driver;
        driver.openBoard(yard);
        QTRY_COMPARE(driver.textOf("verdictDetail"), "Easy: 3 twists (fewest)\n2 box lines, 1 box change");
        driver.click("showVersions");
        VERIFY_HOLDS(driver.column("versions"), "Easy: 3 twists");
        driver.pressKeys("Shift+F5");
        QTRY_COMPARE(driver.column("levelTable", 4) + driver.column("levelTable", 5) +
                         driver.column("levelTable", 12) + driver.column("levelTable", 13),
                     "Easy321");
    }

    void whatIfMapsTheWallsAndItsTopSuggestionIsHarder()
    {
        WindowDriver driver;
        driver.openBoard("######|#@$-.#|#-##-#|#----#|######");
        driver.pressKeys("Shift+F6");
        QTRY_COMPARE(driver.marked(Marker::Fatal), "3,1");
        WindowDriver::settle();
        VERIFY_HOLDS(driver.marked(Marker::Neutral), "2,2");
        QTRY_VERIFY(driver.column("harderEdits").contains("twists (+"));
        const QString promised =
            QRegularExpression(R"(\d+ twists)").match(driver.column("harderEdits")).captured();
        QTest::mouseMove(driver.window().windowHandle(), driver.rowPosition("harderEdits", 0));
        QVERIFY(!driver.marked(Marker::Chosen).isEmpty() && driver.undoStack().count() == 0);
        driver.clickRow("harderEdits", 0);
        QCOMPARE(driver.undoStack().count(), 1);
        QTRY_VERIFY(driver.textOf("verdictDetail").contains(promised));
    }

    void lockedSquaresAreLeftAloneAndFollowAGrowingBoard()
    {
        WindowDriver driver;
        driver.openBoard("######|#@$-.#|#-##-#|#----#|######");
        driver.paint(Qt::Key_U, {{2, 1}, {4, 1}});
        driver.click("showWhatIf");
        QTRY_VERIFY(!driver.marked(Marker::Neutral).isEmpty());
        WindowDriver::settle();
        QVERIFY(!driver.column("harderEdits").contains(QRegularExpression("[234],1")));
        QCOMPARE(driver.marked(Marker::Fatal), "");
        driver.paint(Qt::Key_W, {{-1, 0}});
        QCOMPARE(driver.marked(Marker::Locked), "3,1 4,1 5,1");
        driver.pressKeys("Ctrl+Z");
        QCOMPARE(driver.marked(Marker::Locked), "2,1 3,1 4,1");
    }

    void anUnsolvableLevelMarksItsLostBoxesAndShowsHowCloseItGets()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@$$-.#|#####.#|#######");
        QTRY_VERIFY(driver.verdict().startsWith("Unsolvable") && !driver.scene().blamed().empty());
        driver.openBoard("#######|#$----#|#@$--.#|#----.#|#######");
        QTRY_VERIFY(driver.textOf("auditWarning").startsWith("The marked box can reach no goal"));
        driver.click("showClosest");
        QTRY_VERIFY(driver.textOf("auditWarning").startsWith("After 3 pushes, with 1 box on goals"));
        QCOMPARE(driver.undoStack().count(), 0);
    }

    void aShortcutIsShownAgainstTheDesignersOwnWin()
    {
        WindowDriver driver;
        driver.openBoard("#######|#-----#|#@$-.-#|#-----#|#-----#|#######");
        driver.pressKeys("Ctrl+3 Right Up Right Down Left Down Right Down Right Up Ctrl+1");
        QTRY_VERIFY2(driver.textOf("auditWarning").startsWith("The solver beats your solution"),
                     qPrintable(driver.textOf("auditWarning")));
        driver.click("showShortcut");
        QCOMPARE(driver.textOf("auditWarning"),
                 "After 1 push, you push 3,2 down, and the solver pushes 3,2 right. That saves 2 pushes.");
        QCOMPARE(driver.marked(Marker::Target), "4,2");
    }

    void draggingAPieceMovesIt()
    {
        WindowDriver driver;
        driver.openBoard(yard);
        driver.dragCells({{2, 2}, {4, 2}, {6, 2}});
        driver.paint(Qt::Key_G, {{4, 3}, {4, 2}});
        driver.paint(Qt::Key_B, {{1, 1}, {1, 3}});
        QCOMPARE(driver.board(), "#######|#-----#|#---*-#|#@----#|#######");
        QCOMPARE(driver.undoStack().undoText(), "Move Piece");
        driver.paint(Qt::Key_W, {{4, 2}});
        QCOMPARE(driver.board(), "#######|#-----#|#---#-#|#@----#|#######");
    }

    void oneMissingBoxBlamesNoGoal()
    {
        WindowDriver driver;
        driver.openBoard("#######|#@$-..#|#######");
        QTRY_VERIFY(driver.verdict().contains("1 box but 2 goals"));
        QVERIFY(driver.scene().blamed().empty());
    }

    void theGeneratorFillsMyRoom()
    {
        WindowDriver driver;
        driver.openBoard("#######|#-----#|#-#-#-#|#--@--#|#######");
        driver.chooseInMenu("generateSokoban");
        driver.click("fillRoom");
        driver.type("boxes", "2");
        driver.choose("difficulty", "Easy");
        driver.click("generateLevel");
        QTRY_COMPARE_WITH_TIMEOUT(driver.levels().levelCount(), 2, 60'000);
        QCOMPARE(driver.board().replace(QRegularExpression("[$.@+*]"), "-"),
                 "#######|#-----#|#-#-#-#|#-----#|#######");
    }

    void severalLevelsAreMovedTidiedAndDeletedAtOnce()
    {
        WindowDriver driver;
        driver.open("three.sok", three);
        const Collection original = driver.levels().collection();
        clickRow(driver, "levelStrip", 2, Qt::ControlModifier);
        driver.chooseInMenu("tidyWalls");
        QTRY_COMPARE(driver.board(), "######|#@$-.#|######");
        QCOMPARE(driver.levels().collection().levels[0].board.size(), (Size{7, 3}));
        driver.pressKeys("Ctrl+D");
        QCOMPARE(driver.column("levelStrip"), "Long|Detour|Middle|Long|Middle");
        driver.press(Qt::Key_F7);
        clickRow(driver, "levelTable", 1, {});
        clickRow(driver, "levelTable", 2, Qt::ShiftModifier);
        driver.chooseInMenu("moveLater");
        QCOMPARE(driver.column("levelTable", 1), "Long|Long|Detour|Middle|Middle");
        clickRow(driver, "levelTable", 0, Qt::ControlModifier);
        driver.chooseInMenu("deleteLevel");
        QCOMPARE(driver.column("levelTable", 1), "Long|Middle");
        QCOMPARE(driver.undoStack().count(), 4);
        driver.undoStack().setIndex(0);
        QVERIFY(driver.levels().collection() == original);
    }

    void theTableRenamesSortsForGoodAndOptimises()
    {
        WindowDriver driver;
        driver.open("three.sok", three);
        driver.chooseInMenu("optimiseAllLevels");
        QTRY_COMPARE(driver.column("levelTable", 10), "3 / 3|1 / 1|2 / 2");
        auto* table = driver.find<QTableView>();
        table->sortByColumn(7, Qt::AscendingOrder);
        driver.click("keepOrder");
        QCOMPARE(driver.column("levelTable") + ' ' + driver.column("levelTable", 1),
                 "1|2|3 Detour|Middle|Long");
        clickRow(driver, "levelTable", 1, {});
        driver.press(Qt::Key_F2);
        QTest::keyClicks(table->findChild<QLineEdit*>(), "Second");
        driver.press(Qt::Key_Return);
        QTRY_COMPARE(driver.levels().level().title, "Second");

        for (int column = 2; column < table->model()->columnCount(); ++column)
            QVERIFY(table->columnWidth(column) >=
                    static_cast<QAbstractItemView*>(table)->sizeHintForColumn(column));
        const int height = table->height();
        driver.find<QSplitter>("pageParts")->setSizes({200, 400});
        QTRY_VERIFY(table->height() > height);
    }

    void filesAreMergedAndACopyIsSavedWithoutSolutions()
    {
        WindowDriver driver;
        driver.open("one.sok", "Mine\n#####\n#@$.#\n#####\n");
        writeBytes(driver.pathOf("three.sok"), three);
        driver.answerFileDialog("three.sok");
        driver.chooseInMenu("mergeFiles");
        QTRY_COMPARE(driver.column("levelStrip"), "Mine|Long|Detour|Middle");
        driver.answerFileDialog("bare.sok");
        driver.chooseInMenu("saveWithoutSolutions");
        QTRY_VERIFY(QFile::exists(driver.pathOf("bare.sok")));
        const Level copy = std::get<Collection>(readFile(driver.pathOf("bare.sok")).content).levels.at(2);
        QVERIFY(copy.records.empty() && copy.author == "Ann" &&
                !contentsOf(driver.pathOf("bare.sok")).contains("RRurr"));
        QCOMPARE(driver.levels().collection().levels[2].records.size(), 1U);
    }
};

REGISTER_TEST(ImprovingTest)

} // namespace improving_test

#include "improving_test.moc"
