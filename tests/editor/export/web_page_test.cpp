#include "core/checker/checker.h"
#include "core/maze/geometry.h"
#include "core/pathfinders/pathfinder.h"
#include "core/walking/steering.h"
#include "editor/export/figure.h"
#include "tests/editor/export/workshop.h"

#include <QJsonObject>

using namespace gridwright;
using namespace gridwright::test;

#define NEED_BROWSER()                                                                                       \
    NEED_PROGRAM("chromium");                                                                                \
    NEED(QFile::exists(SOURCE_DIR "/tests/readers/node_modules/playwright-core"), "playwright-core")

namespace web_page_test {

// "ok", or what went wrong.
QString played(const char* scenario, const Content& content, const QJsonObject& facts = {},
               const ExportOptions& options = {})
{
    const Workshop shop;
    const QString script = SOURCE_DIR "/tests/readers/play-page.js";
    return shop.run("node", {script, QStandardPaths::findExecutable("chromium"), scenario,
                             shop.make("page.html", content, options),
                             QJsonDocument(facts).toJson(QJsonDocument::Compact)});
}

std::vector<CellId> routeThrough(const Maze& maze)
{
    Recorder silent;
    return findRoute(maze, shortestPathfinder(maze, Diagonals::Never), {}, silent).route;
}

QJsonArray placesAlongRoute(const Maze& maze)
{
    const QPointF origin = figureOf(Content(maze), {}, {}).origin;
    QJsonArray places;
    for (const CellId cell : routeThrough(maze)) {
        const Vector2 centre = Geometry(maze.topology()).centreOf(cell);
        places.append(
            QJsonArray{centre.x + origin.x(), centre.y + origin.y(), maze.topology().floorOf(cell)});
    }
    return places;
}

// The keys that win in the editor's own Play. Where a key takes another passage first, they go back and try
// again.
QJsonArray keysThrough(const Maze& maze)
{
    constexpr std::array names{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};
    const Geometry geometry(maze.topology());
    std::map<CellId, int> visits{{*maze.endpoints.start, 1}};
    const auto lastVisit = [&](CellId cell) { return visits[cell]; };
    QJsonArray keys;
    for (Maze rest = maze; !maze.endpoints.isGoal(*rest.endpoints.start) && keys.size() < 500;) {
        const CellId here = *rest.endpoints.start;
        const Vector2 run = geometry.centreOf(routeThrough(rest)[1]) - geometry.centreOf(here);
        const auto vectorOf = [](Direction way) { return Vector2{1.0 * offset(way).x, 1.0 * offset(way).y}; };
        const Direction key =
            std::ranges::max(allDirections, {}, [&](Direction way) { return dot(vectorOf(way), run); });
        keys.append(names[static_cast<std::size_t>(key)]);
        rest.endpoints.start =
            maze.passage(here, portToward(maze, here, vectorOf(key), lastVisit).value()).cell;
        visits[*rest.endpoints.start] = static_cast<int>(keys.size()) + 1;
    }
    return keys;
}

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void theSolversSolutionsWinEveryStarterLevel()
    {
        NEED_BROWSER();
        const Content starters = readFile(":/examples/starter-levels.sok").content;
        QJsonArray solutions;
        for (const Level& level : std::get<Collection>(starters).levels)
            solutions.append(QString::fromStdString(lurdOf(checkLevel(level.board, {}).solution.moves)));
        QCOMPARE(solutions.size(), 30);
        QCOMPARE(played("solutions", starters, {{"solutions", solutions}}), "ok");
    }

    void aLevelThatStartsSolvedMustBeSolvedAgain()
    {
        NEED_BROWSER();
        const Collection level{.levels = {{board("######|#----#|#@*--#|#----#|######")}}};
        QCOMPARE(played("solutions", level, {{"solutions", QJsonArray{"RurrdL"}}}), "ok");
    }

    void aLevelIsWonByKeysTouchAndMouseAndItsProgressKept()
    {
        NEED_BROWSER();
        const Collection levels{.levels = {{board("#######|#@-$-.#|#-----#|#######")},
                                           {board("#######|#-----#|#@$$--#|#-----#|#-..--#|#######")}}};
        QCOMPARE(played("sokoban", levels, {}, {.withSolution = true}), "ok");
    }

    void aHexagonMazeIsWonByKeysAndByTouch()
    {
        NEED_BROWSER();
        const Maze maze = generated({Shape::Hex, {9, 8}}, {"backtracker", 3});
        QCOMPARE(played("maze", maze, {{"keys", keysThrough(maze)}, {"route", placesAlongRoute(maze)}}),
                 "ok");
    }

    void stairsAreTakenByATap()
    {
        NEED_BROWSER();
        const Maze maze = generated({Shape::Square, {4, 4}, 2});
        QCOMPARE(played("floors", maze, {{"route", placesAlongRoute(maze)}}), "ok");
    }

    void hostileTextStaysText()
    {
        NEED_BROWSER();
        const std::string text =
            "</script></title><!--<script><img src=x onerror=alert(1)><b>&amp; %7 $& \"\\";
        const Collection levels{
            .levels = {{board("#####|#@$.#|#####"), text, {}, {text}}}, .title = text, .author = text};
        QCOMPARE(played("text", levels, {{"text", QString::fromStdString(text)}}), "ok");
    }

    void solutionsAreLeftOutUnlessAskedFor()
    {
        const Workshop shop;
        Collection levels{.levels = {{board("########|#@--$-.#|########")}}};
        levels.levels.front().records = {{"Solution", "rrRR"}};
        levels.levels.front().notes = {"Try rlrlrlrrRRx"};
        QVERIFY(!contentsOf(shop.make("a.html", levels)).contains("rrRR"));
        QVERIFY(contentsOf(shop.make("a.html", levels, {.withSolution = true})).contains("rrRR"));
        const Maze maze = generated({Shape::Polar, {9, 9}});
        QVERIFY(!contentsOf(shop.make("a.html", maze)).contains("\"route\":"));
        QVERIFY(contentsOf(shop.make("a.html", maze, {.withSolution = true})).contains("\"route\":"));
    }

    void whatCannotBePlayedIsNamed()
    {
        const Workshop shop;
        Collection levels = oneLevel();
        levels.levels.push_back({board("#####|#-$.#|#####")});
        QString notes;
        shop.make("a.html", levels, {}, {.onNote = [&](const Message& note) { notes += translated(note); }});
        VERIFY_HOLDS(notes, "Level 2 is left out.");
        levels.levels.erase(levels.levels.begin());
        VERIFY_HOLDS(refusalOf([&] { shop.make("b.html", levels); }), "player");
        VERIFY_HOLDS(refusalOf([&] { shop.make("b.html", Maze(squareTopology({5, 5}), WallStyle::Thin)); }),
                     "no start");
        VERIFY_HOLDS(refusalOf([&] { shop.make("b.html", generated({Shape::Square, {300, 300}})); }),
                     "200x200");
    }
};

REGISTER_TEST(WebPageTest)

} // namespace web_page_test

#include "web_page_test.moc"
