#include "core/pathfinders/pathfinder.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

#include <numbers>

using namespace gridwright;
using namespace gridwright::test;

namespace pathfinders_test {

constexpr std::array cheapest{"dijkstra", "astar", "bidirectional", "jps"};

RouteResult solved(const Maze& maze, std::string_view id, Diagonals diagonals = Diagonals::Never,
                   ParameterValues parameters = {})
{
    Recorder silent;
    return findRoute(maze, withId(pathfinders(), id), {diagonals, std::move(parameters)}, silent);
}

Trace traceOf(const Maze& maze, std::string_view id)
{
    return test::traceOf(
        [&](Recorder& recorder) { findRoute(maze, withId(pathfinders(), id), {}, recorder); });
}

// A letter for each cell's mark, in the order of Mark.
QString marksAt(Trace& trace, StepCount position)
{
    trace.moveTo(position);
    QString marks;
    for (const std::uint8_t mark : trace.planes()[Layer::Marks])
        marks += ".fv?cparFVs"[mark];
    return marks;
}

QString worklistOf(const Trace& trace, WorklistKind kind)
{
    QStringList entries;
    for (const WorklistEntry& entry : worklistIn(trace.planes(), kind, 9))
        entries += QString::number(indexOf(entry.cell)) +
                   (entry.priority ? ':' + QString::number(*entry.priority) : QString());
    return entries.join(' ');
}

// Random walls of either style, and one to three goals.
Maze scattered(Random& random, WallStyle style)
{
    Maze maze(squareTopology({random.between(1, 14), random.between(1, 14)}), style);
    const double density = random.below(45) / 100.0;
    for (const CellId cell : maze.topology().cells()) {
        for (const Port side : {portOf(Direction::Right), portOf(Direction::Down)})
            maze.setOpen(cell, side, style == WallStyle::Tiles || !random.chance(density));
        if (style == WallStyle::Tiles && random.chance(density))
            maze.setTile(cell, Tile::Solid);
    }
    const auto place = [&] {
        const CellId cell = cellId(random.below(maze.topology().cellCount()));
        maze.setTile(cell, Tile::Floor);
        return cell;
    };
    maze.endpoints.start = place();
    for (int goals = random.between(1, 3); goals > 0; --goals)
        maze.endpoints.goals.push_back(place());
    return maze;
}

class PathfindersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void theCheapestAgreeUnderEveryDiagonalRule()
    {
        Random random(4);
        for (int trial = 0; trial < 3000; ++trial) {
            const Maze maze = scattered(random, trial % 2 == 0 ? WallStyle::Tiles : WallStyle::Thin);
            for (const DiagonalRule& rule : diagonalRules()) {
                const RouteResult expected = solved(maze, "dijkstra", rule.diagonals);
                for (const Pathfinder& pathfinder : pathfinders()) {
                    const RouteResult result = solved(maze, pathfinder.id, rule.diagonals);
                    QVERIFY(result.verdict == expected.verdict ||
                            (result.verdict == Verdict::Unknown && pathfinder.id == "wall-follower"));
                    if (std::ranges::count(cheapest, pathfinder.id) > 0)
                        QVERIFY2(std::abs(result.cost - expected.cost) < 1e-6,
                                 mazeFormat().write(maze).append(pathfinder.id).append(rule.id).c_str());
                }
            }
        }
    }

    void theCheapestAgreeOnTerrainOnEveryGrid()
    {
        Random random(5);
        for (const auto& [name, mazeSpec] : everyKindOfGrid()) {
            for (int seed = 0; seed < 20; ++seed) {
                Maze maze = generated("prim", mazeSpec, seed, {{"remove-walls", 60}});
                for (const CellId cell : maze.topology().cells())
                    maze.setCost(cell, static_cast<TerrainCost>(random.between(1, maxTerrainCost)));
                QCOMPARE(solved(maze, "astar").cost, solved(maze, "dijkstra").cost);
                QCOMPARE(solved(maze, "bidirectional").cost, solved(maze, "dijkstra").cost);
                QCOMPARE(shortestPathfinder(maze, Diagonals::Never).id, "astar");
            }
        }
    }

    void aSwampIsWorthGoingRound()
    {
        Maze maze = tileMaze("S.G|...");
        maze.setCost(cellId(1), 5);
        QCOMPARE(solved(maze, "bfs").cost, 6.0);
        QCOMPARE(solved(maze, "greedy").cost, 6.0);
        QCOMPARE(solved(maze, "dijkstra").cost, 4.0);
        VERIFY_HOLDS(refusalOf([&] { solved(maze, "jps"); }), "terrain");
    }

    void publishedCostsHold()
    {
        SKIP_WITHOUT_SHARED_DATA();
        for (const QString name : {"8room_000", "arena", "brc202d", "random512-10-0"}) {
            const QString path = sharedPath("maze/movingai/" + name + ".map");
            const Maze map = std::get<Maze>(readFile(path).content);
            const std::vector<Query> queries = readScenarioFile(path + ".scen", map, path);
            for (const char* id : cheapest) {
                Router router(map, withId(pathfinders(), id), {Diagonals::Open});
                Recorder silent;
                for (std::size_t index = 0; index < queries.size(); index += queries.size() / 12)
                    QVERIFY(std::abs(router.find(queries[index].endpoints, silent).cost -
                                     queries[index].bestCost) < 0.01);
            }
        }
    }

