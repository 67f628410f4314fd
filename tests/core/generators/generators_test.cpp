#include "core/base/grid.h"
#include "core/generators/maze_series.h"
#include "core/graph/disjoint_sets.h"
#include "core/graph/repeated_bfs.h"
#include "core/graph/statistics.h"
#include "core/maze/weave.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

using namespace gridwright;
using namespace gridwright::test;

namespace generators_test {

auto mazeGenerators()
{
    return generators() |
           std::views::filter([](const Generator& each) { return each.kind == Generator::Kind::Maze; });
}

int solutionMoves(const Maze& maze)
{
    const MazeGraph graph(maze);
    RepeatedBfs sweep(graph, {});
    sweep.from(*maze.endpoints.start);
    return sweep.distanceTo(maze.endpoints.goals.at(0));
}

MazeStatistics finished(const ParameterValues& touches)
{
    return statisticsOf(generated("prim", squareTopology({20, 20}), 5, touches));
}

// Neighbours must differ in colour just where they are in different sets. Adds those places to `borders`.
void compareColoursWithSets(const Topology& grid, const Planes& planes, int& borders)
{
    DisjointSets sets(grid.cellCount());
    for (const CellId cell : grid.cells()) {
        for (const Port port : portsIn(planes[Layer::Ports][cell]))
            sets.join(indexOf(cell), indexOf(grid.follow(cell, port).cell));
    }
    for (const CellId cell : grid.cells()) {
        for (const Port side : {rightSide, bottomSide}) {
            const CellId other = grid.link(cell, side).cell;
            const std::uint32_t own = planes.word(Note::Groups, indexOf(cell));
            const std::uint32_t next = other == noCell ? 0 : planes.word(Note::Groups, indexOf(other));
            if (own == 0 || next == 0)
                continue;
            const bool isBorder = sets.rootOf(indexOf(cell)) != sets.rootOf(indexOf(other));
            QCOMPARE(own % groupColourCount != next % groupColourCount, isBorder);
            borders += isBorder ? 1 : 0;
        }
    }
}

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void tinyMazesAreSpanningTrees()
    {
        for (const Generator& generator : mazeGenerators()) {
            for (const Size size : {Size{1, 1}, Size{1, 9}, Size{9, 1}, Size{2, 2}, Size{3, 3}}) {
                for (int seed = 0; seed < 1000; ++seed) {
                    const MazeStatistics statistics =
                        statisticsOf(generated(generator.id, squareTopology(size), seed));
                    QCOMPARE(statistics.components, 1);
                    QCOMPARE(statistics.loops(), 0);
                }
            }
        }
    }

    void theSmallestGridsOfEveryShapeWork()
    {
        for (const Generator& generator : mazeGenerators()) {
            for (const ShapeInfo& shape : shapes()) {
                for (const Size size : {Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{2, 5}, Size{3, 3}}) {
                    const MazeSpec grid(topologyOf({shape.shape, size, shape.shape == Shape::Weave ? 1 : 2}));
                    if (generator.objectionTo(grid).isEmpty())
                        QCOMPARE(statisticsOf(generated(generator.id, grid, 1,
                                                        {{"open-rooms", 1},
                                                         {"corridors", 1},
                                                         {"braid", 1},
                                                         {"prune", 9},
                                                         {"furthest", 1}}))
                                     .components,
                                 1);
                }
            }
        }
    }

    // Percentages of the cells, as measured on other implementations of the same variants.
    void texturesMatchTheTextbook_data()
    {
        QTest::addColumn<double>("deadEnds");
        QTest::addColumn<double>("solution");
        QTest::newRow("backtracker") << 10.0 << 18.7;
        QTest::newRow("prim") << 32.3 << 2.3;
        QTest::newRow("prim-true") << 30.5 << 4.2;
        QTest::newRow("prim-cells") << 35.4 << 2.3;
        QTest::newRow("kruskal") << 30.5 << 4.1;
        QTest::newRow("wilson") << 29.3 << 4.6;
        QTest::newRow("aldous-broder") << 29.3 << 4.6;
        QTest::newRow("binary-tree") << 25.0 << 2.0;
        QTest::newRow("sidewinder") << 27.7 << 2.6;
        QTest::newRow("eller") << 29.9 << 4.2;
        QTest::newRow("hunt-and-kill") << 9.4 << 4.9;
        QTest::newRow("division") << 23.4 << 7.1;
        QTest::newRow("growing-tree") << 27.6 << 2.2;
    }

