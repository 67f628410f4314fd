#include "core/generators/maze_series.h"
#include "core/graph/repeated_bfs.h"
#include "core/walking/racing.h"
#include "core/walking/steering.h"
#include "tests/support/fixtures.h"

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace walking_test {

std::vector<Maze> mazesOfEveryGrid()
{
    std::vector<Maze> mazes;
    Recorder silent;
    for (const ShapeInfo& info : shapes()) {
        for (const int floors : {1, info.shape == Shape::Weave ? 1 : 2})
            mazes.push_back(generateMaze(topologyOf({info.shape, {11, 9}, floors}),
                                         {"kruskal", mazes.size(), {{"braid", 0.5}}}, silent));
    }
    return mazes;
}

class WalkingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void fourKeysReachEveryCellOfEveryGrid()
    {
        for (const Maze& maze : mazesOfEveryGrid()) {
            const Topology& topology = maze.topology();
            for (const CellId cell : topology.cells()) {
                for (Port port = 0; port < topology.portCount(); ++port) {
                    const CellId wanted = maze.passage(cell, port).cell;
                    if (wanted == noCell || topology.floorOf(wanted) != topology.floorOf(cell))
                        continue;

                    // Once its rivals have been tried.
                    const auto takesIt = [&](Direction key) {
                        return portToward(maze, cell, {1.0 * offset(key).x, 1.0 * offset(key).y},
                                          [&](CellId other) { return other == wanted ? 0 : 1; }) == port;
                    };
                    QVERIFY2(std::ranges::any_of(allDirections, takesIt),
                             topology.nameOf(cell).append(topology.id()).c_str());
                }
            }
        }
    }

    void theMouseAndTheEyeReachOnlySoFar()
    {
        const Maze maze = tileMaze("S.........G|###########|...........");
        QCOMPARE(shortWayTo(maze, cellId(0), cellId(6)).size(), 6U);
        QVERIFY(shortWayTo(maze, cellId(0), cellId(7)).empty() &&
                shortWayTo(maze, cellId(0), cellId(22)).empty());
        const std::vector<CellId> seen = cellsInSight(maze, cellId(0));
        QCOMPARE(std::set(seen.begin(), seen.end()).size(), 10U);
        QCOMPARE(std::ranges::max(seen), cellId(15));
    }

    void racersStartApartAndEquallyFarFromTheGoal()
    {
        for (const Maze& maze : mazesOfEveryGrid()) {
            const MazeGraph graph(maze);
            RepeatedBfs sweep(graph, {});
            const int furthest = sweep.distanceTo(sweep.from(maze.endpoints.goals.at(0)).back());
            const auto [one, other] = fairStartsIn(maze, {});
            QVERIFY(one != other);
            QCOMPARE(sweep.distanceTo(one), sweep.distanceTo(other));
            QVERIFY(2 * sweep.distanceTo(one) >= furthest);
        }
        QCOMPARE(fairStartsIn(tileMaze("S..G"), {}), (std::array{cellId(0), cellId(0)}));
        VERIFY_HOLDS(refusalOf([] { fairStartsIn(tileMaze("S#G"), {}); }), "nothing to race through");
    }

    void everyAlgorithmWalksOnlyThroughPassagesToTheGoal()
    {
        for (const Maze& maze : mazesOfEveryGrid()) {
            for (const Pathfinder& pathfinder : pathfinders()) {
                if (!pathfinder.objectionTo(maze).isEmpty())
                    continue;
                CellId at = *maze.endpoints.start;
                bool onlyWalks = true;
                for (const auto [cell, isStep] : turnsOf(maze, pathfinder, at, {})) {
                    QVERIFY(!isStep || portBetween(maze, std::exchange(at, cell), cell));
                    onlyWalks = onlyWalks && isStep;
                }
                QVERIFY(maze.endpoints.isGoal(at) || !pathfinder.whyItMayFail.isEmpty());
                if (pathfinder.id == "bfs" || pathfinder.id == "dead-end-filling")
                    QVERIFY(!onlyWalks);
                if (pathfinder.id == "tremaux" || pathfinder.id == "wall-follower")
                    QVERIFY(onlyWalks);
            }
        }
    }

    void aSeriesGoesOnWithTheNextSeeds()
    {
        Recorder silent;
        const SharedTopology grid = topologyOf({Shape::Hex, {6, 5}});
        const Maze first = generateMaze(grid, {"prim", maxSeed, {{"braid", 0.5}}}, silent);
        QVERIFY(laterInSeries(first, 2, {}) == generateMaze(grid, {"prim", 1, {{"braid", 0.5}}}, silent));
        QVERIFY(laterInSeries(Maze(grid, WallStyle::Thin), 1, {}) ==
                generateMaze(grid, {"backtracker", 1}, silent));
    }
};

REGISTER_TEST(WalkingTest)

} // namespace walking_test

#include "walking_test.moc"
