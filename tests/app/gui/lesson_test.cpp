#include "editor/canvas/playback_control.h"
#include "editor/watch/maze/worklist_view.h"
#include "editor/watch/pseudocode_view.h"
#include "tests/window_driver/window_driver.h"

#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace lesson_test {

const QByteArray yard = "Gridwright maze 1\nsize: 4x3\nwalls: tiles\nstart: 0,1\ngoal: "
                        "3,1\nmap:\n....\n....\n..#.\ncosts:\n1111\n1511\n1111\n";

// It returns once the whole run is known, with the playhead at its start.
void prepare(WindowDriver& driver, const QString& field, const QString& algorithm)
{
    driver.choose(field, algorithm);
    driver.page().view().setFocus();
    driver.press(Qt::Key_Right);
    WindowDriver::settle();
    driver.press(Qt::Key_Home);
}

void solve(WindowDriver& driver, const QString& algorithm, const QString& diagonals = "Never")
{
    driver.open("yard.maze", yard);
    driver.click("watchMode");
    driver.choose("diagonals", diagonals);
    prepare(driver, "pathfinder", algorithm);
}

void generate(WindowDriver& driver, const QString& algorithm, const QString& grid = "Square")
{
    driver.open("yard.maze", yard);
    driver.click("watchMode");
    driver.click("generateTask");
    driver.choose("shape", grid);
    driver.type("seed", "3\t");
    if (grid == "Tiles") {
        driver.type("width", "7\t");
        driver.type("height", "5\t");
    }
    prepare(driver, "generator", algorithm);
}

QString list(const WindowDriver& driver)
{
    return driver.find<WorklistView>()->accessibleDescription().replace('\n', '|');
}

StepCount position(const WindowDriver& driver)
{
    return driver.page().mode().playbackControl()->playback()->position();
}

void stepUntil(WindowDriver& driver, const QString& words)
{
    for (int step = 0; step < 100 && !driver.textOf("sentence").contains(words); ++step)
        driver.press(Qt::Key_Right);
    VERIFY_HOLDS(driver.textOf("sentence"), words);
}