    void texturesMatchTheTextbook()
    {
        QFETCH(const double, deadEnds);
        QFETCH(const double, solution);
        double ourDeadEnds = 0;
        double ourSolution = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const Maze maze = generated(QTest::currentDataTag(), squareTopology({100, 100}), seed);
            ourDeadEnds += static_cast<double>(statisticsOf(maze).deadEnds) / 10'000;
            ourSolution += (solutionMoves(maze) + 1.0) / 10'000;
        }
        QVERIFY2(std::abs(ourDeadEnds - deadEnds) < 0.5, qPrintable(QString::number(ourDeadEnds)));
        QVERIFY2(std::abs(ourSolution / solution - 1) < 0.12, qPrintable(QString::number(ourSolution)));
    }

    // A 3×3 grid has 192 spanning trees. With 191 degrees of freedom, chi-squared passes 257 once in 1,000.
    void onlyTheRandomWalksAreUniform()
    {
        const auto chiSquared = [](const char* id) {
            constexpr int each = 200;
            std::map<std::string, int> counts;
            for (int seed = 0; seed < 192 * each; ++seed) {
                const Maze maze = generated(id, squareTopology({3, 3}), seed);
                ++counts[{maze.ports().begin(), maze.ports().end()}];
            }
            double sum = static_cast<double>(192 - counts.size()) * each;
            for (const auto& [maze, count] : counts)
                sum += std::pow(count - each, 2) / each;
            return sum;
        };
        QVERIFY(chiSquared("wilson") < 257);
        QVERIFY(chiSquared("aldous-broder") < 257);
        QVERIFY(chiSquared("prim") > 257);
    }

    void truePrimAndKruskalBuildTheSameMaze()
    {
        for (const auto& [name, mazeSpec] : everyKindOfGrid())
            QVERIFY2(generated("prim-true", mazeSpec, 3).ports() == generated("kruskal", mazeSpec, 3).ports(),
                     qPrintable(name));
    }

    void growingTreeSpansPrimToTheBacktracker()
    {
        const auto deadEnds = [](double pick) {
            return statisticsOf(generated("growing-tree", squareTopology({100, 100}), 1, {{"pick", pick}}))
                .deadEnds;
        };
        QVERIFY(std::abs(deadEnds(1) - 1000) < 100);
        QVERIFY(deadEnds(1) < deadEnds(3) && deadEnds(3) < deadEnds(0));
    }

    void eachFinishingTouchDoesWhatItSays()
    {
        QCOMPARE(finished({{"braid", 1}}).deadEnds, 0);
        QCOMPARE(finished({{"remove-walls", 17}}).loops(), 17);
        QCOMPARE(finished({{"remove-walls", 1e6}}).loops(), 19 * 19);
        QVERIFY(finished({{"open-rooms", 1}}).loops() > 0);
        QVERIFY(finished({{"corridors", 3}, {"corridor-width", 2}}).loops() > 6);
        const Maze pruned = generated("prim", squareTopology({20, 20}), 5, {{"prune", 1000}});
        QCOMPARE(statisticsOf(pruned).cells, solutionMoves(pruned) + 1);
        const Maze apart = generated("prim", squareTopology({20, 20}), 5, {{"furthest", 1}});
        QCOMPARE(solutionMoves(apart), diameterOf(MazeGraph(apart), {}).moves);
    }

    void aPaintedMazeCanBeReworked()
    {
        for (const auto& [name, mazeSpec] : everyKindOfGrid()) {
            Maze maze = generated("backtracker", mazeSpec, 2);
            maze.setCost(*maze.endpoints.start, 4);
            Recorder silent;
            if (maze.style() == WallStyle::Tiles) {
                VERIFY_HOLDS(refusalOf([&] { reworkMaze(maze, {}, silent); }), "made of tiles");
                continue;
            }
            const Maze reworked = reworkMaze(maze, {{}, 1, {{"remove-walls", 3}}}, silent);
            QCOMPARE(statisticsOf(reworked).loops(), 3);
            QVERIFY(reworked.endpoints == maze.endpoints && reworked.hasTerrain() && reworked.recipe->edited);
        }
    }

    void tileMazesOfEvenSizeAreClosedAndConnected()
    {
        for (const Size size : {Size{6, 6}, Size{6, 5}, Size{3, 3}}) {
            MazeSpec mazeSpec(squareTopology(size));
            mazeSpec.style = WallStyle::Tiles;
            const Maze maze = generated("backtracker", mazeSpec, 1);
            QCOMPARE(maze.size(), size);
            QCOMPARE(statisticsOf(maze).components, 1);
            QVERIFY(pointsWhere(size, [&](Point p) {
                        return size.isOnBorder(p) && maze.isFloor(maze.topology().cellAt(p));
                    }).empty());
        }
    }

    void aWeaveHasTunnelsAndFloorsHaveFewStairs()
    {
        const Maze weave = generated("backtracker", topologyOf({Shape::Weave, {20, 20}}), 1);
        QVERIFY(std::ranges::count_if(weave.topology().cells(), [&](CellId cell) {
                    return tunnelUnder(weave, cell).has_value();
                }) > 20);
        const Maze tower = generated("prim", topologyOf({Shape::Square, {20, 20}, 3}), 1, {{"stairs", 1}});
        QCOMPARE(
            std::ranges::count_if(tower.topology().cells(),
                                  [&](CellId cell) { return tower.isOpen(cell, tower.topology().up()); }),
            2);
    }

    void badRecipesAreRefusedWithTheChoices()
    {
        const SharedTopology grid = squareTopology({2, 2});
        VERIFY_HOLDS(refusalOf([&] { generated("nonesuch", grid, 1); }), "backtracker, prim");
        VERIFY_HOLDS(refusalOf([&] { generated("prim", grid, 1, {{"braid", 1.5}}); }), "from 0 to 1");
        VERIFY_HOLDS(refusalOf([&] { generated("prim", grid, 1, {{"corridor-width", 0}}); }), "from 1 to 20");
        VERIFY_HOLDS(refusalOf([&] { generated("prim", grid, 1, {{"prune", 0.5}}); }), "whole number");
        VERIFY_HOLDS(refusalOf([&] { generated("caves", grid, 1); }), "from 7 to");
    }

    void setsThatTouchNeverShareAColour()
    {
        for (const char* id : {"kruskal", "eller"}) {
            const SharedTopology grid = squareTopology({80, 30});
            Trace trace = traceOf([&](Recorder& recorder) { generateMaze(grid, {id, 3}, recorder); });
            int borders = 0;
            for (StepCount position = 0; position < trace.end(); position += 23) {
                trace.moveTo(position);
                compareColoursWithSets(*grid, trace.planes(), borders);
            }
            QVERIFY(borders > 500);
        }
    }

    void aSeriesRepeatsNoMazeWhileThereIsAnother()
    {
        const Maze small = tileMaze("########|#S.....#|#......#|#......#|#.....G#|########");
        MazeSeries series(small);
        QVERIFY(series.at(1, {}).maze->tiles() != series.at(2, {}).maze->tiles());
        QVERIFY(!series.at(2, {}).isRepeat && series.at(40, {}).isRepeat);
        const Maze& third = *series.at(2, {}).maze;
        QVERIFY(third == generated("backtracker", mazeSpecOf(small), third.recipe->seed));
    }
};

REGISTER_TEST(GeneratorsTest)

} // namespace generators_test

#include "generators_test.moc"
