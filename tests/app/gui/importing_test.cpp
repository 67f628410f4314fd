#include "core/formats/save_target.h"
#include "editor/import_dialog/import_dialog.h"
#include "editor/import_dialog/source_view.h"
#include "editor/widgets/settings.h"
#include "tests/window_driver/window_driver.h"

#include <QBuffer>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace importing_test {

constexpr auto threeGaps = "X XXX X\nX     X\nXXX XXX\n";

// Flat squares of 30 pixels, in a margin of one square.
QImage tilesOf(const QString& rows)
{
    const QStringList lines = rows.split('|');
    const QMap<QChar, QRgb> colours{
        {'#', 0x505050}, {'-', 0xf0f0f0}, {'$', 0x3050d0}, {'.', 0xc040c0}, {'@', 0xe0d020}};
    QImage picture(static_cast<int>(lines[0].size()) + 2, static_cast<int>(lines.size()) + 2,
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    for (const Point at : pointsOf({picture.width() - 2, picture.height() - 2}))
        picture.setPixelColor(at.x + 1, at.y + 1, colours[lines[at.y][at.x]]);
    return picture.scaled(picture.size() * 30);
}

QByteArray pngWith(const QImage& picture)
{
    QBuffer buffer;
    picture.save(&buffer, "png");
    return buffer.data();
}

void waitForReading(WindowDriver& driver)
{
    QTRY_VERIFY_WITH_TIMEOUT(driver.find<QPushButton>("openImport")->isEnabled(), 60'000);
}

void giveRole(WindowDriver& driver, Point cell, const QString& role)
{
    waitForReading(driver);
    auto* view = driver.find<SourceView>();
    QTest::mouseClick(view, Qt::LeftButton, {}, view->placeOf(cell).toPoint());
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->findChild<QAction*>(role)).center());
    waitForReading(driver);
}

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void whatIsClearOpensWithANoticeThatFollowsItsTab()
    {
        WindowDriver driver;
        driver.open("lane.csv", "1,0,1,1\n1,0,0,1\n1,1,0,1\n");
        QVERIFY(driver.maze() == tileMaze("#S##|#..#|##G#"));
        QCOMPARE(driver.page().document().path(), "");
        VERIFY_HOLDS(driver.textOf("reading"), "lane.csv: It was read as a maze of 4x3, from a table");
        driver.openBoard("#####|#@$.#|#####");
        QVERIFY(!driver.find<QLabel>("reading"));
        driver.pressKeys("Ctrl+W");
        driver.click("dismissReading");
        QVERIFY(!driver.find<QLabel>("reading"));
        driver.chooseInMenu("changeImport");
        QVERIFY(driver.find<ImportDialog>());
    }

    void whatIsAmbiguousIsAskedAboutAndOpensAsShown()
    {
        WindowDriver driver;
        driver.open("gaps.txt", threeGaps);
        QCOMPARE(driver.pageCount(), 0);
        QCOMPARE(driver.textOf("importDoubt"),
                 "gaps.txt: It does not show where the start and the goal are.");
        giveRole(driver, {5, 0}, "start");
        giveRole(driver, {1, 0}, "start");
        giveRole(driver, {5, 0}, "goal");
        QVERIFY(!driver.find<QLabel>("importDoubt"));
        driver.click("openImport");
        QVERIFY(driver.maze() == tileMaze("#S###G#|#.....#|###.###"));

        VERIFY_HOLDS(
            refusalOf([&] { SaveTarget(driver.pathOf("gaps.txt"), driver.page().document().inputs()); }),
            "would lose part of it");
    }

    void aSlipInOurOwnFormatIsAProblemWithAWayOn()
    {
        WindowDriver driver;
        driver.open("slip.sok", "#####\n#@x.#\n#$  #\n#####\n");
        VERIFY_HOLDS(driver.notice(), "line 2: \"x\" has no meaning");
        driver.click("remedy");
        giveRole(driver, {2, 1}, "floor");
        driver.click("openImport");
        QCOMPARE(driver.board(), "#####|#@-.#|#$--#|#####");
    }

    void severalQuestionsComeOneAfterAnother()
    {
        WindowDriver driver;
        for (const char* name : {"a.txt", "b.txt"})
            writeBytes(driver.pathOf(name), threeGaps);
        driver.window().openFiles({driver.pathOf("a.txt"), driver.pathOf("b.txt")});
        WindowDriver::settle();
        VERIFY_HOLDS(driver.find<ImportDialog>()->windowTitle(), "“a”");
        driver.click("cancelImport");
        VERIFY_HOLDS(driver.find<ImportDialog>()->windowTitle(), "“b”");
        waitForReading(driver);
        QTest::keyClick(driver.find<SourceView>(), Qt::Key_Return);
        QCOMPARE(driver.pageCount(), 1);
    }

    void theGridCanBeDraggedAndCounted()
    {
        WindowDriver driver;
        driver.open("tiles.png", pngWith(tilesOf("#-#####|#---#-#|###-#-#|#-----#|#####-#")));
        QVERIFY(driver.maze() == tileMaze("#S#####|#...#.#|###.#.#|#.....#|#####G#"));
        driver.click("changeReading");
        waitForReading(driver);
        auto* view = driver.find<SourceView>();
        for (const int corner : {1, 2}) {
            const QPointF twoCells = view->placeOf({2, 0}) - view->placeOf({0, 0});
            const QPointF from = view->placeOfCorner(corner);
            const QPoint to(qRound(corner == 1 ? from.x() - twoCells.x() : view->placeOfCorner(1).x()),
                            qRound(from.y()));
            QTest::mousePress(view, Qt::LeftButton, {}, from.toPoint());
            QTest::mouseMove(view, to);
            QTest::mouseRelease(view, Qt::LeftButton, {}, to);
            waitForReading(driver);
        }
        driver.find<ImportDialog>()->findChild<QSpinBox*>("width")->setValue(5);
        giveRole(driver, {3, 3}, "goal");
        giveRole(driver, {1, 0}, "start");
        driver.click("openImport");
        QCOMPARE(driver.pageCount(), 1);
        QCOMPARE(QByteArray::fromStdString(mazeFormat().write(driver.maze())).split(':').last(),
                 "\n#.###\n#...#\n###.#\n#....\n#####\n");
        QCOMPARE(driver.maze().endpoints.goals, std::vector{cellId(18)});
    }

    void theCornersCanBeMovedByKeyboard()
    {
        WindowDriver driver;
        driver.open("tiles.png", pngWith(tilesOf("#-#####|#---#-#|###-#-#|#-----#|#####-#")));
        driver.click("changeReading");
        waitForReading(driver);
        auto* view = driver.find<SourceView>();
        const QPointF first = view->placeOfCorner(0);
        const QPointF second = view->placeOfCorner(1);
        QTest::keyClicks(view, "cc");
        QTest::keyClick(view, Qt::Key_Left, Qt::ShiftModifier);
        QTest::keyClick(view, Qt::Key_Down);
        QCOMPARE((view->placeOfCorner(1) - second).toPoint(), QPoint(-10, 1));
        QCOMPARE(view->placeOfCorner(0), first);
        waitForReading(driver);
        const Corners corners = driver.find<ImportDialog>()->import()->hints.corners.value();
        QVERIFY(corners[1].x < corners[2].x - 1);

        QTest::keyClicks(view, "ccc");
        QTest::keyClick(view, Qt::Key_Right);
        QTest::keyClick(view, Qt::Key_Space);
        QVERIFY(QApplication::activePopupWidget());
        QApplication::activePopupWidget()->close();
    }

    void aScreenshotsLabelsAreRemembered()
    {
        WindowDriver driver;
        QGuiApplication::clipboard()->setImage(
            tilesOf("#######|#-----#|#--$--#|#--.--#|#-----#|#@----#|#######"));
        driver.pressKeys("Ctrl+Shift+V");
        WindowDriver::settle();
        giveRole(driver, {3, 2}, "box");
        giveRole(driver, {3, 3}, "goal");
        driver.click("openImport");
        QCOMPARE(driver.board(), "#######|#-----#|#--$--#|#--.--#|#-----#|#@----#|#######");
        QCOMPARE(settings::knownGames.value().size(), 1);

        QMimeData dropped;
        dropped.setData("image/png",
                        pngWith(tilesOf("########|#------#|#--.-$-#|#------#|#--@---#|#------#|########")));
        dropped.setImageData(QImage());
        QDragEnterEvent enter({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        WindowDriver::settle();
        QVERIFY(!driver.find<ImportDialog>());
        QCOMPARE(driver.board(), "########|#------#|#--.-$-#|#------#|#--@---#|#------#|########");
    }
};

REGISTER_TEST(ImportingTest)

} // namespace importing_test

#include "importing_test.moc"
