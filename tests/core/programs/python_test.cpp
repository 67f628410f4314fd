#include "core/graph/statistics.h"
#include "core/programs/program.h"
#include "core/programs/python_file.h"
#include "tests/support/python_files.h"

#include <QStringEncoder>

using namespace gridwright;
using namespace gridwright::test;

namespace python_test {

constexpr std::string_view hall = "S.#G|..#.|....";

class PythonTest : public QObject {
    Q_OBJECT

private:
    RouteResult solve(const QByteArray& source, const Maze& maze, const ProgramOptions& options = {},
                      Diagonals diagonals = Diagonals::Never) const
    {
        Recorder silent;
        return findRoute(maze, pathfinderFor({.file = m_folder.write("mine.py", source)}, options),
                         {diagonals}, silent);
    }

    ScratchFolder m_folder;

private slots:
    void initTestCase() { NEED_PROGRAM("python3"); }

    void examplesWorkOnEveryGrid()
    {
        const Generator generator =
            generatorFor({ProgramKind::Generator, m_folder.write("g.py", exampleFile("backtracker.py"))});
        std::vector<GridSpec> grids{{Shape::Hex, {5, 4}, 3}};
        for (const ShapeInfo& shape : shapes())
            grids.push_back({shape.shape, {11, 9}});
        for (const GridSpec& grid : grids) {
            Recorder silent;
            const Maze perfect = generateMaze(topologyOf(grid), generator, {{}, 3}, silent);
            QCOMPARE(statisticsOf(perfect).components, 1);
            QCOMPARE(statisticsOf(perfect).loops(), 0);
            QCOMPARE(perfect.recipe->generator, "g.py");

            Maze maze = generateMaze(topologyOf(grid), {"prim", 3, {{"braid", 1}}}, silent);
            for (const CellId cell : maze.topology().cells())
                maze.setCost(cell, static_cast<TerrainCost>(1 + indexOf(cell) * 7 % 9));
            const RouteResult best = findRoute(maze, withId(pathfinders(), "dijkstra"), {}, silent);
            const RouteResult own = solve(exampleFile("a_star.py"), maze);
            QCOMPARE(own.verdict, Verdict::Solved);
            QCOMPARE(own.cost, best.cost);
            QCOMPARE(own.leastCost, best.cost);
        }
    }

    void aSeedFixesTheMazeEvenThroughTheRandomModule()
    {
        const QByteArray source =
            "import random\n" + exampleFile("backtracker.py").replace("grid.random", "random");
        const Generator generator = generatorFor({ProgramKind::Generator, m_folder.write("g.py", source)});
        const auto wallsFrom = [&](std::uint64_t seed) {
            Recorder silent;
            return generateMaze(squareTopology({8, 8}), generator, {{}, seed}, silent).ports();
        };
        QVERIFY(wallsFrom(1) == wallsFrom(1));
        QVERIFY(wallsFrom(1) != wallsFrom(2));
    }

    void expansionsAreCountedAndDiagonalsCostMore()
    {
        const Maze maze = tileMaze(hall);
        Recorder silent;
        // Ours counts the goal too, whose neighbours the example never asks for.
        QCOMPARE(solve(exampleFile("starter.py"), maze).expanded,
                 findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).expanded - 1);
        QCOMPARE(solve(solverWith("for _ in range(10001): maze.neighbors(maze.start)"), maze).expanded,
                 10'001);
        QCOMPARE(solve(exampleFile("a_star.py"), tileMaze("S..|...|..G"), {}, Diagonals::Open).cost,
                 2 * std::sqrt(2.0));
    }

    void answersAreCheckedAndNeverBelieved_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("cells");
        const auto row = [](const char* body, const char* reason, const char* cells = "") {
            QTest::newRow(body) << QByteArray(body) << reason << cells;
        };
        row("return [(0, 0), (1, 0), (2, 0), (3, 0)]", "through a wall, from (1, 0) to (2, 0)", "1,0 2,0");
        row("return [maze.start, maze.goals[0]]", "jumps from (0, 0) to (3, 0)", "0,0 3,0");
        row("return [maze.start, maze.start]", "names (0, 0) twice", "0,0 0,0");
        row("return [maze.goals[0], maze.start]", "Reverse it", "3,0");
        row("return [(1, 0)]", "not at the start", "1,0");
        row("return [[0, 0], [0, 1]]", "ends at (0, 1)", "0,1");
        row("return None", "but there is one");
        row("return []", "but there is one");
        row("return [(0, 0), (-1, 0)]", "(-1, 0) in it, which is not a cell");
        row("return 7", "must return a list");
        row("x = 1|return {}[x]", "Line 3: KeyError: 1");
        row("maze.neighbours([0, 0])", "Line 2: ValueError: [0, 0] is not a cell");
        row("maze.cost((1, 0), (2, 0))", "Line 2: ValueError: (2, 0) is not a neighbour");
        row("return (", "Line 2: SyntaxError");
        row("input()", "Line 2: EOFError");
        row("raise SystemExit(0)", "Line 2: SystemExit");
        row("import os|os._exit(0)", "ended without giving a route");
        row("import os|print('bye')|os._exit(3)", "status 3. It last printed: bye");
        row("import os|os.abort()", "crashed");
        row("return solve(maze)", "RecursionError");
        row("print('no-route')|print('route 0,0 3,0')", "but there is one");
    }

