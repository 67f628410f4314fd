#include "core/tiles/rooms.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace rooms_test {

Grid<bool> floorOf(std::string_view rows)
{
    const Maze dungeon = tileMaze(rows);
    Grid<bool> floor(dungeon.size());
    for (const Point point : pointsOf(floor.size()))
        floor[point] = dungeon.isFloor(dungeon.topology().cellAt(point));
    return floor;
}

QString outlinesIn(std::string_view rows)
{
    const Grid<bool> floor = floorOf(rows);
    QStringList outlines;
    for (const Polygon& room : roomsIn(*squareTiling(floor.size()), floor)) {
        std::vector<Point> corners;
        for (const Vector2 corner : room)
            corners.push_back({qRound(corner.x), qRound(corner.y)});
        outlines += listed(corners);
    }
    return outlines.join('|');
}

class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void corridorsPartRooms()
    {
        QCOMPARE(outlinesIn("...#..|S....G|...#..|##.###"), "0,0 3,0 3,3 0,3|4,0 6,0 6,3 4,3");
    }

    void aCrookedRoomLeavesItsWallsOut()
    {
        QCOMPARE(outlinesIn("..##|..##|....|...."), "0,0 2,0 2,2 4,2 4,4 0,4");
    }

    void twoRoomsMayShareACornerTile()
    {
        QCOMPARE(outlinesIn("..#|...|#.."), "0,0 2,0 2,2 0,2|1,1 3,1 3,3 1,3");
    }

    void aRoomOfHexagonsIsThreeWide()
    {
        const Grid<bool> flower = floorOf("#..#|...#|#..#|####");
        const std::vector<Polygon> rooms = roomsIn(*hexTiling(flower.size()), flower);
        QVERIFY(rooms.size() == 1 && rooms.front().size() == 18);
        QVERIFY(roomsIn(*hexTiling({4, 2}), floorOf("....|....")).empty());
    }
};

REGISTER_TEST(RoomsTest)

} // namespace rooms_test

#include "rooms_test.moc"
