#include "core/generators/generator.h"
#include "core/programs/mouse.h"
#include "core/programs/program.h"
#include "core/trace/mouse_notes.h"
#include "core/trace/trace.h"
#include "tests/support/python_files.h"

using namespace gridwright;
using namespace gridwright::test;

namespace mouse_test {

// Six cells wide and three high, with a wall east of the start. The goal is at the top right.
Maze room()
{
    Maze maze(squareTopology({6, 3}), WallStyle::Thin);
    const Topology& topology = maze.topology();
    maze.setOpen(topology.cellAt({0, 2}), rightSide, false);
    maze.endpoints = {topology.cellAt({0, 2}), {topology.cellAt({5, 0})}};
    return maze;
}

class MouseTest : public QObject {
    Q_OBJECT

private:
    struct Outcome {
        QString replies;
        RouteResult result = {};
        Trace trace{SIZE_MAX};
    };

    Outcome runFile(const QByteArray& source, const Maze& maze, ProgramOptions options = {}) const
    {
        Outcome outcome;
        options.onOutput = [&](std::string_view text) { outcome.replies += QString::fromUtf8(text); };
        Recorder recorder([&](StepBlock block) { outcome.trace.append(std::move(block)); }, 0);
        outcome.result = findRoute(
            maze, pathfinderFor({ProgramKind::Mouse, m_folder.write("m.py", source)}, options), {}, recorder);
        outcome.trace.moveTo(outcome.trace.end());
        outcome.replies = outcome.replies.simplified();
        return outcome;
    }

    // "|" parts the commands. One that begins with "!" expects no reply.
    Outcome run(const QByteArray& commands, const Maze& maze = room(),
                const ProgramOptions& options = {}) const
    {
        return runFile("import sys\nfor line in '" + commands +
                           "'.split('|'):\n    print(line.lstrip('!'), flush=True)\n"
                           "    if line[0] != '!':\n        print(input(), file=sys.stderr, flush=True)\n",
                       maze, options);
    }

    ScratchFolder m_folder;

private slots:
    void initTestCase() { NEED_PROGRAM("python3"); }

    void commandsAnswerAsInMms_data()
    {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QString>("replies");
        const auto row = [](const char* commands, const char* replies) {
            QTest::newRow(commands) << QByteArray(commands) << replies;
        };
        row("mazeWidth|!nonsense|!wallFront x|mazeHeight", "6 3");
        row("wallFront|wallRight|wallBack|wallLeft|wallFrontRight|wallBackLeft",
            "false true true true true true");
        row("wallFront 4|wallFront 5", "false true");
        row("moveForward 3|wallFront|moveForward 0|getStat total-distance", "crash true crash 2");
        row("turnRight|moveForward|turnLeft90|moveForward", "ack crash ack ack");
        row("moveForwardHalf|wallLeft|wallFrontRight|wallFrontLeft|wallBackRight",
            "ack true false true true");
        row("moveForwardHalf|turnRight45|moveForwardHalf 4|moveForwardHalf", "ack ack crash crash");
        row("getStat score|getStat best-run-turns|getStat nothing|wasReset", "2000 -1 -1 false");
        // The run has one turn and 2 + 3.5 of distance. The two turns before it count only in the total.
        row("turnLeft|turnRight|moveForward 2|turnRight|moveForward 5|getStat "
            "best-run-effective-distance|getStat best-run-turns|getStat score",
            "ack ack ack ack ack 5.5 1 7.35");
        row("moveForward|ackReset|wallRight|moveForward|getStat current-run-effective-distance",
            "ack ack true ack 16");
    }

    void commandsAnswerAsInMms()
    {
        QFETCH(const QByteArray, commands);
        QTEST(run(commands).replies, "replies");
    }

    void movesAndTurnsCountUntilTheGoalAndTheRunGoesOn()
    {
        const RouteResult result =
            run("moveForward 2|turnRight|moveForward 5|turnRight|moveForward 2").result;
        QCOMPARE(result.verdict, Verdict::Solved);
        QCOMPARE(result.moves(), 7);
        QCOMPARE(result.mouse->turns, 1);
        QCOMPARE(result.mouse->score, 6.5 + 0.95);
    }

    void aMouseThatNeverArrivesIsUnknown()
    {
        const RouteResult result = runFile("while True:\n    print('turnLeft', flush=True)\n    input()\n",
                                           room(), {.stepLimit = 50})
                                       .result;
        QCOMPARE(result.verdict, Verdict::Unknown);
        QCOMPARE(result.mouse->turns, 50);
        QCOMPARE(result.mouse->score, 2000);
        VERIFY_HOLDS(translated(result.reason.text), "limit of 50 moves");
    }

    void marksAreRecordedAndRewound()
    {
        Outcome outcome = run("wallRight|!setWall 1 2 s|!setColor 1 0 G|!setText 5 2 a long text "
                              "here|!setText 9 9 x|turnLeft|!clearAllColor|!clearAllText|turnLeft");
        const auto marksAt = [&](Point point) {
            return MouseCell::in(outcome.trace.planes(), room().topology().cellAt(point));
        };
        QCOMPARE(marksAt({1, 2}).colour, 0);
        QVERIFY(outcome.trace.program()[TableId::CellTexts].empty());
        outcome.trace.moveTo(2);
        QCOMPARE(mouseColourLetters[marksAt({1, 2}).colour - 1], 'G');
        QCOMPARE(marksAt({0, 2}).sensed, maskOf(rightSide));
        QCOMPARE(marksAt({1, 0}).claimed, maskOf(bottomSide));
        QCOMPARE(outcome.trace.program()[TableId::CellTexts].size(), 1U);
        QCOMPARE(outcome.trace.program()[TableId::CellTexts].at(5).text, "a long tex");
    }

    void resetIsPressedAtItsStep()
    {
        QCOMPARE(run("moveForward|wasReset|moveForward|wasReset|ackReset|wasReset", room(), {.resets = {3}})
                     .replies,
                 "ack false ack true ack false");
    }

    void theStartMayBeInAnyCorner()
    {
        Recorder silent;
        Maze maze = generateMaze(squareTopology({9, 5}), {"prim", 2, {{"braid", 0.4}}}, silent);
        for (const Point corner : {Point{0, 0}, Point{8, 0}, Point{8, 4}, Point{0, 4}}) {
            maze.endpoints = {maze.topology().cellAt(corner), {maze.topology().cellAt({4, 2})}};
            const Outcome outcome = runFile(exampleFile("flood_fill_mouse.py"), maze);
            QCOMPARE(outcome.result.verdict, Verdict::Solved);
            QCOMPARE(outcome.trace.program()[TableId::CellTexts].at(4 + 2 * 9).text, "0");
        }
        maze.endpoints.start = maze.topology().cellAt({1, 1});
        VERIFY_HOLDS(translated(Mouse::objectionTo(maze)), "starts in a corner");
    }
};

REGISTER_TEST(MouseTest)

} // namespace mouse_test

#include "mouse_test.moc"
