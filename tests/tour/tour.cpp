#include "tests/tour/tour.h"

#include "app/gui/pages/workspace.h"
#include "core/analysis/analysis.h"
#include "core/checker/strategy_info.h"
#include "core/generators/generator.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/canvas/playback_control.h"
#include "editor/export/exporter.h"
#include "editor/export/picture_export.h"

#include <QFontDatabase>
#include <QListWidget>
#include <QTabWidget>

namespace gridwright::test {
namespace {

// Its top box can never leave the wall.
constexpr std::string_view stuckLevel =
    "--######-|###-$--##|#-----$-#|#-#-$-#-#|#-.-@-.-#|##--.--##|-#######-";

void pauseAt(WindowDriver& driver, double share)
{
    PlaybackControl& playbackControl = *driver.page().mode().playbackControl();
    playbackControl.pause();
    QTRY_VERIFY(playbackControl.playback() && playbackControl.playback()->isLengthFinal());
    const auto target =
        static_cast<StepCount>(share * static_cast<double>(playbackControl.playback()->length()));
    playbackControl.seek(target);
    QTRY_COMPARE(playbackControl.playback()->position(), target);
}

void openExample(WindowDriver& driver, const QString& id, double share)
{
    driver.click(id + "Example");
    pauseAt(driver, share);
}

void openStarterLevel(WindowDriver& driver, const QString& mode)
{
    driver.click("starterExample");
    driver.levels().setCurrentIndex(14);
    driver.click(mode);
    WindowDriver::settle();
}

void pick(const WindowDriver& driver, const QString& fieldName, int index)
{
    driver.choose(fieldName, driver.find<QComboBox>(fieldName)->itemText(index));
}

std::vector<TourStop> mazeStops()
{
    const auto then = [](const QString& example, double share, const QStringList& buttons) {
        return [=](WindowDriver& driver) {
            openExample(driver, example, share);
            for (const QString& button : buttons)
                driver.click(button);
        };
    };
    return {{"watch", then("hex", 0.6, {}), true},
            {"compare", then("comparison", 1, {}), true},
            {"compare-running", then("comparison", 0.1, {})},
            {"draw-maze", then("comparison", 0, {"drawMode", "terrainTool"}), true},
            {"draw-floors", then("floors", 0, {"drawMode"})},
            {"solved", then("floors", 1, {})},
            {"dungeon", then("dungeon", 0.8, {}), true},
            {"weave", then("weave", 0.7, {})},
            {"rings", then("polar", 0.5, {})},
            {"finishing-touches", then("triangle", 0.5, {"stopRun", "finishingTouches"})},
            {"walk", then("square", 1, {"playMode"})},
            {"race",
             [](WindowDriver& driver) {
                 openExample(driver, "hex", 0);
                 driver.click("playMode");
                 driver.click("race");
                 pick(driver, "seat2", 4);
                 driver.click("startRace");
             }},
            {"3d",
             [](WindowDriver& driver) {
                 openExample(driver, "polar", 1);
                 driver.click("drawMode");
                 driver.click("in3d");
             },
             true},
            {"3d-settings", then("floors", 0, {"drawMode", "in3d", "modelSettings"})},
            {"marble",
             [](WindowDriver& driver) {
                 openExample(driver, "polar", 1);
                 driver.click("playMode");
                 driver.click("marble");
             },
             true},
            {"demo", [](WindowDriver& driver) {
                 driver.pressKeys("F8");
                 pauseAt(driver, 0.5);
             }}};
}

std::vector<TourStop> sokobanStops()
{
    const auto then = [](const QString& mode, const QStringList& buttons) {
        return [=](WindowDriver& driver) {
            openStarterLevel(driver, mode);
            for (const QString& button : buttons)
                driver.click(button);
        };
    };
    return {{"new-level", [](WindowDriver& driver) { driver.chooseInMenu("newLevel"); }},
            {"unsolvable",
             [](WindowDriver& driver) {
                 driver.window().workspace().addUnsaved(
                     Collection{.levels = {{board(stuckLevel), "Top shelf"}}}, {});
                 WindowDriver::settle();
                 driver.pressKeys("F6");
             },
             true},
            {"what-if",
             [](WindowDriver& driver) {
                 openStarterLevel(driver, "drawMode");
                 driver.pressKeys("Shift+F6");
             },
             true},
            {"audit", then("drawMode", {"deadSquares"})},
            {"versions", then("drawMode", {"showVersions"})},
            {"notes", then("drawMode", {"showNotes"})},
            {"solution", then("watchMode", {"testSolvability"})},
            {"level-generator", then("watchMode", {"showGenerator"})},
            {"search",
             [](WindowDriver& driver) {
                 openStarterLevel(driver, "watchMode");
                 driver.click("showSearch");
                 driver.click("testSolvability");
                 pauseAt(driver, 0.5);
             }},
            {"play",
             [](WindowDriver& driver) {
                 openStarterLevel(driver, "playMode");
                 driver.dragCells({boxesOn(driver.levels().board()).at(1)});
             },
             true},
            {"hint", then("playMode", {"hint"})},
            {"reverse", then("playMode", {"reverseMode"})},
            {"won",
             [](WindowDriver& driver) {
                 driver.openBoard("#####|#@$.#|#####");
                 driver.pressKeys("Ctrl+D PgUp Ctrl+3 Right");
             }},
            {"table", [](WindowDriver& driver) {
                 openStarterLevel(driver, "drawMode");
                 driver.pressKeys("Shift+F5");
             }}};
}

void addLectures(std::vector<TourStop>& stops)
{
    const auto scene = [](int index) {
        return [index](WindowDriver& driver) {
            driver.open("lecture.maze", "Gridwright maze 3\nsize: 7x5\nwalls: tiles\nstart: 0,2\ngoal: 6,2\n"
                                        "scene: A*\ncaption: A* adds a guess of the rest to the cost so "
                                        "far\nsolve: astar\nstep: 14\nsteps: expansions\nask: yes\n"
                                        "scene: Kruskal\ngenerate: kruskal\nset: walls=thin\nstep: 30\n"
                                        "map:\n.......\n...#...\n...#...\n.......\n.......\ncosts:"
                                        "\n1111111\n1111111\n1141111\n1144111\n1111111\n");
            driver.pressKeys("Ctrl+2" + QString(" Alt+Right").repeated(index));
            WindowDriver::settle();
        };
    };
    stops.push_back({"scene-kruskal", scene(2)});
    stops.push_back({"lecture",
                     [=](WindowDriver& driver) {
                         scene(1)(driver);
                         const QSize size = driver.window().size();
                         driver.pressKeys("F11 Ctrl+. Ctrl+.");
                         driver.window().resize(size); // The screen that tests have is square.
                     },
                     true});
    stops.push_back({"textbook-search", [](WindowDriver& driver) {
                         openStarterLevel(driver, "watchMode");
                         driver.click("showSearch");
                         driver.choose("strategyChoice",
                                       driver.find<QComboBox>("strategyChoice")
                                           ->itemText(static_cast<int>(strategies().size()) + 2));
                         driver.pressKeys("Right");
                         pauseAt(driver, 0.3);
                     }});
}

// Without python3 these show the message that says so.
void addOwnAlgorithms(std::vector<TourStop>& stops)
{
    const auto example = [](const QString& id, double share) {
        return [=](WindowDriver& driver) {
            driver.click(id);
            QTRY_COMPARE(driver.pageCount(), 1);
            WindowDriver::settle();
            if (driver.page().mode().playbackControl()->playback())
                pauseAt(driver, share);
            if (driver.find<QWidget>("variables"))
                driver.clickRow("variables", 1);
        };
    };
    const auto experiment = [](const QString& view) {
        return [=](WindowDriver& driver) {
            driver.chooseInMenu("experiment");
            driver.front().resize(1180, 640); // The offscreen platform has a smaller screen.
            for (const int row : {2, 5})      // The first row is hidden.
                driver.find<QListWidget>("experimentMazes")->item(row)->setCheckState(Qt::Checked);
            driver.click("runExperiment");
            WindowDriver::settle();
            driver.click(view);
        };
    };
    stops.insert(stops.end(),
                 {{"python", example("pythonExample", 0.55), true},
                  {"python-end", example("pythonExample", 1)},
                  {"mouse", example("mouseExample", 0.7), true},
                  {"mouse-end", example("mouseExample", 1)},
                  {"add-program", [](WindowDriver& driver) { driver.chooseInMenu("addProgram"); }},
                  {"experiment", experiment("showChart"), true},
                  {"experiment-runs", experiment("showTrials")},
                  {"experiment-solvers", experiment("showSummary")}});
}

// Each algorithm brings its own form, pseudocode, sentences and legend.
void addAlgorithms(std::vector<TourStop>& stops)
{
    const auto add = [&](const AlgorithmInfo& algorithm) {
        const QString id = QString::fromUtf8(algorithm.id);
        stops.push_back({"algorithm-" + id, [id](WindowDriver& driver) {
                             openExample(driver, "square", 1);
                             driver.chooseInMenu(id);
                             pauseAt(driver, 0.5);
                         }});
    };
    std::ranges::for_each(generators(), add);
    std::ranges::for_each(pathfinders(), add);
    for (const Analysis& analysis : analyses()) {
        const QString id = QString::fromUtf8(analysis.id);
        stops.push_back({"analysis-" + id, [id](WindowDriver& driver) {
                             openExample(driver, "floors", 0);
                             driver.click("analyseTask");
                             driver.click(id);
                         }});
    }
}

// A little askew.
QByteArray scanOfMaze()
{
    Recorder silent;
    const Content maze = generateMaze(squareTopology({14, 10}), {"backtracker", 4}, silent);
    const QImage page = previewOfFigure({maze, {.look = {.cellSize = 48, .wallWidth = 8}}, {}}, {720, 540});
    return QByteArray::fromStdString(
        pngOf(page.transformed(QTransform().rotate(3), Qt::SmoothTransformation)));
}

void addDialogs(std::vector<TourStop>& stops)
{
    const auto awaitPreview = [](const WindowDriver& driver) {
        QTRY_VERIFY(!driver.front().findChild<QLabel*>("preview")->pixmap().isNull());
        driver.settle3d();
    };
    for (int index = 0; const Exporter& exporter : exporters()) {
        stops.push_back(
            {"export-" + QString::fromUtf8(exporter.id), [=, kind = index++](WindowDriver& driver) {
                 openExample(driver, "floors", 0);
                 driver.chooseInMenu("export");
                 driver.chooseExportKind(kind);
                 awaitPreview(driver);
             }});
    }
    stops.push_back({"print",
                     [=](WindowDriver& driver) {
                         openExample(driver, "comparison", 0);
                         driver.chooseInMenu("printWorksheet");
                         driver.click("withSolution");
                         driver.find<QLabel>("preview")->clear();
                         awaitPreview(driver);
                     },
                     true});
    for (const char* command : {"shapeFromWords", "generateToDifficulty"}) {
        stops.push_back({command, [=](WindowDriver& driver) {
                             driver.chooseInMenu("newMaze");
                             driver.answerOtherDialogs([](QDialog&) {}); // It stays open.
                             driver.chooseInMenu(command);
                         }});
    }
    const auto openUndecodable = [](WindowDriver& driver) {
        driver.open("set.sok", "\x91\x71\x8c\xc9 1\n#####\n#@$.#\n#####\n");
    };
    stops.push_back({"wrong-encoding", openUndecodable});
    stops.push_back({"encodings", [=](WindowDriver& driver) {
                         openUndecodable(driver);
                         driver.click("remedy");
                     }});
    stops.push_back(
        {"imported", [](WindowDriver& driver) { driver.open("1.csv", "1,0,1,1\n1,0,0,1\n1,1,0,1\n"); }});
    stops.push_back({"import-text", [](WindowDriver& driver) {
                         driver.open("2.txt",
                                     "1111111\n1000001\n1002001\n1003001\n1000001\n1400001\n1111111\n");
                     }});
    stops.push_back({"import",
                     [](WindowDriver& driver) {
                         driver.open("3.png", scanOfMaze());
                         driver.click("changeReading");
                     },
                     true});
    const auto openBook = [](WindowDriver& driver) {
        driver.chooseInMenu("makeBook");
        WindowDriver::settle();
        driver.front().resize(1220, 640); // The offscreen platform's screen is smaller.
        driver.clickRow("puzzles", 12);
        driver.find<QLabel>("spread")->clear();
        QTRY_VERIFY(!driver.find<QLabel>("spread")->pixmap().isNull());
    };
    stops.push_back({"book", openBook, true});
    stops.push_back({"book-pages", [=](WindowDriver& driver) {
                         openBook(driver);
                         driver.find<QTabWidget>("bookTabs")->setCurrentIndex(1);
                     }});
    stops.push_back({"export-levels", [=](WindowDriver& driver) {
                         driver.chooseInMenu("starterLevels");
                         WindowDriver::settle();
                         driver.chooseInMenu("export");
                         awaitPreview(driver);
                     }});
    stops.push_back({"keys", [](WindowDriver& driver) { driver.pressKeys("F1"); }});
}

} // namespace

std::vector<TourStop> tour()
{
    std::vector<TourStop> stops{{"welcome", [](WindowDriver&) {}, true},
                                {"bad-file", [](WindowDriver& driver) { driver.open("bad.maze", "42"); }}};
    std::ranges::move(mazeStops(), std::back_inserter(stops));
    std::ranges::move(sokobanStops(), std::back_inserter(stops));
    addAlgorithms(stops);
    addOwnAlgorithms(stops);
    addLectures(stops);
    addDialogs(stops);
    return stops;
}

bool useReferenceFonts()
{
    const QStringList families{"DejaVu Sans", "WenQuanYi Micro Hei"};
    QApplication::setFont(QFont(families, 9));
    return std::ranges::all_of(families, &QFontDatabase::hasFamily);
}

} // namespace gridwright::test
