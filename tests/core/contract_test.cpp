// What every algorithm promises, on every grid that it accepts.
#include "core/graph/statistics.h"
#include "core/maze/weave.h"
#include "core/pathfinders/pathfinder.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

#include <QCryptographicHash>

using namespace gridwright;
using namespace gridwright::test;

namespace contract_test {

ParameterValues everyTouch()
{
    return {{"braid", 0.4},   {"remove-walls", 5}, {"open-rooms", 2},
            {"corridors", 1}, {"prune", 1},        {"furthest", 1}};
}

QByteArray fileOf(const Maze& maze)
{
    return QByteArray::fromStdString(mazeFormat().write(maze));
}

// Empty if it is sound.
QString faultIn(const Maze& maze)
{
    for (const CellId cell : maze.topology().cells()) {
        for (const Port port : portsIn(maze.ports()[cell])) {
            const Link link = maze.topology().link(cell, port);
            if (!link || !maze.isOpen(link.cell, link.back) || !obstaclesTo(maze, {cell, port}).empty())
                return "a wall disagrees with its neighbours";
        }
    }
    if (statisticsOf(maze).components != 1 || !problemsOf(maze).empty())
        return "it is not one region with both endpoints";
    return std::get<Maze>(readBytes(fileOf(maze)).content) == maze ? QString()
                                                                   : "it does not reopen the same";
}

// Goes through the run and back, and leaves the playhead at the end. Empty if every step undoes exactly.
QString faultIn(Trace& trace, const AlgorithmInfo& info)
{
    const auto isExplained = [&](const Step& step) {
        const Message sentence =
            step.line < info.pseudocode.size() ? info.pseudocode[step.line].sentence : Message();
        return !sentence.isEmpty() &&
               (step.subject != noCell || sentence.text.find("%1") == std::string::npos);
    };
    std::vector<Planes> states{trace.planes()};
    while (trace.position() < trace.end()) {
        trace.moveTo(trace.position() + 1);
        if (!isExplained(*trace.stepBefore(trace.position())))
            return "a step has no sentence";
        if (trace.tally() != trace.planes().tally() ||
            worklistSize(trace.planes()) > 8 * trace.planes()[Layer::Marks].size())
            return "a count is wrong";
        states.push_back(trace.planes());
    }
    for (; !states.empty(); states.pop_back()) {
        trace.moveTo(std::ssize(states) - 1);
        if (trace.planes() != states.back())
            return "a step does not undo";
    }
    trace.moveTo(trace.end());
    return {};
}

// Empty if every step that takes a cell off the stack, queue or heap takes the one that was shown first.
QString faultInOrder(Trace& trace, WorklistKind kind)
{
    if (kind == WorklistKind::Bag) // It has no order.
        return {};
    constexpr std::size_t all = 100'000;
    int taken = 0;
    for (trace.moveTo(0); trace.position() < trace.end();) {
        const std::vector<WorklistEntry> before = worklistIn(trace.planes(), kind, all);
        trace.moveTo(trace.position() + 1);
        const CellId subject = trace.stepBefore(trace.position())->subject;
        const auto entriesIn = [&](const auto& entries) {
            return std::ranges::count(entries, subject, &WorklistEntry::cell);
        };
        if (entriesIn(worklistIn(trace.planes(), kind, all)) >= entriesIn(before))
            continue;
        if (before.front().cell != subject)
            return QString("step %1 takes another cell than the first").arg(trace.position());
        ++taken;
    }
    return kind == WorklistKind::Heap && taken == 0 ? "nothing is taken" : "";
}

bool isWalkable(const Maze& maze, const std::vector<CellId>& route)
{
    const auto isBlocked = [&](CellId from, CellId to) {
        return std::ranges::none_of(portsIn(maze.ports()[from]),
                                    [&](Port port) { return maze.passage(from, port).cell == to; });
    };
    return route.front() == maze.endpoints.start && maze.endpoints.isGoal(route.back()) &&
           std::ranges::adjacent_find(route, isBlocked) == route.end();
}

class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    // People keep seeds. If a fingerprint differs, mend the generator and leave the fingerprint alone.
    void generators_data()
    {
        QTest::addColumn<QByteArray>("fingerprint");
        QTest::addColumn<int>("gridCount");
        const QMap<QByteArray, std::pair<QByteArray, int>> pinned{
            {"backtracker", {"dbace4109ec9", 22}},    {"prim", {"79155c3ab301", 22}},
            {"prim-true", {"5bdd08fe40a6", 22}},      {"prim-cells", {"a5339bc7f315", 22}},
            {"kruskal", {"9c8a07a1c417", 22}},        {"wilson", {"5a3b58b29e55", 22}},
            {"aldous-broder", {"17539dbd7195", 22}},  {"eller", {"65c4f163a63b", 4}},
            {"hunt-and-kill", {"43b823685f96", 22}},  {"growing-tree", {"b8086e382673", 22}},
            {"binary-tree", {"84ea83f8fbcc", 22}},    {"sidewinder", {"d6ecc903a316", 4}},
            {"division", {"0dcfac278e9f", 4}},        {"grown-rooms", {"710805d35d98", 5}},
            {"rooms-and-mazes", {"3809ba90e816", 2}}, {"bsp", {"1fcd35fb745b", 2}},
            {"caves", {"61b6e923aa92", 5}},
        };
        for (const Generator& generator : gridwright::generators()) {
            const QByteArray id = QByteArrayView(generator.id).toByteArray();
            QTest::newRow(id) << pinned.value(id).first << pinned.value(id).second;
        }
    }

