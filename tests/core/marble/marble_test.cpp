#include "core/base/polygon.h"
#include "core/base/random.h"
#include "core/maze/weave.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"
#include "tests/trials/marble_pilot.h"

#include <QtMath>

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace marble_test {

using Phase = MarbleRun::Phase;
constexpr double frame = 1.0 / 60;

MarbleRun runIn(const Maze& maze, const ModelSettings& settings = {})
{
    return MarbleRun(std::make_shared<const Course>(courseOf(maze, settings, {})));
}

void push(MarbleRun& run, Vector2 way, double seconds)
{
    run.steer(way);
    run.advance(seconds);
}

Maze openRoom(GridSpec grid)
{
    Maze maze(topologyOf(grid), WallStyle::Thin);
    maze.endpoints = cornerEndpoints(maze.tiles());
    return maze;
}

// Follows the marble by its position alone, whatever the run believes, and notes each wall that it passes.
class Witness {
public:
    explicit Witness(const Maze& maze) : m_maze(maze), m_layout(maze), m_cell(*maze.endpoints.start) {}

    void see(const MarbleRun& run)
    {
        const QVector3D position = run.marble().position();
        const bool isWeave = m_maze.topology().isWeave();
        const CellId cell = m_layout.cellUnder(position, isWeave ? 0 : qFloor(position.y() + 0.1F));
        if (cell == noCell) {
            faults += "It left the maze. ";
            return;
        }
        // Only the middle of a crossing tells its two levels apart.
        const QVector3D fromMiddle = position - m_layout.positionOf(cell);
        if (isWeave && std::max(std::abs(fromMiddle.x()), std::abs(fromMiddle.z())) > 0.5F)
            return;
        if (tunnelUnder(m_maze, cell) && position.y() < bridgeRise) {
            ++momentsInUnderpass;
            return;
        }
        momentsOnBridge += tunnelUnder(m_maze, cell) ? 1 : 0;
        floors.insert(m_maze.topology().floorOf(cell));
        if (cell != m_cell && !isJoined(m_cell, cell))
            faults += QString::fromStdString("It went from " + m_maze.topology().nameOf(m_cell) + " to " +
                                             m_maze.topology().nameOf(cell) + ". ");
        m_cell = cell;
    }

    CellId cell() const { return m_cell; }

    QString faults;
    std::set<int> floors;
    int momentsOnBridge = 0;
    int momentsInUnderpass = 0;

private:
    bool isJoined(CellId from, CellId to) const
    {
        return std::ranges::any_of(portsIn(m_maze.ports()[from]),
                                   [&](Port port) { return m_maze.passage(from, port).cell == to; });
    }

    const Maze& m_maze;
    Layout m_layout;
    CellId m_cell;
};

// The first seed whose route takes a bridge and an underpass, if the grid has any.
Maze mazeOn(const MazeSpec& spec)
{
    for (std::uint64_t seed = 1;; ++seed) {
        Maze maze = generated("backtracker", spec, seed);
        const std::vector<CellId> route = MarblePilot(maze).route();
        const auto isTunnel = [&](CellId a, CellId b) {
            return Layout(maze).positionOf(a).distanceToPoint(Layout(maze).positionOf(b)) > 3;
        };
        if (!maze.topology().isWeave() ||
            (std::ranges::adjacent_find(route, isTunnel) != route.end() &&
             std::ranges::any_of(route, [&](CellId cell) { return tunnelUnder(maze, cell).has_value(); })))
            return maze;
    }
}

class MarbleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void itIsSteeredToTheGoalAndNeverPassesAWall_data()
    {
        QTest::addColumn<int>("grid");
        QTest::addColumn<bool>("hasWalls");
        QTest::addColumn<double>("thickness");
        for (int grid = 0; const NamedBlueprint& each : everyKindOfGrid({9, 9})) {
            QTest::addRow("%s, walls", qPrintable(each.name)) << grid << true << 0.16;
            QTest::addRow("%s, paths", qPrintable(each.name)) << grid << false << 0.16;
            if (!each.mazeSpec.mask)
                QTest::addRow("%s, thick", qPrintable(each.name))
                    << grid << true << ModelSettings::thickestWall;
            ++grid;
        }
    }
    void itIsSteeredToTheGoalAndNeverPassesAWall()
    {
        QFETCH(const int, grid);
        QFETCH(const bool, hasWalls);
        QFETCH(const double, thickness);
        const Maze maze = mazeOn(everyKindOfGrid({9, 9})[grid].mazeSpec);
        MarbleRun run = runIn(maze, {hasWalls ? ModelStyle::Walls : ModelStyle::Paths, 0.6, thickness});
        MarblePilot pilot(maze);
        Witness witness(maze);
        while (run.phase() != Phase::Arrived && run.falls() == 0 &&
               run.seconds() < 3 * static_cast<double>(pilot.route().size())) {
            if (const auto isUp = pilot.liftFor(run))
                run.takeLift(*isUp);
            push(run, pilot.pushFor(run), frame);
            witness.see(run);
        }
        run.advance(1);
        witness.see(run);
        QCOMPARE(run.falls(), 0);
        QCOMPARE(witness.faults, "");
        QVERIFY2(maze.endpoints.isGoal(witness.cell()), maze.topology().nameOf(witness.cell()).c_str());
        QCOMPARE(std::ssize(witness.floors), maze.topology().floors());
        QCOMPARE(witness.momentsOnBridge > 0 && witness.momentsInUnderpass > 0, maze.topology().isWeave());
    }

    void noWildSteeringGetsThroughTheThinnestAndLowestWalls()
    {
        Random random(3);
        for (const NamedBlueprint& grid : everyKindOfGrid({7, 7})) {
            if (grid.mazeSpec.mask)
                continue;
            const Maze maze = generated("kruskal", grid.mazeSpec, 2);
            MarbleRun run =
                runIn(maze, {ModelStyle::Walls, ModelSettings::lowestWall, ModelSettings::thinnestWall});
            Witness witness(maze);
            for (int shove = 0; shove < 60; ++shove) {
                run.steer(directionAt(random.below(628) / 100.0));
                run.takeLift(random.chance(0.5));
                for (int left = random.between(20, 300); left > 0; --left) {
                    run.advance(MarblePhysics::secondsAStep);
                    witness.see(run);
                }
            }
            QVERIFY2(witness.faults.isEmpty() && run.falls() == 0,
                     qPrintable(grid.name + ": " + witness.faults));
        }
    }

    void aWallStopsItAtTopSpeed()
    {
        Maze maze = openRoom({Shape::Square, {2, 1}});
        maze.setOpen(cellId(0), rightSide, false);
        const Model model = modelOf(maze, {.wallThickness = ModelSettings::thinnestWall});
        for (int headStart = 0; headStart < 8; ++headStart) {
            MarblePhysics marble(maze, model, 0.1F);
            marble.putOn(cellId(0));
            for (int step = 0; step < 100; ++step) {
                marble.setHorizontalVelocity({step < headStart ? 1.0F : 1000.0F, 0, 0});
                marble.step({}, 0);
                QVERIFY(marble.position().x() < 0.45F);
            }
        }
    }

    void seamsBetweenPiecesCannotBeFelt()
    {
        for (const ShapeInfo& shape : shapes()) {
            for (const ModelStyle style : {ModelStyle::Walls, ModelStyle::Paths}) {
                Maze room = openRoom({shape.shape, {25, 25}, shape.shape == Shape::Weave ? 1 : 2});
                room.endpoints.start =
                    room.topology().cellAt(shape.shape == Shape::Polar ? Point() : Point{4, 4}, 0);
                for (const CellId cell :
                     cellsUpTo(room.topology().floors() > 1 ? room.topology().cellsOnFloor() : 0))
                    room.setOpen(cell, room.topology().up(),
                                 indexOf(cell) % 3 == 0); // It rolls over plates too.
                MarbleRun run = runIn(room, {style});
                run.steer(directionAt(0.6));
                float speed = 0;
                for (int step = 0; step < 600; ++step) {
                    run.advance(MarblePhysics::secondsAStep);
                    QVERIFY2(std::abs(run.marble().position().y() - run.course().marbleRadius) < 0.001F,
                             shape.id.data());
                    QVERIFY2(run.marble().velocity().length() >= speed - 0.001F, shape.id.data());
                    speed = run.marble().velocity().length();
                }
                QVERIFY(speed > 3.5F && run.falls() == 0);
            }
        }
    }

    void itSlidesAlongAWallWithoutCatching()
    {
        MarbleRun run = runIn(openRoom({Shape::Square, {30, 2}}));
        push(run, {1, -1}, 1.5);
        const float line = run.marble().position().z();
        for (int step = 0; step < 900; ++step) {
            const float speed = run.marble().velocity().x();
            run.advance(MarblePhysics::secondsAStep);
            QVERIFY(run.marble().velocity().x() >= speed - 0.001F);
            QVERIFY(std::abs(run.marble().position().z() - line) < 0.002F);
        }
        QVERIFY(run.marble().position().x() > 10);
    }

    void itRollsAndDoesNotSlide()
    {
        MarbleRun run = runIn(openRoom({Shape::Square, {9, 1}}));
        push(run, {1, 0}, 0.35);
        const QVector3D top = run.marble().orientation().rotatedVector({0, 1, 0});
        const float turned = std::atan2(top.x(), top.y());
        QVERIFY(turned > 1 &&
                std::abs(turned * run.course().marbleRadius - run.marble().position().x()) < 0.01F);
    }

    void theFrameRateDoesNotMatter()
    {
        const Maze maze = generated("prim", topologyOf({Shape::Hex, {6, 6}}), 1);
        MarbleRun smooth = runIn(maze);
        MarbleRun jerky = runIn(maze);
        for (int frames = 0; frames < 256; ++frames)
            push(smooth, {0.6, 0.8}, 1.0 / 128 + 1e-9);
        for (int frames = 0; frames < 16; ++frames)
            push(jerky, {0.6, 0.8}, 1.0 / 8 + 1e-9);
        QCOMPARE(smooth.seconds(), jerky.seconds());
        QCOMPARE(smooth.marble().position(), jerky.marble().position());
    }

    void theClockStartsAtTheFirstPushAndStopsAtTheGoal()
    {
        MarbleRun run = runIn(openRoom({Shape::Square, {4, 1}}));
        push(run, {}, 5);
        QCOMPARE(run.seconds(), 0);
        push(run, {1, 0}, 5);
        QCOMPARE(run.phase(), Phase::Arrived);
        QVERIFY(run.seconds() > 0.7 && run.seconds() < 1.5);
    }

    void afterAFallItComesBackAtTheLastCheckpoint()
    {
        MarbleRun run = runIn(openRoom({Shape::Square, {30, 1}}), {ModelStyle::Paths});
        const auto fallOff = [&run] {
            for (const int falls = run.falls(); run.falls() == falls && run.seconds() < 60;)
                push(run, {0, 1}, frame);
            push(run, {}, 1);
        };
        fallOff();
        QCOMPARE(run.falls(), 1);
        QVERIFY(run.marble().position().distanceToPoint({0, run.course().marbleRadius, 0}) < 0.01F);
        while (run.marble().position().x() < 10 && run.seconds() < 60)
            push(run, {1, 0}, frame);
        fallOff();
        QCOMPARE(run.falls(), 2);
        QVERIFY(run.marble().position().distanceToPoint({8, run.course().marbleRadius, 0}) < 0.01F);
    }

    void itCannotSkimTheGapBetweenTwoPaths()
    {
        Maze maze = openRoom({Shape::Square, {7, 1}});
        maze.setOpen(cellId(5), rightSide, false);
        MarbleRun run = runIn(maze, {ModelStyle::Paths});
        push(run, {1, 0}, 2.2);
        QCOMPARE(run.falls(), 1);
        QVERIFY(!run.course().hasRoute && run.phase() != Phase::Arrived);
    }

    void roughGroundSlowsIt()
    {
        Maze maze = openRoom({Shape::Square, {9, 1}});
        MarbleRun plain = runIn(maze);
        for (const CellId cell : maze.topology().cells())
            maze.setCost(cell, 9);
        MarbleRun rough = runIn(maze);
        push(plain, {1, 0}, 20);
        push(rough, {1, 0}, 20);
        QVERIFY(rough.phase() == Phase::Arrived && rough.seconds() > 2 * plain.seconds());
    }

    void itRollsAsSmoothlyFarFromTheOrigin()
    {
        Maze maze = openRoom({Shape::Square, {100'000, 1}});
        maze.endpoints.start = cellId(99'990);
        MarbleRun run = runIn(maze);
        push(run, {0.1, 0}, 40);
        QCOMPARE(run.phase(), Phase::Arrived);
    }

    void aMazeWithoutAGoalIsRefused()
    {
        Maze maze = openRoom({Shape::Square, {3, 3}});
        maze.endpoints.goals.clear();
        VERIFY_HOLDS(refusalOf([&] { runIn(maze); }), "no goal");
    }
};

REGISTER_TEST(MarbleTest)

} // namespace marble_test

#include "marble_test.moc"