    void answersAreCheckedAndNeverBelieved()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, reason);
        const RouteResult result = solve(solverWith(body), tileMaze(hall));
        QCOMPARE(result.verdict, Verdict::Unknown);
        VERIFY_HOLDS(translated(result.reason.text), reason);
        QTEST(listed(result.reason.cells), "cells");
    }

    void aTrueClaimOfNoRouteIsProved()
    {
        QCOMPARE(solve(solverWith("pass"), tileMaze("S#G")).verdict, Verdict::Unsolvable);
    }

    void runawaysMeetALimit()
    {
        const auto reasonOf = [&](const char* body, Limits limits) {
            return translated(solve(solverWith(body), tileMaze(hall), {limits}).reason.text);
        };
        VERIFY_HOLDS(reasonOf("while True: pass", {Seconds(0.5)}), "time limit of 0.5 s");
        VERIFY_HOLDS(reasonOf("while True: maze.neighbours(maze.start)", {Seconds(0.5)}), "time limit");
        VERIFY_HOLDS(reasonOf("import os, time|os.closerange(0, 99)|time.sleep(60)", {Seconds(0.5)}),
                     "time limit");
        VERIFY_HOLDS(reasonOf("while True: print('x' * 9999)", {}), "more than the limit of 10 MB");
#ifdef Q_OS_LINUX
        VERIFY_HOLDS(reasonOf("kept = []|while True: kept.append([0] * 9999)", {Seconds(60), 100 * megabyte}),
                     "Line 3: The program needed more memory than the limit of 100 MB");
#endif
    }

    void cancellingEndsTheProgramAndItsChildren()
    {
#ifndef Q_OS_LINUX
        QSKIP("It looks for the processes in /proc");
#endif
        const QByteArray source = solverWith(
            "import os, subprocess|"
            "ids = [subprocess.Popen(['sleep', '60'], start_new_session=own).pid for own in (False, True)]|"
            "print(os.getpid(), *ids)|while True: pass");
        std::stop_source stop;
        QString ids;
        const ProgramOptions options{.onOutput = [&](std::string_view text) {
            ids += QString::fromUtf8(text);
            if (ids.endsWith('\n'))
                stop.request_stop();
        }};
        Recorder silent(stop.get_token());
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 findRoute(tileMaze(hall),
                                           pathfinderFor({.file = m_folder.write("c.py", source)}, options),
                                           {}, silent));
        QCOMPARE(ids.trimmed().split(' ').size(), 3);
        for (const QString& id : ids.trimmed().split(' ')) {
            const auto isAlive = [&] {
                QFile commandLine("/proc/" + id + "/cmdline");
                return commandLine.open(QIODevice::ReadOnly) && !commandLine.readAll().isEmpty();
            };
            QTRY_VERIFY(!isAlive());
        }
    }

    void aFileAsPeopleSaveItRunsLikeACleanOne()
    {
        const QByteArray clean = "# Größe\n" + exampleFile("breadth_first.py");
        for (const QByteArray& saved :
             {QByteArray("\xef\xbb\xbf" + clean), QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace("\n", "\r"), QByteArray(clean).replace("    ", "\t"),
              clean.trimmed()}) {
            QCOMPARE(solve(saved, tileMaze(hall)).moves(), 7);
            QVERIFY(kindsOfPythonFile(m_folder.pathOf("mine.py")) == std::vector{ProgramKind::Solver});
        }
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean));
        VERIFY_HOLDS(translated(solve(wide, tileMaze(hall)).reason.text), "Save it as UTF-8");
    }

    void aMazeInAPythonFileIsNoAlgorithm()
    {
        QVERIFY(!isAlgorithmFile(m_folder.write(
            "course.py", "maze = [[1, 0], [0, 0]]\ndef solve(maze):\n    return maze[0][0]\n")));
        for (const char* name : {"a_star.py", "backtracker.py", "flood_fill_mouse.py", "starter.py"})
            QVERIFY(isAlgorithmFile(m_folder.write(name, exampleFile(name))));
        VERIFY_HOLDS(refusalOf([&] { kindsOfPythonFile(m_folder.write("empty.py", "")); }),
                     "neither solve(maze) nor");
    }

    void withoutPythonTheMessageSaysSo()
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QFile::encodeName(m_folder.pathOf("nowhere")));
        const QString refusal = refusalOf([&] { solve(solverWith("pass"), tileMaze(hall)); });
        qputenv("PATH", path);
        VERIFY_HOLDS(refusal, "need python3");
    }
};

REGISTER_TEST(PythonTest)

} // namespace python_test

#include "python_test.moc"