    void generators()
    {
        const Generator& generator = withId(gridwright::generators(), QTest::currentDataTag());
        const bool isMaze = generator.kind == Generator::Kind::Maze;
        QCryptographicHash hash(QCryptographicHash::Sha256);
        int accepted = 0;
        for (const auto& grid : everyKindOfGrid()) {
            const MazeSpec& mazeSpec = grid.mazeSpec;
            if (const Message objection = generator.objectionTo(mazeSpec); !objection.isEmpty()) {
                QCOMPARE(refusalOf([&] { generated(generator.id, mazeSpec, 1); }), translated(objection));
                continue;
            }
            ++accepted;
            for (std::uint64_t seed = 0; seed < 30; ++seed) {
                const Maze maze = generated(generator.id, mazeSpec, seed,
                                            isMaze && seed % 3 == 0 ? everyTouch() : ParameterValues());
                QCOMPARE(grid.name + faultIn(maze), grid.name);
                QVERIFY2(!isMaze || seed % 3 == 0 || statisticsOf(maze).loops() == 0, qPrintable(grid.name));
                hash.addData(fileOf(maze).mid(fileOf(maze).indexOf("\nmap:")));
            }

            const Recipe recipe{std::string(generator.id), 7, isMaze ? everyTouch() : ParameterValues()};
            std::optional<Maze> watched;
            Trace trace =
                traceOf([&](Recorder& recorder) { watched = generateMaze(mazeSpec, recipe, recorder); });
            QVERIFY2(watched == generated(generator.id, mazeSpec, recipe.seed, recipe.parameters),
                     qPrintable(grid.name));
            QCOMPARE(grid.name + faultIn(trace, generator.explained(recipe.parameters)), grid.name);
            if (workingTopology(mazeSpec, generator) == mazeSpec.topology)
                QVERIFY(trace.planes()[Layer::Ports] == watched->ports() &&
                        Plane<Tile>(trace.planes()[Layer::Tiles]) == watched->tiles());
        }
        QTEST(accepted, "gridCount");
        QTEST(hash.result().toHex().left(12), "fingerprint");
    }

    void pathfinders_data()
    {
        QTest::addColumn<bool>("isShortest");
        for (const Pathfinder& pathfinder : gridwright::pathfinders()) {
            const QByteArray id = QByteArrayView(pathfinder.id).toByteArray();
            // A pathfinder must find the fewest moves unless it is listed here.
            QTest::newRow(id) << !QByteArrayList{"dfs", "greedy", "wall-follower", "tremaux"}.contains(id);
        }
    }

    void pathfinders()
    {
        QFETCH(const bool, isShortest);
        const Pathfinder& pathfinder = withId(gridwright::pathfinders(), QTest::currentDataTag());
        Recorder silent;
        for (const auto& grid : everyKindOfGrid()) {
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const bool hasLoops = seed % 2 == 0;
                const Maze maze =
                    generated("kruskal", grid.mazeSpec, seed, hasLoops ? everyTouch() : ParameterValues());
                if (const Message objection = pathfinder.objectionTo(maze); !objection.isEmpty()) {
                    QCOMPARE(refusalOf([&] { findRoute(maze, pathfinder, {}, silent); }),
                             translated(objection));
                    continue;
                }
                const RouteResult result = findRoute(maze, pathfinder, {}, silent);
                if (result.verdict == Verdict::Unknown && hasLoops && !pathfinder.whyItMayFail.isEmpty())
                    continue;
                QVERIFY2(result.verdict == Verdict::Solved && isWalkable(maze, result.route),
                         qPrintable(grid.name));
                if (isShortest || !hasLoops)
                    QCOMPARE(result.moves(),
                             findRoute(maze, withId(gridwright::pathfinders(), "bfs"), {}, silent).moves());
                if (seed > 1)
                    continue;

                RouteResult watched;
                Trace trace =
                    traceOf([&](Recorder& recorder) { watched = findRoute(maze, pathfinder, {}, recorder); });
                QVERIFY(watched.route == result.route && watched.expanded == result.expanded);
                QCOMPARE(grid.name + faultIn(trace, pathfinder), grid.name);
                QCOMPARE(trace.tally()[static_cast<std::size_t>(Mark::Route)], std::ssize(result.route));
                QCOMPARE(grid.name + faultInOrder(trace, pathfinder.worklist), grid.name);
            }
        }
    }

    void theEntryShownFirstIsTakenNext_data() { pathfinders_data(); }

    // Open ground has the most ties.
    void theEntryShownFirstIsTakenNext()
    {
        const Pathfinder& pathfinder = withId(gridwright::pathfinders(), QTest::currentDataTag());
        Random random(3);
        for (int trial = 0; trial < 96; ++trial) {
            Maze maze(squareTopology({12, 9}), WallStyle::Tiles);
            for (const CellId cell : maze.topology().cells()) {
                maze.setTile(cell, random.chance(0.15) ? Tile::Solid : Tile::Floor);
                if (trial >= 48 && pathfinder.id != "jps" && random.chance(0.3))
                    maze.setCost(cell, static_cast<TerrainCost>(2 + random.below(8)));
            }
            maze.endpoints = cornerEndpoints(maze.tiles());
            RouteOptions options{diagonalRules()[trial % 4].diagonals};
            if (std::ranges::count(pathfinder.parameters, "heuristic", &Parameter::id) > 0)
                options.parameters["heuristic"] = trial / 4 % 6;
            Trace trace =
                traceOf([&](Recorder& recorder) { findRoute(maze, pathfinder, options, recorder); });
            QCOMPARE(faultInOrder(trace, pathfinder.worklist), "");
        }
    }
};

REGISTER_TEST(ContractTest)

} // namespace contract_test

#include "contract_test.moc"
