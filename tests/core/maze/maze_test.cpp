#include "core/graph/statistics.h"
#include "core/maze/reshaping.h"
#include "core/maze/topology.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace maze_test {

class MazeTest : public QObject {
    Q_OBJECT

private slots:

    void sizesOutOfRangeAreRefusedWithTheRange()
    {
        for (const Size size : {Size{0, 5}, Size{5, -1}, Size{100'001, 1}, Size{10'001, 10'000}})
            VERIFY_HOLDS(refusalOf([&] { squareTopology(size); }), "from 1 to 100000");
    }

    void aWallHasTwoSidesAndTheOuterOneStays()
    {
        Maze maze(squareTopology({2, 1}), WallStyle::Thin);
        maze.setOpen(cellId(0), portOf(Direction::Right), false);
        maze.setOpen(cellId(0), portOf(Direction::Up), true);
        QVERIFY(!maze.passage(cellId(1), portOf(Direction::Left)));
        QVERIFY(!maze.isOpen(cellId(0), portOf(Direction::Up)));
    }

    void statisticsCountOnlyFloor()
    {
        const MazeStatistics statistics = statisticsOf(tileMaze("...#.|..##.|##.##"));
        QCOMPARE(statistics.cells, 8);
        QCOMPARE(statistics.passages, 6);
        QCOMPARE(statistics.deadEnds, 3);
        QCOMPARE(statistics.components, 3);
        QCOMPARE(statistics.loops(), 1);
    }

    void tilesShowTheSameWallsWithoutStrayPillars()
    {
        Maze maze(squareTopology({3, 2}), WallStyle::Thin);
        maze.setOpen(cellId(2), portOf(Direction::Down), false);
        maze.endpoints = cornerEndpoints(maze.tiles());
        QVERIFY(toTiles(maze) == tileMaze("#######|#S....#|#...###|#....G#|#######"));
    }

    void resizingKeepsWallsAndMovesALostGoalInside()
    {
        QVERIFY(regridded(tileMaze("S#.|..G"), {Shape::Square, {2, 3}}) == tileMaze("S#|.G|.."));
    }

    void terrainThatIsPaintedAwayLeavesNoTrace()
    {
        Maze maze = tileMaze("S.G");
        maze.setCost(cellId(1), 5);
        QVERIFY(maze.hasTerrain() && maze != tileMaze("S.G"));
        maze.setCost(cellId(1), 1);
        QVERIFY(!maze.hasTerrain() && maze == tileMaze("S.G"));
    }

    void aStencilIsFittedIntoTheMiddle()
    {
        Grid<bool> stencil({2, 1});
        stencil[{1, 0}] = true;
        const Maze shaped = shapedBy(Maze(squareTopology({4, 4}), WallStyle::Thin),
                                     maskFrom(*squareTopology({4, 4}), stencil));
        QCOMPARE(
            listed(pointsWhere({4, 4}, [&](Point p) { return shaped.isFloor(shaped.topology().cellAt(p)); })),
            "2,1 3,1 2,2 3,2");
        QCOMPARE(statisticsOf(shaped).passages, 4);
        QVERIFY(problemsOf(shaped).empty());
    }

    void clearingWallsKeepsStairs()
    {
        Maze tower(topologyOf({Shape::Hex, {2, 2}, 2}), WallStyle::Thin);
        tower.setOpen(cellId(1), tower.topology().up(), true);
        QVERIFY(withoutWalls(tower) == tower);
    }

    void fillingSparesTheEndpoints()
    {
        QVERIFY(filledWithWalls(tileMaze("S..|..G")) == tileMaze("S##|##G"));
        QVERIFY(withoutWalls(tileMaze("S##|##G")) == tileMaze("S..|..G"));
    }

    void missingAndBuriedEndpointsAreProblems()
    {
        QCOMPARE(problemsOf(tileMaze("..")).size(), 2U);
        Maze maze = tileMaze("S.G");
        QVERIFY(problemsOf(maze).empty());
        maze.setTile(cellId(2), Tile::Solid);
        QCOMPARE(listed(merged(problemsOf(maze)).cells), "2,0");
    }

    void aWallRoundATileMazeMovesWithTheEdge()
    {
        const Maze room = tileMaze("######|#S.#.#|#....#|#...G#|######");
        QVERIFY(regridded(room, {Shape::Square, {4, 4}}) == tileMaze("####|#S.#|#.G#|####"));
        QVERIFY(regridded(room, {Shape::Square, {7, 6}}) ==
                tileMaze("#######|#S.#..#|#.....#|#...G.#|#.....#|#######"));
        QVERIFY(regridded(room, {Shape::Square, {7, 4}}) == tileMaze("#######|#S.#..#|#...G.#|#######"));
    }
};

REGISTER_TEST(MazeTest)

} // namespace maze_test

#include "maze_test.moc"
