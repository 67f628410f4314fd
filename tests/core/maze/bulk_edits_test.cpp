#include "core/graph/statistics.h"
#include "core/maze/bulk_edits.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

using namespace gridwright;
using namespace gridwright::test;

namespace bulk_edits_test {

Cells allOf(const Topology& topology, int floor = 0)
{
    return cellsWithin(topology, floor, {}, topology.tiling().extent());
}

class BulkEditsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void turningAboutAPivotTakesCellsToCells()
    {
        for (const ShapeInfo& shape : shapes()) {
            const Topology topology({shape.shape, {12, 12}});
            const Tiling& tiling = topology.tiling();
            for (const Isometry& turn : {Isometry::rotation(leastRotation(topology)),
                                         Isometry::of(leftToRight), Isometry::of(topToBottom)}) {
                const Vector2 pivot = pivotNear(topology, {5.2, 4.9});
                const Isometry isometry = turn.taking(pivot, pivotNear(topology, {6.9, 5.8}));
                std::size_t landed = 0;
                for (const CellId cell : topology.cells()) {
                    const CellId image = imageOf(topology, cell, isometry, topology, 0);
                    if (image == noCell)
                        continue;
                    ++landed;
                    QVERIFY2((tiling.centreOf(topology.pointOf(image)) -
                              isometry(tiling.centreOf(topology.pointOf(cell))))
                                     .length() < 1e-6,
                             std::string(shape.id).c_str());
                }
                QVERIFY(2 * landed > topology.cellCount());
            }
        }
    }

    void clearingAndStampingBackRestoresAnyMaze()
    {
        for (const auto& [name, mazeSpec] : everyKindOfGrid()) {
            Maze maze = generated("backtracker", mazeSpec, 3);
            maze.recipe.reset();
            Maze rebuilt = maze;
            const Cells cells = allOf(maze.topology());
            clear(rebuilt, cells);
            QVERIFY(rebuilt != maze);
            stamp(rebuilt, 0, maze, cells, {});
            QVERIFY2(rebuilt == maze, qPrintable(name));
        }
    }

    void aTurnedMazeIsTheSameMaze()
    {
        for (const auto& [name, mazeSpec] : everyKindOfGrid()) {
            if (!mazeSpec.topology->hasSquareCells())
                continue;
            Maze maze = generated("kruskal", mazeSpec, 4);
            maze.recipe.reset();
            const Maze once = turned(maze, clockwise);
            QCOMPARE(once.size(), Size(maze.size().height, maze.size().width));
            QCOMPARE(statisticsOf(once).deadEnds, statisticsOf(maze).deadEnds);
            QVERIFY2(turned(once, anticlockwise) == maze, qPrintable(name));
            QVERIFY(turned(turned(maze, leftToRight), topToBottom) == turned(maze, halfTurn));
        }
    }

    void trimmingAndWallingLeaveOneLayerOfWall()
    {
        const Maze walled = tileMaze("####|#SG#|####");
        QVERIFY(withOuterWalls(tileMaze("SG#")) == walled);
        QVERIFY(trimmed(tileMaze("######|######|###SG#|######")) == walled);
    }
};

REGISTER_TEST(BulkEditsTest)

} // namespace bulk_edits_test

#include "bulk_edits_test.moc"
