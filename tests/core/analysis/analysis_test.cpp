#include "core/analysis/analysis.h"
#include "core/graph/repeated_bfs.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

using namespace gridwright;
using namespace gridwright::test;

namespace analysis_test {

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void eachMarksTheRightCells_data()
    {
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("cells");
        QTest::newRow("distances") << "The furthest cell is 4 moves from the start" << "";
        QTest::newRow("dead-ends") << "3 dead ends" << "5,0 3,1 5,1";
        QTest::newRow("junctions") << "1 junction" << "1,0";
        QTest::newRow("loops") << "1 loop, through 4 cells" << "0,0 1,0 0,1 1,1";
        QTest::newRow("regions") << "2 separate regions" << "";
        QTest::newRow("choke-points") << "3 choke points" << "1,0 2,0 3,0";
        QTest::newRow("longest-route") << "The longest route takes 5 moves" << "1,0 2,0 3,0 0,1 1,1 3,1";
    }

    void eachMarksTheRightCells()
    {
        const Maze maze = tileMaze("S...#.|..#G#.");
        const AnalysisResult insight = withId(analyses(), QTest::currentDataTag()).run(maze, {});
        QTEST(translated(insight.summary), "summary");
        QTEST(listed(pointsWhere(
                  maze.size(),
                  [&](Point p) { return insight.planes.mark(maze.topology().cellAt(p)) != Mark::None; })),
              "cells");
    }

    void theLongestRouteMatchesTryingEveryCell()
    {
        for (const auto& [name, mazeSpec] : everyKindOfGrid()) {
            for (int seed = 0; seed < 6; ++seed) {
                const Maze maze = generated("backtracker", mazeSpec, seed, {{"remove-walls", 8 * seed}});
                const MazeGraph graph(maze);
                RepeatedBfs sweep(graph, {});
                int longest = 0;
                for (const CellId cell : maze.topology().cells())
                    longest = std::max(longest, sweep.distanceTo(sweep.from(cell).back()));
                const Diameter diameter = diameterOf(graph, {});
                QVERIFY2(diameter.isProved && diameter.moves == longest, qPrintable(name));
            }
        }
    }

    void allCopeWithAMazeWithoutFloor()
    {
        for (const Analysis& analysis : analyses())
            QVERIFY(!analysis.run(tileMaze("##"), {}).summary.isEmpty());
    }
};

REGISTER_TEST(AnalysisTest)

} // namespace analysis_test

#include "analysis_test.moc"
