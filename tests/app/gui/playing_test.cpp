#include "core/jobs/job.h"
#include "editor/document/player_record.h"
#include "tests/window_driver/window_driver.h"

#include <QClipboard>
#include <QPainter>
#include <QSettings>
#include <QSlider>

using namespace gridwright;
using namespace gridwright::test;

namespace playing_test {

constexpr std::string_view yard = "#######|#@----#|#-$---#|#---.-#|#######";

void play(WindowDriver& driver, std::string_view rows)
{
    driver.openBoard(rows);
    driver.click("playMode");
}

QColor colourOfTile(int column, int row)
{
    return {10 + 34 * column, 10 + 26 * row, 7};
}

QImage sheetOf(QSize tile, int rows, int columns = 4)
{
    QImage sheet(columns * tile.width(), rows * tile.height(), QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (const auto [column, row] : pointsOf({columns, rows}))
        painter.fillRect(QRect({column * tile.width(), row * tile.height()}, tile),
                         colourOfTile(column, row));
    return sheet;
}

QColor colourAt(WindowDriver& driver, QPointF place)
{
    const QPoint position = driver.viewPosition(place);
    return driver.window().grab().toImage().pixelColor(position);
}

class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aClickWalksByAShortestRoute()
    {
        WindowDriver driver;
        play(driver, yard);
        driver.dragCells({{5, 3}});
        QCOMPARE(driver.textOf("counter"), "1 0 1");
        QTRY_COMPARE(driver.textOf("counter"), "6 0 1");
        driver.dragCells({{5, 3}}, Qt::RightButton);
        QCOMPARE(driver.textOf("counter"), "0 0 1");
    }

    void aBoxShowsWhereItCanGoAndGoesThereAsOneAction()
    {
        WindowDriver driver;
        play(driver, "#######|#@$--.#|#######");
        driver.dragCells({{2, 1}});
        QTRY_COMPARE(driver.marked(Marker::Destination), "3,1 4,1 5,1");
        driver.dragCells({{4, 1}});
        QTRY_COMPARE(driver.textOf("counter"), "2 2 1");
        QCOMPARE(driver.marked(Marker::Destination), "");
        driver.pressKeys("Backspace");
        QCOMPARE(driver.textOf("counter"), "0 0 1");
        driver.pressKeys("Space");
        QTRY_COMPARE(driver.textOf("counter"), "2 2 1");
        driver.dragCells({{4, 1}, {1, 1}});
        QTRY_VERIFY(driver.verdict().startsWith("Out of reach"));
    }

    void aWinIsKeptThoughAnotherLevelComesUpBeforeItIsShown()
    {
        WindowDriver driver;
        driver.open("two.sok", "A\n############\n#@$       .#\n############\n\nB\n#####\n#@$.#\n#####\n");
        driver.click("playMode");
        QApplication::clipboard()->setText("RRRRRRRR");
        driver.chooseInMenu("pasteMoves");
        driver.chooseInMenu("nextLevel");
        QCOMPARE(PlayerRecord::bestWinOn(driver.levels().collection().levels[0].board, Objective::FewestMoves)
                     ->pushes,
                 8);
        QCOMPARE(driver.levels().currentIndex(), 1);
    }

    void aWinIsKeptIfItIsABestAndLeadsToTheNextLevel()
    {
        WindowDriver driver;
        driver.open("two.sok", "A\n#######\n#@    #\n# $   #\n#   . #\n#######\n\nB\n#####\n#@$.#\n#####\n");
        driver.click("playMode");
        driver.dragCells({{2, 2}, {3, 2}, {4, 3}});
        QTRY_COMPARE(driver.verdict(), "Solved, and kept as a best: 6 moves, 3 pushes");
        QCOMPARE(driver.column("savedGames"), "Solution\nMine: 6 / 3");
        driver.pressKeys("R Right Left");
        driver.dragCells({{2, 2}, {4, 3}});
        QTRY_COMPARE(driver.verdict(), "You solved it: 8 moves, 3 pushes");
        QCOMPARE(driver.column("savedGames"), "Solution\nMine: 6 / 3");

        driver.pressKeys("Return");
        QCOMPARE(driver.levels().currentIndex(), 1);
        QVERIFY(!driver.window().isWindowModified());
    }

    void restartingMidRouteShowsTheStart()
    {
        WindowDriver driver;
        play(driver, yard);
        driver.dragCells({{5, 3}});
        driver.pressKeys("R");
        QTest::qWait(150);
        QCOMPARE(driver.textOf("counter"), "0 0 1");
    }

    void aLosingPushIsFlaggedOnlyOnRequest()
    {
        WindowDriver driver;
        play(driver, "#######|#-----#|#@$-.-#|#######");
        driver.pressKeys("Right Right Right");
        QTRY_COMPARE(Worker::runningCount(), 0);
        QCOMPARE(driver.verdict(), "Solved, and kept as a best: 2 moves, 2 pushes");
        driver.pressKeys("R Up Right Right Down Left");
        QTRY_COMPARE(Worker::runningCount(), 0);
        QCOMPARE(driver.verdict(), "");
        driver.click("warnWhenLost");
        QTRY_VERIFY(driver.verdict().startsWith("Lost"));
        QCOMPARE(listed(driver.scene().blamed()), "1,2");
        driver.pressKeys("Backspace");
        QCOMPARE(driver.verdict(), "");
    }

    void boxesFrozenOnGoalsRaiseNoWarning()
    {
        WindowDriver driver;
        play(driver, "######|#*---#|#*@$.#|######");
        driver.pressKeys("W Up");
        QTRY_COMPARE(Worker::runningCount(), 0);
        QCoreApplication::processEvents();
        QCOMPARE(driver.verdict(), "");
    }

    void hintsLeadToTheWin()
    {
        WindowDriver driver;
        play(driver, "########|#-@----#|#-$--$-#|#-.--.-#|########");
        driver.pressKeys("Right Right Right");
        for (const char* left : {"1", "0"}) {
            driver.pressKeys("H");
            QTRY_VERIFY(driver.verdict().startsWith("Hint"));
            QVERIFY(driver.marked(Marker::Chosen).endsWith(",2") &&
                    driver.marked(Marker::Target).endsWith(",3"));
            driver.pressKeys("H");
            QTRY_VERIFY(driver.textOf("counter").endsWith(left));
        }
        QVERIFY(driver.textOf("banner").endsWith("2 pushes"));
    }

    void theHistoryCanBeScrubbedCopiedAndPasted()
    {
        WindowDriver driver;
        play(driver, yard);
        QGuiApplication::clipboard()->setText("d 2r");
        driver.pressKeys("Ctrl+V");
        QTRY_COMPARE(driver.textOf("counter"), "3 2 1");
        QTest::keyClick(driver.find<QSlider>("history"), Qt::Key_Left);
        QCOMPARE(driver.textOf("counter"), "2 1 1");
        driver.pressKeys("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "dR");

        QGuiApplication::clipboard()->setText("uu");
        driver.pressKeys("Ctrl+V");
        VERIFY_HOLDS(driver.notice(), "Move 2 is blocked");
        QCOMPARE(driver.textOf("counter"), "2 1 1");
        QGuiApplication::clipboard()->setText("dRRurD");
        driver.pressKeys("Ctrl+V");
        QTRY_COMPARE(driver.textOf("banner"), "Solved! 6 moves, 3 pushes");
    }

    void aLevelPulledBackIsSolved()
    {
        WindowDriver driver;
        play(driver, "#######|#@-$-.#|#######");
        driver.pressKeys("Right V Right Right Right Ctrl+Left");
        QCOMPARE(driver.textOf("counter"), "4 1 1");
        driver.dragCells({{4, 1}, {3, 1}});
        QTRY_COMPARE(driver.textOf("banner"), "Solved! 3 moves, 2 pushes");
        QCOMPARE(lurdOf(PlayerRecord::bestWinOn(driver.levels().board(), Objective::FewestMoves)->moves),
                 "rRR");
        driver.pressKeys("V");
        QCOMPARE(driver.textOf("counter"), "1 0 1");
    }

    void aSkinIsCutByItsLayout_data()
    {
        QTest::addColumn<QImage>("sheet");
        QTest::addColumn<QColor>("facingRight");
        QTest::newRow("4x4") << sheetOf({16, 16}, 4) << colourOfTile(1, 0);
        QTest::newRow("oblong") << sheetOf({20, 17}, 4) << colourOfTile(1, 0);
        QTest::newRow("4x6") << sheetOf({16, 16}, 6) << colourOfTile(3, 4);
        QTest::newRow("4x8") << sheetOf({16, 16}, 8) << colourOfTile(1, 0);
        QTest::newRow("6x8") << sheetOf({50, 50}, 8, 6) << colourOfTile(1, 0);
        QTest::newRow("7x10") << sheetOf({50, 50}, 10, 7) << colourOfTile(3, 4);
        QTest::newRow("8x8") << sheetOf({64, 64}, 8, 8) << colourOfTile(1, 0);
    }

    void aSkinIsCutByItsLayout()
    {
        QFETCH(const QImage, sheet);
        QFETCH(const QColor, facingRight);
        WindowDriver driver;
        play(driver, "########|#@-$*.-#|######-#|-----###");
        QVERIFY(sheet.save(driver.pathOf("skin.bmp")));
        driver.answerFileDialog("skin.bmp");
        driver.chooseInMenu("loadSkin");
        QTRY_COMPARE(colourAt(driver, {3.5, 1.5}), colourOfTile(2, 0));
        QCOMPARE(colourAt(driver, {4.5, 1.5}), colourOfTile(2, 1));
        QCOMPARE(colourAt(driver, {5.5, 1.5}), colourOfTile(0, 1));
        QCOMPARE(colourAt(driver, {3.3, 0.7}), colourOfTile(1, 2));
        QCOMPARE(colourAt(driver, {7.3, 1.3}), colourOfTile(0, 3));
        QCOMPARE(colourAt(driver, {0.7, 0.7}), colourOfTile(0, 2));
        QCOMPARE(colourAt(driver, {0.3, 0.3}), colourOfTile(1, 3));
        driver.pressKeys("Right");
        QTRY_COMPARE(colourAt(driver, {2.9, 1.5}), facingRight);
        driver.chooseInMenu("builtInSkin");
        QVERIFY(colourAt(driver, {3.5, 1.5}) != colourOfTile(2, 0));
    }

    void aPictureThatIsNoSkinIsRefusedClearly()
    {
        WindowDriver driver;
        QVERIFY(sheetOf({41, 15}, 4).save(driver.pathOf("photo.png")));
        driver.answerFileDialog("photo.png");
        driver.chooseInMenu("loadSkin");
        QTRY_VERIFY(driver.notice().contains("This picture is 164x60 pixels"));
    }

    void theColumnsOfASkinCanBeChosen()
    {
        WindowDriver driver;
        play(driver, "######|#@-$.#|######");
        QVERIFY(sheetOf({32, 32}, 4).save(driver.pathOf("skin.png")));
        driver.answerFileDialog("skin.png");
        driver.chooseInMenu("loadSkin");
        QTRY_COMPARE(colourAt(driver, {3.5, 1.5}), colourOfTile(2, 0));
        driver.chooseInMenu("skinColumns8");
        QTRY_COMPARE(colourAt(driver, {3.5, 1.5}), colourOfTile(1, 0));
        QCOMPARE(QSettings().value("appearance/skinColumns"), 8);
        driver.chooseInMenu("builtInSkin");
    }
};

REGISTER_TEST(PlayingTest)

} // namespace playing_test

#include "playing_test.moc"
