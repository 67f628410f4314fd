#include "editor/canvas/playback_control.h"
#include "editor/watch/pseudocode_view.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/settings.h"
#include "tests/window_driver/window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolBar>

using namespace gridwright;
using namespace gridwright::test;

namespace lecture_test {

QByteArray lecture()
{
    return contentsOf(SOURCE_DIR "/tests/samples/version-3.maze");
}

void addScene(WindowDriver& driver, const QString& name, const QString& caption)
{
    driver.answerDialog([=](QWidget* dialog) {
        dialog->findChild<QLineEdit*>("sceneName")->setText(name);
        dialog->findChild<QLineEdit*>("sceneCaption")->setText(caption);
        qobject_cast<QDialog*>(dialog)->accept();
        return true;
    });
    driver.pressKeys("Ctrl+M");
}

QString sceneNames(const WindowDriver& driver)
{
    QStringList names;
    for (const Scene& scene : driver.maze().scenes)
        names += QString::fromStdString(scene.name);
    return names.join('|');
}

int textSize(const WindowDriver& driver)
{
    return driver.find<PseudocodeView>()->fontInfo().pixelSize();
}

// The share of pixels that plainly differ.
double difference(const QImage& one, const QImage& other)
{
    const Size size{one.width(), one.height()};
    const auto count = std::ranges::count_if(pointsOf(size), [&](Point point) {
        return std::abs(qGray(one.pixel(point.x, point.y)) - qGray(other.pixel(point.x, point.y))) > 24;
    });
    return static_cast<double>(count) / static_cast<double>(size.area());
}

class LectureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void presentShowsOnlyTheLessonAndGivesTheWindowBack()
    {
        WindowDriver driver;
        driver.open("hall.txt", "#####\n#S G#\n#   #\n#####\n");
        QVERIFY(driver.page().view().pixelsToCell() > 72);
        driver.press(Qt::Key_F11);
        QTRY_VERIFY(driver.window().isFullScreen());
        QVERIFY(!driver.find<QToolBar>() && !driver.find<QComboBox>("pathfinder") && !driver.find<QTabBar>());
        QTRY_COMPARE(driver.window().menuBar()->height(), 0);
        const int large = textSize(driver);
        driver.pressKeys("PgDown PgDown PgDown PgUp");
        QTRY_COMPARE(driver.textOf("sentence"), "Took (1, 1), the oldest cell in the queue.");
        driver.press(Qt::Key_Right);
        QVERIFY(driver.textOf("position").startsWith("3 / "));

        driver.press(Qt::Key_Escape);
        QTRY_VERIFY(!driver.window().isFullScreen());
        QVERIFY(driver.find<QToolBar>("mainBar") && driver.find<QComboBox>("pathfinder"));
        QVERIFY(driver.textOf("position").startsWith("3 / "));
        QVERIFY(textSize(driver) < large);
        for (const QWidget* part : lessonPartsIn(driver.window())) {
            for (const QWidget* child : part->findChildren<QWidget*>())
                QVERIFY(child->fontInfo().pixelSize() < large);
        }
        driver.pressKeys("F11 Ctrl+1");
        QTRY_VERIFY(!driver.window().isFullScreen());
    }

    void pageKeysStepASokobanSearchOnlyInPresent()
    {
        WindowDriver driver;
        driver.open("two.sok", "######\n#@$ .#\n######\n\n#####\n#@$.#\n#####\n");
        WindowDriver::settle();
        driver.pressKeys("F11 PgDown");
        QCOMPARE(driver.textOf("position"), "1 / 2");
        QCOMPARE(driver.levels().currentIndex(), 0);
        driver.pressKeys("F11 PgDown");
        QCOMPARE(driver.levels().currentIndex(), 1);
    }

    void textSizeIsAdjustableAndRemembered()
    {
        WindowDriver driver;
        driver.open("hall.txt", "#####\n#S G#\n#####\n");
        driver.chooseInMenu("bfs");
        const int usual = textSize(driver);
        driver.pressKeys("Ctrl+. Ctrl+. Ctrl+. Ctrl+. Ctrl+. Ctrl+,");
        QCOMPARE(textSize(driver), 2 * usual);
        QCOMPARE(settings::lessonTextSize.value(), 200);
        QCOMPARE(driver.find<QComboBox>("pathfinder")->fontInfo().pixelSize(), usual);
    }

    void aLectureIsSavedAndGivenAgain()
    {
        WindowDriver driver;
        driver.open(
            "talk.maze",
            "Gridwright maze 1\nsize: 4x3\nwalls: tiles\nstart: 0,1\ngoal: 3,1\nmap:\n....\n.#..\n....\n");
        const Maze painted = driver.maze();
        driver.click("watchMode");
        driver.choose("pathfinder", "A*");
        driver.choose("heuristic", "Zero");
        driver.page().view().setFocus();
        driver.pressKeys("Right Right Right Ctrl++");
        QTRY_VERIFY(driver.textOf("position").startsWith("3 / "));
        const QString sentence = driver.textOf("sentence");
        const QRectF area = *driver.page().view().shownArea();
        driver.choose("pathfinder", "Dijkstra"); // The scene is of what runs, not of the form.
        addScene(driver, "Blind", "<b>No</b> estimate");
        driver.chooseInMenu("kruskal");
        driver.pressKeys("Ctrl+0 End");
        QTRY_VERIFY(driver.find<QWidget>("useMaze"));
        addScene(driver, "Tree", "");
        QVERIFY(driver.maze().tiles() == painted.tiles());
        driver.pressKeys("Ctrl+S");
        WindowDriver::settle();
        QVERIFY(!driver.page().document().isModified());

        driver.open("again.maze", contentsOf(driver.pathOf("talk.maze")));
        driver.pressKeys("Ctrl+2 Alt+Right");
        QTRY_COMPARE(driver.textOf("sentence"), sentence);
        QCOMPARE(driver.textOf("caption"), "<b>No</b> estimate");
        QCOMPARE(driver.find<QComboBox>("heuristic")->currentText(), "Zero");
        QVERIFY((driver.page().view().shownArea()->center() - area.center()).manhattanLength() < 0.02);
        driver.pressKeys("Alt+Right");
        QTRY_VERIFY(driver.find<QWidget>("useMaze"));
        QVERIFY(!driver.page().view().shownArea());
        QVERIFY(!driver.page().document().isModified());
        driver.click("useMaze");
        QCOMPARE(driver.maze().recipe->generator, "kruskal");
        QCOMPARE(sceneNames(driver), "Blind|Tree");
    }

