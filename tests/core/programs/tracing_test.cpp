#include "core/generators/generator.h"
#include "core/programs/program.h"
#include "core/trace/trace.h"
#include "tests/support/python_files.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tracing_test {

// "1,2 3,4"
QString itemsOf(const Trace& trace, const Topology& topology, std::string_view name)
{
    QStringList texts;
    for (const auto& [each, kind, items] : trace.program().variables()) {
        for (const ProgramEntry& item : items | std::views::values) {
            if (each == name)
                texts += QString::fromStdString(item.cell == noCell ? item.text : topology.nameOf(item.cell));
        }
    }
    return texts.join(' ');
}

QString outputOf(const Trace& trace)
{
    QString text;
    for (const ProgramEntry& piece : trace.program()[TableId::Output] | std::views::values)
        text += QString::fromStdString(piece.text);
    return text;
}

class TracingTest : public QObject {
    Q_OBJECT

private:
    Trace traceOf(const QByteArray& source, const Maze& maze, bool wantsLines = true) const
    {
        Trace trace(SIZE_MAX);
        Recorder recorder([&](StepBlock block) { trace.append(std::move(block)); }, 0);
        if (wantsLines)
            recorder.askForSourceLines();
        findRoute(maze, pathfinderFor({.file = m_folder.write("mine.py", source)}), {}, recorder);
        return trace;
    }

    ScratchFolder m_folder;

private slots:
    void initTestCase() { NEED_PROGRAM("python3"); }

    void eachStepShowsWhatItsLineDid()
    {
        const Maze maze = tileMaze("S.G");
        Trace trace = traceOf(solverWith("todo = [maze.start]|print('a', end='')|todo += "
                                         "maze.neighbours(todo.pop())|print(todo)|n = 1 / 0"),
                              maze);
        QCOMPARE(trace.program().source.at(0), "def solve(maze):");
        const auto stateAt = [&](StepCount position) {
            trace.moveTo(position);
            return QString("%1|%2|%3")
                .arg(trace.stepBefore(position)->sourceLine)
                .arg(itemsOf(trace, maze.topology(), "todo"), outputOf(trace));
        };
        const QStringList states{
            "2|0,0|", "3|0,0|a", "4|1,0|a", "5|1,0|a[(1, 0)]\n", "6|1,0|a[(1, 0)]\n", "6|1,0|a[(1, 0)]\n"};
        QCOMPARE(trace.end(), states.size());
        for (const int position : {1, 2, 3, 4, 5, 6, 4, 3, 2, 1, 4})
            QCOMPARE(stateAt(position), states[position - 1]);
        QCOMPARE(trace.planes().mark(cellId(0)), Mark::Current);
        trace.moveTo(0);
        QVERIFY(trace.program().variables().empty());
    }

    // The program prints each collection after each random change, and the trace must hold the same.
    void collectionsFollowEveryKindOfChange()
    {
        const QByteArray source = "import heapq, random\nfrom collections import deque\n"
                                  "def put(into, cell):\n    into.append(cell)\n"
                                  "def show(*all):\n    print(*(' '.join('%d,%d' % c for c in cells) for "
                                  "cells in all), sep='|', end='$')\n" +
                                  solverWith("random.seed(1)|cells = maze.cells|l, q, h, s, d = [], deque(), "
                                             "[], set(), {}|push = l.append|"
                                             "for turn in range(700):|"
                                             "    c, k = random.choice(cells), random.randrange(16)|"
                                             "    if k < 2: put(l, c); put(q, c)|"
                                             "    elif k == 2: push(c); q.appendleft(c)|"
                                             "    elif k == 3: l.insert(len(l) // 2, c); q.rotate()|"
                                             "    elif k == 4 and l and q: l.pop(0); q.popleft()|"
                                             "    elif k == 5 and l and q: l.pop(); q.pop()|"
                                             "    elif k == 6: l.sort(); q.reverse()|"
                                             "    elif k == 7: l = l[1:] + [c]; push = l.append|"
                                             "    elif k < 10: heapq.heappush(h, c)|"
                                             "    elif k == 10 and h: heapq.heappop(h)|"
                                             "    elif k < 13: s ^= {c, (c[0], 0)}|"
                                             "    elif k < 15: d[c[0], 1] = turn|"
                                             "    else: d.pop(c, None)|"
                                             "    show(l, q, h, sorted(s), sorted(d))");
        const Maze maze = tileMaze("S....|.....|....G");
        Trace trace = traceOf(source, maze);
        const auto sorted = [&](const char* name) {
            QStringList items = itemsOf(trace, maze.topology(), name).split(' ');
            items.sort();
            return items.join(' ');
        };
        int checks = 0;
        for (StepCount position = trace.end(); position > 0; --position) {
            trace.moveTo(position);
            if (trace.stepBefore(position)->sourceLine != 6)
                continue;
            const QStringList shown{itemsOf(trace, maze.topology(), "l"),
                                    itemsOf(trace, maze.topology(), "q"),
                                    itemsOf(trace, maze.topology(), "h"), sorted("s"), sorted("d")};
            QCOMPARE(shown.join('|'), outputOf(trace).section('$', -2, -2));
            ++checks;
        }
        QCOMPARE(checks, 700);
    }

    void largeCollectionsAreRightAtTheEnd()
    {
        Recorder silent;
        const Maze maze = generateMaze(squareTopology({80, 80}), {"prim", 1}, silent);
        Trace trace = traceOf(exampleFile("a_star.py"), maze);
        trace.moveTo(trace.end());
        const auto reached = static_cast<std::size_t>(6400 - trace.tally()[0]);
        QVERIFY(reached > 1000);
        std::map<std::string, std::pair<VariableKind, std::size_t>> found;
        for (const auto& [name, kind, items] : trace.program().variables())
            found[name] = {kind, items.size()};
        QCOMPARE(found["cost"], std::pair(VariableKind::Dict, reached));
        QCOMPARE(found["came_from"].second, reached);
        QCOMPARE(found["heap"].first, VariableKind::Heap);
        QVERIFY(!found.contains("maze"));
    }

    void anExceptionInAHelperKeepsThatCallsVariables()
    {
        const Maze maze = tileMaze("S.G");
        Trace trace = traceOf(
            "class Box:\n    def __init__(self, cell):\n        self.cells = [cell]\n        cell.nothing\n" +
                solverWith("first = maze.start|Box((1, 0))"),
            maze);
        trace.moveTo(trace.end());
        QCOMPARE(trace.stepBefore(trace.end())->sourceLine, 4);
        QCOMPARE(itemsOf(trace, maze.topology(), "self.cells"), "1,0");
        QCOMPARE(itemsOf(trace, maze.topology(), "first"), "0,0");
    }

    void aComparedRunTakesStepsLikeABuiltInOne()
    {
        const Trace trace = traceOf(exampleFile("breadth_first.py"), tileMaze("S.G"), false);
        QCOMPARE(trace.end(), 2 + 2 + 3); // Expansions, new neighbours, and the cells of the route.
        QVERIFY(trace.program().source.empty());
    }

    void aRunTooLongToRecordStillEnds()
    {
        Trace trace = traceOf(
            solverWith(
                "for _ in range(1_100_000): maze.neighbours(maze.start)|return [(0, 0), (1, 0), (2, 0)]"),
            tileMaze("S.G"), false);
        QCOMPARE(trace.end(), mostProgramSteps + 1 + 3);
        trace.moveTo(trace.end());
        QCOMPARE(trace.tally()[static_cast<std::size_t>(Mark::Route)], 3);
    }
};

REGISTER_TEST(TracingTest)

} // namespace tracing_test

#include "tracing_test.moc"