    void allAgreeOnTheEdgeCases()
    {
        for (const Pathfinder& pathfinder : pathfinders()) {
            const RouteResult walledOff = solved(tileMaze("S.#G|..#."), pathfinder.id);
            QCOMPARE(walledOff.verdict, Verdict::Unsolvable);
            VERIFY_HOLDS(translated(walledOff.reason.text), "only 4 cells");
            QCOMPARE(listed(walledOff.reason.cells), "3,0");
            Trace trace = traceOf(tileMaze("S.#G|..#."), pathfinder.id);
            QCOMPARE(marksAt(trace, trace.end()).replace('a', 'v').remove(2, 2).left(4), "vvvv");
            QCOMPARE(solved(tileMaze("S.."), pathfinder.id).verdict, Verdict::Invalid);
            QCOMPARE(solved(tileMaze("S...G"), pathfinder.id).route.size(), 5U);
            Maze dot = tileMaze("S");
            dot.endpoints.goals = {cellId(0)};
            QCOMPARE(solved(dot, pathfinder.id).moves(), 0);
        }
    }

    void diagonalRulesDifferAtCorners()
    {
        constexpr double diagonal = std::numbers::sqrt2;
        for (const char* id : cheapest) {
            QCOMPARE(solved(tileMaze("S#|.G"), id, Diagonals::Cut).cost, diagonal);
            QCOMPARE(solved(tileMaze("S#|.G"), id, Diagonals::Open).cost, 2.0);
            QCOMPARE(solved(tileMaze("S#|#G"), id, Diagonals::Cut).verdict, Verdict::Unsolvable);
            QCOMPARE(solved(tileMaze("S#|#G"), id, Diagonals::Always).cost, diagonal);
            QCOMPARE(solved(tileMaze("....G|.#...|S...."), id, Diagonals::Open).cost, 2 + 2 * diagonal);
            QCOMPARE(solved(tileMaze("G.S...G"), id).moves(), 2);
        }
        VERIFY_HOLDS(refusalOf([] {
                         solved(generated("prim", topologyOf({Shape::Hex, {3, 3}}), 1), "bfs",
                                Diagonals::Cut);
                     }),
                     "Only a square grid");
    }

    void theWallFollowerNoticesItsCycle()
    {
        const RouteResult result = solved(tileMaze("S....|.....|..G..|.....|....."), "wall-follower");
        QCOMPARE(result.verdict, Verdict::Unknown);
        VERIFY_HOLDS(translated(result.reason.text), "round in a circle");
        const Maze ring = tileMaze("S..|.#G|...");
        QCOMPARE(solved(ring, "wall-follower").moves(), 3);
        QCOMPARE(solved(ring, "wall-follower", Diagonals::Never, {{"hand", 1}}).moves(), 5);
    }

    void aBetterOrHeavierEstimateExpandsLess()
    {
        const Maze field = tileMaze("S....|.....|.....|....G");
        const auto expanded = [&](const ParameterValues& values) {
            return solved(field, "astar", Diagonals::Never, values).expanded;
        };
        QCOMPARE(expanded({}), 8);
        QCOMPARE(expanded({{"heuristic", 5}}), 20);
        QVERIFY(expanded({{"heuristic", 3}}) > expanded({{"heuristic", 3}, {"weight", 3}}));
    }

    void breadthFirstShowsItsQueueAndParents()
    {
        Trace trace = traceOf(tileMaze(".S..G"), "bfs");
        QCOMPARE(marksAt(trace, 4), "fcf..");
        QCOMPARE(worklistOf(trace, WorklistKind::Queue), "2 0");
        QCOMPARE(trace.planes().parentPort(cellId(0)), portOf(Direction::Right));
        QCOMPARE(marksAt(trace, trace.end()), "vrrrr");
    }

    void aStarShowsItsHeapAndItsNumbers()
    {
        Trace trace = traceOf(tileMaze(".S..G"), "astar");
        trace.moveTo(4);
        QCOMPARE(worklistOf(trace, WorklistKind::Heap), "2:3 0:5");
        QCOMPARE(trace.planes().number(Note::Costs, 0), 1.0);
        QCOMPARE(trace.planes().number(Note::Estimates, 0), 4.0);
        QCOMPARE(trace.planes().number(Note::Distances, 1), 0.0);
        QCOMPARE(trace.planes().number(Note::Distances, 3), std::nullopt);
    }

    void depthFirstTellsItsLivePathFromAbandonedCells()
    {
        Trace trace = traceOf(tileMaze("G.S.."), "dfs");
        QCOMPARE(marksAt(trace, 3), "..ppc");
        QCOMPARE(worklistOf(trace, WorklistKind::Stack), "4 3 2");
        QCOMPARE(marksAt(trace, 6), ".cpaa");
        QCOMPARE(marksAt(trace, trace.end()), "rrraa");
        QCOMPARE(marksAt(trace, 0), ".....");
    }
};

REGISTER_TEST(PathfindersTest)

} // namespace pathfinders_test

#include "pathfinders_test.moc"
