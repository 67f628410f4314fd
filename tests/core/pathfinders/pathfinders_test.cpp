#include "core/base/descriptors.h"
#include "core/generators/generator.h"
#include "core/maze/square_topology.h"
#include "core/pathfinders/pathfinder.h"
#include "core/trace/trace.h"
#include "tests/support/fixtures.h"

#include <numbers>

using namespace gridwright;
using namespace gridwright::test;

namespace {

RouteResult solved(const Maze& maze, std::string_view id, Diagonals diagonals = Diagonals::Never)
{
    Recorder silent;
    return findRoute(maze, withId(pathfinders(), id), diagonals, silent);
}

Trace traceOf(const Maze& maze, std::string_view id)
{
    Trace trace(1U << 30U);
    Recorder recorder([&](StepBlock block) { trace.append(std::move(block)); }, 0);
    findRoute(maze, withId(pathfinders(), id), Diagonals::Never, recorder);
    return trace;
}

// A letter for each cell's mark, in the order of Mark.
QString marksAt(Trace& trace, StepCount position)
{
    trace.moveTo(position);
    QString marks;
    for (const std::uint8_t mark : trace.planes()[Layer::Marks])
        marks += ".fv?cpar"[mark];
    return marks;
}

bool isWalkable(const Maze& maze, const std::vector<CellId>& route)
{
    const auto isBlocked = [&](CellId from, CellId to) {
        return std::ranges::none_of(
            allDirections, [&](Direction way) { return maze.passage(from, portOf(way)).cell == to; });
    };
    return route.front() == maze.endpoints.start && maze.endpoints.isGoal(route.back()) &&
           std::ranges::adjacent_find(route, isBlocked) == route.end();
}

} // namespace

class PathfindersTest : public QObject {
    Q_OBJECT

private slots:
    void routesAreWalkableAndAStarIsAsShortAsBreadthFirst()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Recorder silent;
            const Maze maze =
                generateMaze(squareTopology({15, 11}), {"backtracker", seed, {{"braid", 0.8}}}, silent);
            for (const Pathfinder& pathfinder : pathfinders()) {
                const RouteResult result = solved(maze, pathfinder.id);
                QCOMPARE(result.verdict, Verdict::Solved);
                QVERIFY(isWalkable(maze, result.route));
                QVERIFY(result.expanded <= std::ssize(maze.tiles()));
            }
            QCOMPARE(solved(maze, "astar").moves(), solved(maze, "bfs").moves());
        }
    }

    void allAgreeOnTheEdgeCases()
    {
        for (const Pathfinder& pathfinder : pathfinders()) {
            const RouteResult walledOff = solved(tileMaze("S.#G|..#."), pathfinder.id);
            QCOMPARE(walledOff.verdict, Verdict::Unsolvable);
            QCOMPARE(walledOff.expanded, 4);
            QCOMPARE(listed(walledOff.reason.cells), "3,0");
            QCOMPARE(solved(tileMaze("S.."), pathfinder.id).verdict, Verdict::Invalid);
            Maze dot = tileMaze("S");
            dot.endpoints.goals = {cellId(0)};
            QCOMPARE(solved(dot, pathfinder.id).moves(), 0);
        }
    }

    void theNearestOfSeveralGoalsWins()
    {
        for (const char* id : {"bfs", "astar"})
            QCOMPARE(solved(tileMaze("G.S...G"), id).moves(), 2);
    }

    void diagonalRulesDifferAtCorners()
    {
        constexpr double diagonal = std::numbers::sqrt2;
        QCOMPARE(solved(tileMaze("S#|.G"), "astar", Diagonals::Cut).cost, diagonal);
        QCOMPARE(solved(tileMaze("S#|.G"), "astar", Diagonals::Open).cost, 2.0);
        QCOMPARE(solved(tileMaze("S#|#G"), "astar", Diagonals::Cut).verdict, Verdict::Unsolvable);
        QCOMPARE(solved(tileMaze("S#|#G"), "astar", Diagonals::Always).cost, diagonal);
        QCOMPARE(solved(tileMaze("....G|.#...|S...."), "astar", Diagonals::Open).cost, 2 + 2 * diagonal);
    }

    void aStarHeadsStraightAcrossOpenGround()
    {
        QCOMPARE(solved(tileMaze("S....|.....|.....|....G"), "astar").expanded, 8);
    }

    void breadthFirstShowsItsFrontierAndParents()
    {
        Trace trace = traceOf(tileMaze(".S..G"), "bfs");
        QCOMPARE(marksAt(trace, 4), "fcf..");
        QCOMPARE(trace.planes().parentPort(cellId(0)), portOf(Direction::Right));
        QCOMPARE(trace.planes().parentPort(cellId(2)), portOf(Direction::Left));
        QCOMPARE(marksAt(trace, trace.end()), "vrrrr");
    }

    void depthFirstTellsItsLivePathFromAbandonedCells()
    {
        Trace trace = traceOf(tileMaze("G.S.."), "dfs");
        QCOMPARE(marksAt(trace, 3), "..ppc");
        QCOMPARE(marksAt(trace, 6), ".cpaa");
        QCOMPARE(marksAt(trace, trace.end()), "rrraa");
        QCOMPARE(marksAt(trace, 0), ".....");
    }
};

QTEST_GUILESS_MAIN(PathfindersTest)
#include "pathfinders_test.moc"
