#include "core/maze/bulk_edits.h"
#include "core/maze/doorways.h"
#include "core/maze/geometry.h"
#include "core/maze/reshaping.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

using namespace gridwright;
using namespace gridwright::test;

namespace doorways_test {

Maze edited(Maze maze, Point cell, Direction side, bool isPresent)
{
    const auto [endpoints, chosen] =
        withOuterWall(maze, {maze.topology().cellAt(cell), portOf(side)}, isPresent);
    maze.endpoints = endpoints;
    maze.chosenDoorways = chosen;
    return maze;
}

// "0,0:3", with the entrance first.
QString gapsIn(const Maze& maze)
{
    QStringList gaps;
    for (const Doorway& each : doorwaysOf(maze))
        gaps += QString::fromStdString(maze.topology().nameOf(each.wall.cell)) + ':' +
                QString::number(each.wall.port);
    return gaps.join(' ');
}

class DoorwaysTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void onEveryGridTheyLeadOutOfTheMaze()
    {
        for (const auto& [name, mazeSpec] : everyKindOfGrid()) {
            const Maze maze = generated("backtracker", mazeSpec, 1);
            const Geometry geometry(maze.topology());
            const std::vector<Doorway> doorways = doorwaysOf(maze);
            if (!maze.isMasked() && maze.style() == WallStyle::Thin) // Rings start at their centre.
                QCOMPARE(doorways.size(), maze.topology().spec().shape == Shape::Polar ? 1U : 2U);
            for (const Doorway& each : doorways) {
                const CellId outside = geometry.cellUnder(each.middle + each.outward * 0.1);
                QVERIFY2(outside == noCell || maze.tiles()[outside] == Tile::Void, qPrintable(name));
                QCOMPARE(geometry.cellUnder(each.middle - each.outward * 0.1), each.wall.cell);
                QCOMPARE(each.isEntrance, each.wall.cell == maze.endpoints.start);
            }
        }
    }

    void theOuterWallDoesWhatItSeemsTo()
    {
        const Maze maze = generated("prim", squareTopology({6, 4}), 1);
        QCOMPARE(gapsIn(maze), "0,0:3 5,3:1");
        QCOMPARE(gapsIn(edited(maze, {0, 0}, Direction::Up, false)), "0,0:0 5,3:1");
        QCOMPARE(gapsIn(edited(maze, {0, 0}, Direction::Left, true)), "5,3:1");
        QCOMPARE(gapsIn(edited(maze, {4, 3}, Direction::Down, false)), "0,0:3 4,3:2");
        QCOMPARE(gapsIn(edited(maze, {0, 2}, Direction::Left, false)), "0,2:3 5,3:1");
        QVERIFY(edited(maze, {2, 0}, Direction::Up, true) == maze);
        QVERIFY(edited(maze, {0, 0}, Direction::Left, false) == maze);

        Maze blank(squareTopology({6, 4}), WallStyle::Thin);
        blank = edited(edited(blank, {2, 0}, Direction::Up, false), {3, 0}, Direction::Up, false);
        QCOMPARE(gapsIn(blank), "2,0:0 3,0:0");
    }

    void aChosenSideSurvivesChangesToTheWholeMaze()
    {
        const Maze plain = generated("prim", squareTopology({6, 4}), 1);
        const Maze maze = edited(edited(plain, {0, 0}, Direction::Up, false), {5, 3}, Direction::Right, true);
        QCOMPARE(gapsIn(filledWithWalls(maze)), "0,0:0");
        QCOMPARE(gapsIn(regridded(maze, {Shape::Square, {6, 3}})), "0,0:0");
        QCOMPARE(gapsIn(turned(maze, clockwise)), "3,0:1");
        QVERIFY(toTiles(maze).chosenDoorways.empty());
    }

    void aChosenSideIsSaved()
    {
        const Maze plain = generated("prim", squareTopology({6, 4}), 1);
        const Maze maze = edited(edited(plain, {0, 0}, Direction::Up, false), {5, 3}, Direction::Right, true);
        const QByteArray text = QByteArray::fromStdString(mazeFormat().write(maze));
        QVERIFY(text.startsWith("Gridwright maze 4") &&
                mazeFormat().write(plain).starts_with("Gridwright maze 1"));
        QVERIFY(std::get<Maze>(readBytes(text).content) == maze);
        QCOMPARE(gapsIn(std::get<Maze>(readFile(SOURCE_DIR "/tests/samples/version-4.maze").content)),
                 "0,0:0");
        for (const char* wrong : {"0,0 9", "0,0", "9,9 0"})
            VERIFY_HOLDS(refusalOf([&] { readBytes(QByteArray(text).replace("0,0 0", wrong)); }), "line 7");
    }
};

REGISTER_TEST(DoorwaysTest)

} // namespace doorways_test

#include "doorways_test.moc"
