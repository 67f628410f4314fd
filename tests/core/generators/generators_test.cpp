#include "core/generators/generator.h"
#include "core/graph/statistics.h"
#include "core/maze/square_topology.h"
#include "core/trace/trace.h"
#include "tests/support/fixtures.h"

#include <QCryptographicHash>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Maze generated(std::string_view id, Size size, std::uint64_t seed, double braid = 0)
{
    Recorder silent;
    return generateMaze(squareTopology(size), {std::string(id), seed, {{"braid", braid}}}, silent);
}

QByteArray fingerprint(const Maze& maze)
{
    const QByteArray ports(reinterpret_cast<const char*>(&*maze.ports().begin()), std::ssize(maze.ports()));
    return QCryptographicHash::hash(ports, QCryptographicHash::Sha256).toHex().left(12);
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMazeIsASpanningTree()
    {
        for (const Generator& generator : generators()) {
            for (const Size size : {Size{1, 1}, Size{1, 9}, Size{2, 2}, Size{3, 3}, Size{9, 4}}) {
                for (int seed = 0; seed < 1000; ++seed) {
                    const MazeStatistics statistics = statisticsOf(generated(generator.id, size, seed));
                    QCOMPARE(statistics.components, 1);
                    QCOMPARE(statistics.loops(), 0);
                }
            }
        }
    }

    // People keep seeds. If this fails, mend the generator and leave the fingerprints alone.
    void aSeedGivesTheSameMazeForEver()
    {
        QCOMPARE(fingerprint(generated("backtracker", usualMazeSize, 1)), "a3cbfc46bbed");
        QCOMPARE(fingerprint(generated("prim", usualMazeSize, 1)), "e1b4af4998ad");
        QCOMPARE(fingerprint(generated("prim", usualMazeSize, maxSeed, 0.5)), "39f45adc90e4");
    }

    void deadEndsAreAsCommonAsInTheTextbookAlgorithm()
    {
        for (const auto& [id, percent] : {std::pair{"backtracker", 10.0}, std::pair{"prim", 32.3}}) {
            double deadEnds = 0;
            for (int seed = 0; seed < 100; ++seed)
                deadEnds += static_cast<double>(statisticsOf(generated(id, {100, 100}, seed)).deadEnds);
            QVERIFY2(std::abs(deadEnds / 10'000 - percent) < 0.5, id);
        }
    }

    void fullBraidingLeavesNoDeadEnd()
    {
        QCOMPARE(statisticsOf(generated("prim", {20, 20}, 5, 1)).deadEnds, 0);
    }

    void recordingChangesNothingAndEveryStepUndoes()
    {
        for (const Generator& generator : generators()) {
            Trace trace(1U << 30U);
            Recorder recorder([&](StepBlock block) { trace.append(std::move(block)); }, 0);
            const Maze maze = generateMaze(squareTopology({12, 9}),
                                           {std::string(generator.id), 7, {{"braid", 0.5}}}, recorder);
            QVERIFY(maze == generated(generator.id, {12, 9}, 7, 0.5));

            std::vector<Planes> states{trace.planes()};
            while (trace.position() < trace.end()) {
                trace.moveTo(trace.position() + 1);
                QVERIFY(*trace.line() < std::ssize(generator.pseudocode));
                QVERIFY(trace.planes() != states.back());
                states.push_back(trace.planes());
            }
            QVERIFY(trace.planes()[Layer::Ports] == maze.ports());
            for (; !states.empty(); states.pop_back()) {
                trace.moveTo(std::ssize(states) - 1);
                QVERIFY(trace.planes() == states.back());
            }
        }
    }

    void badRecipesAreRefusedWithTheChoices()
    {
        VERIFY_HOLDS(refusalOf([] { generated("nonesuch", {2, 2}, 1); }), "backtracker, prim");
        VERIFY_HOLDS(refusalOf([] { generated("prim", {2, 2}, 1, 1.5); }), "from 0 to 1");
    }
};

QTEST_GUILESS_MAIN(GeneratorsTest)
#include "generators_test.moc"