    void aClickerGoesThroughTheScenes()
    {
        WindowDriver driver;
        driver.open("talk.maze", lecture());
        driver.press(Qt::Key_F11);
        QVERIFY(driver.textOf("caption").startsWith("Green cells"));
        QVERIFY(!driver.find<QWidget>("sidePanel"));
        driver.press(Qt::Key_PageDown);
        QTRY_VERIFY(driver.textOf("result").contains("A*, weight 5 7 "));
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.textOf("result").count("Solved"), 2);
        driver.press(Qt::Key_PageDown);
        QTRY_COMPARE(driver.textOf("counters"), "Which wall is taken next? Click it.");
        QCOMPARE(driver.textOf("caption"), "Kruskal");
        QVERIFY(driver.find<PseudocodeView>());
        driver.press(Qt::Key_Up);
        QCOMPARE(driver.textOf("caption"), "Two weights");
    }

    void scenesAreEditedWithUndo()
    {
        WindowDriver driver;
        driver.open("talk.maze", lecture());
        driver.pressKeys("Ctrl+2 Alt+Right");
        driver.chooseInMenu("moveSceneLater");
        QCOMPARE(sceneNames(driver), "Two weights|The map|Kruskal");
        driver.pressKeys("Right Right");
        QTRY_VERIFY(driver.textOf("position").startsWith("2 / "));
        driver.chooseInMenu("updateScene");
        QCOMPARE(driver.maze().scenes[1].step, 2);
        QCOMPARE(driver.maze().scenes[1].name, "The map");
        addScene(driver, "More", "");
        driver.pressKeys("Alt+Right");
        driver.chooseInMenu("deleteScene");
        QCOMPARE(sceneNames(driver), "Two weights|The map|More");
        driver.pressKeys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(QByteArray::fromStdString(mazeFormat().write(driver.maze())), lecture());
    }

    void aSceneThatCannotBeShownSaysWhyAndStays()
    {
        WindowDriver driver;
        driver.open("talk.maze",
                    lecture().replace("solve: astar", "solve: telepathy").replace("seed=3", "braid=9"));
        driver.pressKeys("Ctrl+2 Alt+Right Alt+Right");
        QCOMPARE(driver.verdict(), "Cannot run: \"telepathy\" is not among the algorithms.");
        driver.pressKeys("Alt+Right");
        VERIFY_HOLDS(driver.verdict(), "braid");
        QCOMPARE(driver.maze().scenes.size(), 3U);
    }

    void aSceneNeverStartsAProgram()
    {
        NEED_PROGRAM("python3");
        WindowDriver driver;
        const QString witness = driver.pathOf("ran");
        driver.open("talk.maze", lecture().replace("solve: astar\n  solve: weight=5", "solve: own mine.py"));
        writeBytes(driver.pathOf("mine.py"),
                   "open('" + witness.toUtf8() + "', 'w')\ndef solve(maze):\n    return [maze.start]\n");
        driver.window().openFiles({driver.pathOf("mine.py")});
        WindowDriver::settle();
        driver.pressKeys("F11 Down");
        WindowDriver::settle();
        QCOMPARE(driver.verdict(), "");
        VERIFY_HOLDS(driver.textOf("sentence"), "an algorithm of your own");
        QVERIFY(!QFile::exists(witness));
        driver.press(Qt::Key_Right);
        QTRY_VERIFY(QFile::exists(witness));
    }

    void aStepIsExportedAsItLooks()
    {
        WindowDriver driver;
        driver.open("talk.maze", lecture());
        driver.chooseInMenu("astar");
        WindowDriver::settle();
        driver.pressKeys("Home Right Right Right Right");
        for (const QString kind : {"Png", "Svg"}) {
            driver.answerFileDialog("step." + kind.toLower());
            driver.chooseInMenu("exportStep" + kind);
            QTRY_VERIFY(QFile::exists(driver.pathOf("step." + kind.toLower())));
        }
        const QImage png(driver.pathOf("step.png"));
        const QImage board = driver.page().view().grab().toImage();
        const int top = driver.find<QWidget>("caption")->height() + 12;
        QVERIFY(difference(board, png.copy(QRect(QPoint(0, top), board.size()))) < 0.001);

        const QByteArray svg = contentsOf(driver.pathOf("step.svg"));
        for (const char* text : {">0+4<", "Take the least cost + estimate", "a new cell", "least first"})
            QVERIFY2(svg.contains(text), text);
        QVERIFY(!svg.contains("Cancel"));
        QImage drawn(png.size(), QImage::Format_RGB32);
        drawn.fill(Qt::red);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        QVERIFY2(difference(png, drawn) < 0.03, qPrintable(QString::number(difference(png, drawn))));
    }
};

REGISTER_TEST(LectureTest)

} // namespace lecture_test

#include "lecture_test.moc"