// The middle of the first wall that a text names.
QPointF wallIn(const QString& text)
{
    const auto match = QRegularExpression(R"(\((\d), (\d)\)–\((\d), (\d)\))").match(text);
    const auto number = [&](int index) { return match.captured(index).toDouble(); };
    return QPointF(number(1) + number(3) + 1, number(2) + number(4) + 1) / 2;
}

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theHeapIsListedInTheOrderOfTaking()
    {
        WindowDriver driver;
        solve(driver, "A*");
        driver.pressKeys("Right Right Right Right Right");
        QCOMPARE(
            list(driver),
            "Heap of 3, least first|(0, 1) 0 3 3 taken|(0, 0) 1 4 5 new|(0, 2) 1 4 5 new|(1, 1) 5 2 7 new");
        QCOMPARE(driver.textOf("counters"), "1 cell expanded");
        driver.press(Qt::Key_Right);
        QCOMPARE(list(driver), "Heap of 2, least first|(0, 0) 1 4 5 taken|(0, 2) 1 4 5|(1, 1) 5 2 7");
    }

    void pointingAtAnEntryMarksItsCellAndTheReverse()
    {
        WindowDriver driver;
        solve(driver, "A*");
        driver.pressKeys("Right Right Right Right Right");
        const auto* view = driver.find<WorklistView>();
        QTest::mouseMove(driver.window().windowHandle(), driver.viewPosition({1.5, 1.5}));
        QCOMPARE(view->markedRow(), 2);
        QTest::mouseMove(driver.window().windowHandle(),
                         view->viewport()->mapTo(&driver.window(), view->rectOf(1).center()));
        QCOMPARE(driver.scene().overlay().ghosts.size(), 1U);
        QCOMPARE(driver.scene().overlay().ghosts.front().outline.boundingRect(), QRectF(0, 2, 1, 1));
    }

    void improvingACellIsToldFromFindingIt()
    {
        WindowDriver driver;
        solve(driver, "Dijkstra", "Always");
        stepUntil(driver, "Found (1, 1), a new cell. g = 0 + 5 = 5");
        driver.open("bend.maze", "Gridwright maze 1\nsize: 3x2\nwalls: tiles\nstart: 0,0\ngoal: "
                                 "2,1\nmap:\n...\n...\ncosts:\n119\n199\n");
        driver.click("watchMode");
        driver.choose("diagonals", "Always");
        prepare(driver, "pathfinder", "Dijkstra");
        stepUntil(driver, "Improved");
        QCOMPARE(driver.textOf("sentence"),
                 "Improved (1, 1) by a cheaper way. g = 1 + 9 = 10, down from 12.7");
        VERIFY_HOLDS(list(driver), "(1, 1) 10 was 12.7");
        QCOMPARE(driver.find<PseudocodeView>()->currentLine(), 5);
    }

    void aStepCanBeAWholeExpansion()
    {
        WindowDriver driver;
        solve(driver, "Dijkstra");
        driver.pressKeys("E Right Right");
        QCOMPARE(
            driver.textOf("sentence"),
            "Expanded (0, 1). Found (0, 0): g = 0 + 1 = 1; (1, 1): g = 0 + 5 = 5; (0, 2): g = 0 + 1 = 1.");
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.textOf("counters"), "2 cells expanded");
        driver.press(Qt::Key_Left);
        QCOMPARE(position(driver), 5);
        stepUntil(driver, "Found nothing new.");
    }

    void theClassIsToldWhyItIsRightOrWrong()
    {
        WindowDriver driver;
        solve(driver, "A*");
        driver.pressKeys("A Space");
        QTRY_COMPARE(driver.textOf("counters"), "Which cell comes next? Click it.");
        QCOMPARE(driver.page().mode().playbackControl()->motion(), PlaybackControl::Motion::Paused);
        VERIFY_HOLDS(list(driver), "unsorted|(0, 1) 0 3 3 taken|(0, 0) 1 4 5 new|(1, 1)");
        const auto answer = [&](Point cell) {
            driver.dragCells({cell});
            return driver.textOf("sentence");
        };
        QCOMPARE(answer({1, 1}), "No: (1, 1) has f = 7, and a cell with less is waiting.");
        QCOMPARE(answer({0, 1}), "No: (0, 1) has been expanded already.");
        QCOMPARE(answer({3, 1}), "No: (3, 1) has not been found yet.");
        QCOMPARE(answer({2, 2}), "No: (2, 2) is a wall.");
        QCOMPARE(position(driver), 5);
        QCOMPARE(answer({0, 2}),
                 "Right: (0, 2) ties for the least, with f = 5. This run takes (0, 0) first.");
        QCOMPARE(position(driver), 6);
        driver.press(Qt::Key_Right);
        QCOMPARE(answer({1, 0}), "Right: (1, 0) has f = 5, the least in the heap.");
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.verdict().startsWith("Solved"));
        QCOMPARE(driver.undoStack().count(), 0);
    }

    void tiesInAQueueAndOnAStackAreRight()
    {
        for (const char* algorithm : {"Breadth-first search", "Depth-first search"}) {
            WindowDriver driver;
            solve(driver, algorithm);
            driver.pressKeys("A Space");
            QTRY_VERIFY(driver.textOf("counters").startsWith("Which"));
            driver.dragCells({{3, 0}});
            QVERIFY(driver.textOf("sentence").startsWith("No: (3, 0)"));
            driver.dragCells({{0, 2}});
            VERIFY_HOLDS(driver.textOf("sentence"), "This run takes (0, 0)");
        }
    }

    void kruskalShowsItsSortedWallsItsSetsAndWhatItRejects()
    {
        WindowDriver driver;
        generate(driver, "Kruskal");
        driver.press(Qt::Key_Right);
        QVERIFY(list(driver).contains(
            QRegularExpression(R"(^17 left, lightest first\|\S+ \S+ \S+ 1\|\S+ \S+ \S+ 2\|)")));
        QCOMPARE(driver.textOf("counters"), "12 sets of joined cells");
        const QPointF lightest = wallIn(list(driver));
        const QPointF second = wallIn(list(driver).section('|', 2));
        driver.press(Qt::Key_A);
        driver.drag({second + QPointF(0.05, 0.05)});
        VERIFY_HOLDS(driver.textOf("sentence"), "weighs 2, and a lighter wall is waiting");
        driver.drag({lightest - QPointF(0.05, 0.05)});
        QVERIFY(driver.textOf("sentence").startsWith("Right: at 1"));
        driver.press(Qt::Key_A);
        QCOMPARE(driver.textOf("counters"), "11 sets of joined cells");
        stepUntil(driver, "both its sides are in one set");
    }

    void primTakesTheFirstWallOfItsHeap()
    {
        WindowDriver driver;
        generate(driver, "Prim, with weights");
        driver.pressKeys("Right Right Right");
        while (driver.page().mode().playbackControl()->canGoForward()) {
            const QPointF first = wallIn(list(driver).section('|', 2));
            driver.press(Qt::Key_Right);
            QCOMPARE(wallIn(driver.textOf("sentence")), first);
        }
        QCOMPARE(driver.textOf("counters"), "1 set of joined cells");
    }

    void aMazeOfTilesIsCarvedInItsOwnCoordinates()
    {
        WindowDriver driver;
        generate(driver, "Kruskal", "Tiles");
        driver.pressKeys("Right Right");
        QVERIFY2(driver.textOf("sentence").contains(QRegularExpression(R"(\([135], [13]\)–\([135], [13]\))")),
                 qPrintable(driver.textOf("sentence")));
        QTest::mouseMove(driver.window().windowHandle(), driver.viewPosition({2.5, 1.5}));
        VERIFY_HOLDS(driver.textOf(""), "cell 5, 3");
    }

    void generateProposesTheSizeOfTheBoard()
    {
        WindowDriver driver;
        driver.open("yard.maze", yard);
        driver.click("showGenerators");
        QCOMPARE(driver.find<QSpinBox>("width")->value(), 4);
        QCOMPARE(driver.find<QSpinBox>("height")->value(), 3);
    }

    void anAlgorithmIsComparedWithItselfAndCountedAsItRuns()
    {
        WindowDriver driver;
        driver.open("yard.maze", yard);
        driver.click("watchMode");
        driver.choose("pathfinder", "A*");
        for (const char* name : {"versus-weight=5", "versus-diagonals=always"})
            driver.find<QPushButton>("compare")->menu()->findChild<QAction*>(name)->trigger();
        QCOMPARE(driver.find<QPushButton>("solve")->text(), "Run All 3");
        prepare(driver, "pathfinder", "A*");
        driver.pressKeys("Right Right");
        VERIFY_HOLDS(driver.textOf("result"), "A*, diagonals: Never, weight 1 2 1 … … Took (0, 1)");
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.textOf("result").count("Solved"), 3);
        QVERIFY2(driver.textOf("result").contains(
                     QRegularExpression("weight 1 \\d+ \\d+ 5 5 Solved .*weight 5 \\d+ 4 3 7 Solved "
                                        ".*Always, weight 1 \\d+ \\d+ 3 3.828 ")),
                 qPrintable(driver.textOf("result")));

        driver.window().resize(1800, 500);
        QTRY_COMPARE(driver.scene().boardSize(), (Size{14, 4}));
        driver.window().resize(800, 1300);
        QTRY_COMPARE(driver.scene().boardSize(), (Size{4, 12}));
    }

    void textbookSokobanSearchesAreExplainedAndCounted()
    {
        WindowDriver driver;
        driver.openBoard("######|#@$-.#|#----#|######");
        driver.click("watchMode");
        driver.click("showSearch");
        driver.choose("strategyChoice", "Textbook A*");
        driver.pressKeys("Right Right Right");
        QTRY_COMPARE(driver.textOf("fate"),
                     "Pushed the box at (2, 1) right. Stored as a new position: f = 1 + 1 = 2.");
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.textOf("fate"),
                 "Pushed the box at (2, 1) left. Dropped: from there it can reach no goal.");
        QCOMPARE(driver.textOf("searchEffort"), "Stored 2, expanded 1. Dropped: 0 seen, 1 dead, 0 frozen");
        QCOMPARE(driver.find<PseudocodeView>()->currentLine(), 5);
        QCOMPARE(listed(driver.scene().blamed()), "1,1");
        QTRY_VERIFY2(driver.textOf("saving").startsWith("4 4 3 3 3 3 3 3 "),
                     qPrintable(driver.textOf("saving")));

        driver.click("skipDeadSquares");
        driver.pressKeys("Right Right Right Right");
        QTRY_VERIFY(driver.textOf("fate").endsWith("can never move again."));
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.textOf("fate"), "Solved, in 2 pushes. No solution has fewer.");
    }
};

REGISTER_TEST(LessonTest)

} // namespace lesson_test

#include "lesson_test.moc"
