#include "editor/canvas/playback_control.h"
#include "editor/own_algorithms/code_view.h"
#include "editor/own_algorithms/program_library.h"
#include "tests/support/python_files.h"
#include "tests/window_driver/editor_stand_in.h"
#include "tests/window_driver/window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSaveFile>
#include <QTreeWidget>

using namespace gridwright;
using namespace gridwright::test;

namespace own_algorithms_test {

const Playback* runOf(const WindowDriver& driver)
{
    return driver.page().mode().playbackControl()->playback();
}

// Opens a maze of three cells in a row above a wall, and the file with it.
void openWithMaze(WindowDriver& driver, const QByteArray& source)
{
    writeBytes(driver.pathOf("m.txt"), "#####\n#S..#\n###.#\n#G..#\n#####\n");
    writeBytes(driver.pathOf("mine.py"), source);
    driver.window().openFiles({driver.pathOf("mine.py"), driver.pathOf("m.txt")});
    QTRY_VERIFY(driver.textOf("status").contains("mine.py is chosen"));
}

void runToEnd(WindowDriver& driver)
{
    driver.press(Qt::Key_End);
    QTRY_VERIFY(runOf(driver) && runOf(driver)->isAtEnd());
}

// The lit line, each variable and the output.
QString stateOf(const WindowDriver& driver)
{
    QStringList parts{QString::number(driver.find<CodeView>()->currentLine())};
    const auto* list = driver.find<QTreeWidget>("variables");
    for (int row = 0; row < list->topLevelItemCount(); ++row)
        parts += list->topLevelItem(row)->text(1) + '=' + list->topLevelItem(row)->text(3);
    return (parts << driver.find<QPlainTextEdit>("output")->toPlainText()).join('|');
}

QImage boardOf(const WindowDriver& driver)
{
    return driver.page().view().viewport()->grab().toImage();
}

class OwnAlgorithmsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        NEED_PROGRAM("python3");
        prepareApplication();
    }

    void aSearchStepsBothWaysAndRunsOnce()
    {
        WindowDriver driver;
        openWithMaze(driver,
                     "open('runs', 'a').write('x')\n" +
                         exampleFile("breadth_first.py").replace("popleft()", "popleft(); print(cell)"));
        QVERIFY(!QFile::exists(driver.pathOf("runs")));
        driver.press(Qt::Key_Right);
        QTRY_VERIFY(runOf(driver)->isLengthFinal() && runOf(driver)->position() == 1);
        const QStringList states{"7|queue=(1, 1)|", "8|queue=(1, 1)|came_from=(1, 1): None|",
                                 "9|queue=(1, 1)|came_from=(1, 1): None|",
                                 "10|queue=|came_from=(1, 1): None|cell=(1, 1)|(1, 1)"};
        for (const QString& state : states) {
            QCOMPARE(stateOf(driver), state);
            driver.press(Qt::Key_Right);
        }
        for (const QString& state : states | std::views::reverse) {
            driver.press(Qt::Key_Left);
            QCOMPARE(stateOf(driver), state);
        }
        runToEnd(driver);
        VERIFY_HOLDS(driver.verdict(), "mine.py: 6 moves, 6 cells expanded");
        driver.press(Qt::Key_Home);
        driver.dragCells({{3, 2}});
        QTRY_COMPARE(driver.textOf("sentence"), "Line 17. Asked for the neighbours of (3, 1).");
        QCOMPARE(contentsOf(driver.pathOf("runs")), "x");
    }

    void aTickedVariableShowsOnTheBoard()
    {
        WindowDriver driver;
        openWithMaze(driver, exampleFile("a_star.py"));
        runToEnd(driver);
        const QImage plain = boardOf(driver);
        driver.clickRow("variables", 1);
        const QImage costs = boardOf(driver);
        driver.clickRow("variables", 2);
        QVERIFY(costs != plain && boardOf(driver) != costs && boardOf(driver) != plain);
        driver.clickRow("variables", 2);
        QCOMPARE(boardOf(driver), plain);
    }

    void anExceptionStopsAtItsLineAndCanBeSteppedBackFrom()
    {
        WindowDriver driver;
        openWithMaze(driver,
                     solverWith("seen = {maze.start}|seen.remove(maze.start)|seen.remove(maze.start)"));
        runToEnd(driver);
        QCOMPARE(driver.verdict(), "No answer: mine.py: Line 4: KeyError: (1, 1)");
        QCOMPARE(stateOf(driver), "4|seen=|");
        driver.pressKeys("Left Left Left");
        QCOMPARE(stateOf(driver), "2|seen=(1, 1)|");
        QCOMPARE(driver.verdict(), "");
    }

    void aStepThroughAWallIsMarked()
    {
        WindowDriver driver;
        openWithMaze(driver, solverWith("return [maze.start, (1, 2), (1, 3)]"));
        runToEnd(driver);
        VERIFY_HOLDS(driver.verdict(), "steps through a wall, from (1, 1) to (1, 2)");
        QCOMPARE(listed(driver.scene().blamed()), "1,1 1,2");
    }

    void savingTheFileRerunsIt()
    {
        WindowDriver driver;
        openWithMaze(driver, solverWith("maze.start.oops"));
        runToEnd(driver);
        writeBytes(driver.pathOf("mine.py"), solverWith("return None"));
        QTRY_VERIFY(driver.verdict().contains("but there is one"));
        for (const char* name :
             {"starter.py", "a_star.py"}) { // As editors do that move a new file into place.
            QSaveFile file(driver.pathOf("mine.py"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(exampleFile(name)) > 0 && file.commit());
            QTRY_COMPARE(driver.find<CodeView>()->toPlainText(), exampleFile(name).trimmed());
            QTRY_VERIFY(driver.verdict().startsWith("Solv"));
        }
    }

    void anEndlessRunCanBeSteppedAndCancelled()
    {
        WindowDriver driver;
        openWithMaze(driver, solverWith("import time|first = maze.start|time.sleep(600)"));
        driver.pressKeys("Right Right");
        QTRY_VERIFY(driver.find<CodeView>() && stateOf(driver) == "3|first=(1, 1)|");
        driver.press(Qt::Key_Escape);
        WindowDriver::settle();
        QVERIFY(!driver.find<CodeView>());
    }

    void aNewAlgorithmWorksAndIsRememberedUntilRemoved()
    {
        WindowDriver driver;
        driver.answerFileDialog("first");
        driver.chooseInMenu("newAlgorithm");
        QTRY_VERIFY(driver.pageCount() == 1 && runOf(driver));
        QCOMPARE(EditorStandIn::lastPath, driver.pathOf("first.py"));
        runToEnd(driver);
        VERIFY_HOLDS(driver.verdict(), "first.py: ");
        ProgramLibrary::instance().load();
        QCOMPARE(driver.find<QComboBox>("pathfinder")->currentText(), "first.py");
        driver.click("removeAlgorithm");
        QCOMPARE(driver.find<QComboBox>("pathfinder")->findText("first.py"), -1);
        ProgramLibrary::instance().load();
        QVERIFY(ProgramLibrary::instance().kept().empty() && QFile::exists(driver.pathOf("first.py")));
    }

    void aGeneratorReplacesTheMazeOnlyIfItFinishes()
    {
        WindowDriver driver;
        openWithMaze(driver, "def generate(grid):\n    grid.carve((0, 0), (1, 0))\n    grid.oops\n");
        driver.type("width", "9");
        driver.type("height", "7");
        driver.click("generate");
        runToEnd(driver);
        VERIFY_HOLDS(driver.verdict(), "Line 3: AttributeError");
        QCOMPARE(driver.undoStack().count(), 0);
        writeBytes(driver.pathOf("mine.py"), exampleFile("backtracker.py"));
        QTRY_COMPARE(driver.undoStack().count(), 1);
        QCOMPARE(driver.maze().size(), (Size{9, 7}));
    }

    void itComparesAndRacesLikeABuiltInOne()
    {
        WindowDriver driver;
        openWithMaze(driver, exampleFile("breadth_first.py"));
        driver.compareWith({"astar"});
        driver.click("solve");
        runToEnd(driver);
        QStringList cells;
        for (const QLabel* cell : driver.window().findChildren<QLabel*>("result"))
            cells += cell->text();
        VERIFY_HOLDS(cells.join('|'), "mine.py|19|6|6|6|");

        driver.click("playMode");
        driver.click("race");
        driver.choose("seat2", "mine.py");
        driver.click("startRace");
        QTRY_VERIFY_WITH_TIMEOUT(driver.verdict().contains("(mine.py) wins"), 20'000);
    }

    void aCommandRunsFromItsDialog()
    {
        WindowDriver driver;
        driver.chooseInMenu("addProgram");
        auto* command = driver.find<QLineEdit>("programCommand");
        command->setText("'" EXAMPLE_PROGRAM "'");
        QTest::keyClick(command, Qt::Key_Return);
        QTRY_VERIFY(driver.pageCount() == 1 && runOf(driver));
        runToEnd(driver);
        VERIFY_HOLDS(driver.verdict(), "cells expanded");
    }

    void aMouseCanBeRewoundAndReset()
    {
        WindowDriver driver;
        driver.click("mouseExample");
        QTRY_VERIFY(driver.pageCount() == 1 && runOf(driver));
        runToEnd(driver);
        VERIFY_HOLDS(driver.verdict(), "score");
        QCOMPARE(driver.find<QPlainTextEdit>("output")->toPlainText(), "At the centre.");
        const StepCount length = runOf(driver)->length();
        driver.page().mode().playbackControl()->seek(30);
        QCOMPARE(driver.find<QPlainTextEdit>("output")->toPlainText(), "");
        const QImage before = boardOf(driver);
        driver.click("pressReset");
        QTRY_VERIFY(runOf(driver)->isLengthFinal() && runOf(driver)->position() == 30);
        QCOMPARE(boardOf(driver), before);
        QVERIFY(runOf(driver)->length() > length);
    }
};

REGISTER_TEST(OwnAlgorithmsTest)

} // namespace own_algorithms_test

#include "own_algorithms_test.moc"
