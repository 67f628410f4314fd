#include "core/base/grid.h"
#include "core/graph/statistics.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

using namespace gridwright;
using namespace gridwright::test;

namespace dungeons_test {

auto dungeonGenerators()
{
    return generators() |
           std::views::filter([](const Generator& each) { return each.kind == Generator::Kind::Dungeon; });
}

constexpr Size roomsSize{60, 45};

Trace grownRooms(const ParameterValues& parameters)
{
    return traceOf([&](Recorder& recorder) {
        generateMaze(squareTopology(roomsSize), {"grown-rooms", 3, parameters}, recorder);
    });
}

class DungeonsTest : public QObject {
    Q_OBJECT

private slots:
    void byDefaultTheyAreConnectedEnclosedAndNeitherEmptyNorBare()
    {
        for (const Generator& generator : dungeonGenerators()) {
            for (const Size size :
                 {Size{7, 7}, Size{8, 8}, Size{9, 9}, Size{10, 10}, Size{12, 12}, Size{14, 13}, Size{17, 17},
                  Size{16, 9}, Size{7, 60}, Size{24, 20}, usualMazeSize, Size{150, 120}}) {
                for (int seed = 0; seed < (size.area() < 1000 ? 100 : 8); ++seed) {
                    const Maze dungeon = generated(generator.id, squareTopology(size), seed);
                    const MazeStatistics statistics = statisticsOf(dungeon);
                    const double share =
                        static_cast<double>(statistics.cells) / static_cast<double>(size.area());
                    QVERIFY2(statistics.components == 1 && share >= 0.15 && share <= 0.75,
                             qPrintable(QString("%1 %2x%3 seed %4: %5")
                                            .arg(QString::fromUtf8(generator.id))
                                            .arg(size.width)
                                            .arg(size.height)
                                            .arg(seed)
                                            .arg(share)));
                    QVERIFY(pointsWhere(size, [&](Point p) {
                                return size.isOnBorder(p) && dungeon.isFloor(dungeon.topology().cellAt(p));
                            }).empty());
                }
            }
        }
    }

    void theyAreConnectedAtTheEndsOfEveryRange()
    {
        for (const Generator& generator : dungeonGenerators()) {
            for (const auto& [name, mazeSpec] : everyKindOfGrid({31, 20})) {
                for (const Parameter& parameter : generator.objectionTo(mazeSpec).isEmpty()
                                                      ? generator.parameters
                                                      : std::vector<Parameter>()) {
                    for (const double value : {parameter.minimum, parameter.maximum}) {
                        const Maze dungeon =
                            generated(generator.id, mazeSpec, 1, {{std::string(parameter.id), value}});
                        QVERIFY2(statisticsOf(dungeon).components == 1 && problemsOf(dungeon).empty(),
                                 qPrintable(name + ' ' + QString::fromUtf8(parameter.id)));
                    }
                }
            }
        }
    }

    void grownRoomsKeepTheirBuffer()
    {
        for (const int buffer : {1, 4}) {
            Trace trace = grownRooms({{"buffer", buffer}});
            trace.moveTo(trace.end());
            const auto roomAt = [&](Point point) {
                return roomsSize.contains(point) ? trace.planes().word(Note::Groups, roomsSize.indexOf(point))
                                                 : 0;
            };
            for (const Point point : pointsWhere(roomsSize, roomAt)) {
                for (const Point step : pointsOf({2 * buffer + 1, 2 * buffer + 1})) {
                    const std::uint32_t near = roomAt(point + step - Point{buffer, buffer});
                    QVERIFY(near == 0 || near == roomAt(point));
                }
            }
        }
    }

    void aFloodEntersOnlyTheTwoRoomsThatItJoins()
    {
        Trace trace = grownRooms({});
        std::size_t linked = 0;
        const Planes& planes = trace.planes();
        for (; trace.position() < trace.end(); trace.moveTo(trace.position() + 1)) {
            linked += planes.word(Note::Links, 2 * linked) != 0 ? 1 : 0;
            const CellId cell = trace.stepBefore(trace.position() + 1)->subject;
            const std::uint32_t room = planes.word(Note::Groups, indexOf(cell));
            QVERIFY(planes.mark(cell) != Mark::Visited || room == 0 || room == linked || room == linked + 1);
        }
        QCOMPARE(linked, 11U);
    }

    void aSpanningTreeCanHaveExtraLoops()
    {
        Trace trace = grownRooms({{"links", 1}, {"loops", 3}});
        trace.moveTo(trace.end());
        QVERIFY(trace.planes().word(Note::Links, 2 * 14 - 1) != 0 &&
                trace.planes().word(Note::Links, 28) == 0);
    }
};

REGISTER_TEST(DungeonsTest)

} // namespace dungeons_test

#include "dungeons_test.moc"
