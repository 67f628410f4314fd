#include "tests/app/cli/cli_runner.h"
#include "tests/support/python_files.h"

#include <QImage>
#include <QJsonArray>
#include <QXmlStreamReader>

using namespace gridwright;
using namespace gridwright::test;

namespace cli_programs_test {

class CliProgramsTest : public QObject {
    Q_OBJECT

private:
    void write(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(m_cli.pathOf(name)).path());
        writeBytes(m_cli.pathOf(name), bytes);
    }

    // For a call whose last word holds spaces.
    Outcome runWith(const QString& call, const QString& lastWord) const
    {
        QProcess process;
        process.setWorkingDirectory(m_cli.pathOf({}));
        process.start(CLI_PROGRAM, call.split(' ') << lastWord);
        return CliRunner::outcomeOf(process);
    }

    CliRunner m_cli;

private slots:
    void initTestCase()
    {
        NEED_PROGRAM("python3");
        for (const char* name : {"a_star.py", "backtracker.py", "breadth_first.py"})
            write(name, exampleFile(name));
        write("crash.py", solverWith("print('\\x1b[2Jhello')|1 / 0") +
                              "def generate(grid):\n    grid.carve((0, 0), (2, 2))\n");
        QCOMPARE(m_cli.run("generate maze --size 9x7 --seed 1 --braid 1 -o m.maze").status, 0);
    }

    void aPythonFileAndAProgramAnswerLikeABuiltInSolver()
    {
        const QJsonObject own = m_cli.run("solve m.maze --json").json().front();
        for (const Outcome& outcome :
             {m_cli.run("solve m.maze --algorithm breadth_first.py --json --path"),
              runWith("solve m.maze --json --path --program", "'" EXAMPLE_PROGRAM "'")}) {
            QCOMPARE(outcome.status, 0);
            const QJsonObject json = outcome.json().front();
            QCOMPARE(json["moves"], own["moves"]);
            QCOMPARE(json["path"].toArray().size(), own["moves"].toInt() + 1);
            QCOMPARE(json["cheapest"], true);
        }
    }

    void aFailureIsUnknownAndItsOutputStaysOffTheJson()
    {
        const Outcome solved = m_cli.run("solve m.maze --algorithm crash.py --json");
        QCOMPARE(solved.status, 1);
        QCOMPARE(solved.json().size(), 1);
        QCOMPARE(solved.json().front()["verdict"], "unknown");
        VERIFY_HOLDS(solved.json().front()["reason"].toString(), "Line 3: ZeroDivisionError");
        QVERIFY(solved.errors.contains("hello") && !solved.errors.contains('\x1b'));

        const Outcome generated = m_cli.run("generate maze --algorithm crash.py -o never.maze --json");
        QCOMPARE(generated.status, 1);
        VERIFY_HOLDS(generated.json().front()["reason"].toString(), "Line 5: ValueError");
        QVERIFY(!QFile::exists(m_cli.pathOf("never.maze")));
        VERIFY_HOLDS(runWith("solve m.maze --program", "echo hello").out,
                     "\"hello\", which is not a command");
        VERIFY_HOLDS(runWith("solve m.maze --program", "echo neighbours 99,0").out, "not a cell");
    }

    void whatCannotRunIsRefused()
    {
        for (const char* call :
             {"solve m.maze --algorithm missing.py", "solve m.maze --program no-such-program",
              "solve m.maze --mouse x --algorithm bfs", "solve m.maze --step-limit 5",
              "generate dungeon --algorithm backtracker.py -o d.maze", "compare missing.maze",
              "compare --seeds 5-1", "compare --seeds 0-99999999999", "compare --algorithm astar:weight=-1",
              "compare -o results.txt", "compare m.maze --size 9x9",
              "compare --generator eller --grid hex"}) {
            const Outcome outcome = m_cli.run(call);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.errors.isEmpty(), call);
        }
    }

    void theGeneratorNamedInAMazeIsNeverRun()
    {
        write("marking.py", "open('ran', 'w')\n" + exampleFile("backtracker.py"));
        QCOMPARE(m_cli.run("generate maze --algorithm marking.py --size 6x5 --seed 4 -o own.maze").status, 0);
        QVERIFY(QFile::remove(m_cli.pathOf("ran")));
        for (const char* call : {"solve own.maze", "convert own.maze own.gif",
                                 "convert own.maze own.pdf --count 2", "compare own.maze"})
            QCOMPARE(m_cli.run(call).status, 0);
        QVERIFY(!QFile::exists(m_cli.pathOf("ran")));
    }

    void aGifRunsTheProgramOnce()
    {
        write("counting.py", "open('runs', 'a').write('x')\n" + exampleFile("a_star.py"));
        QCOMPARE(m_cli.run("convert m.maze own.gif --algorithm counting.py").status, 0);
        QCOMPARE(contentsOf(m_cli.pathOf("runs")), "x");
        QVERIFY(!QImage(m_cli.pathOf("own.gif")).isNull());
    }

    void aMouseStartsInItsOwnFolderAndRunsOverAFolderOfMazes()
    {
        write("my mouse/Main.py", "open('settings.txt')\n" + exampleFile("flood_fill_mouse.py"));
        write("my mouse/settings.txt", "");
        write("mazes/a.txt", "o---o---o---o\n|           |\no   o---o   o\n|   | G     |\no   o---o---o\n| S "
                             "        |\no---o---o---o\n");
        write("mazes/b.txt", contentsOf(m_cli.pathOf("mazes/a.txt")).replace("| G", "  G"));
        const QJsonObject one =
            runWith("solve mazes/a.txt --json --mouse", "python3 'my mouse/Main.py'").json().front();
        QCOMPARE(one["verdict"], "solved");
        QCOMPARE(one["moves"], 6);
        QCOMPARE(one["turns"], 3);
        QCOMPARE(one["score"], 9.9);
        const QList<QJsonObject> all = runWith("solve mazes --json --mouse", "my mouse/Main.py").json();
        QCOMPARE(all.size(), 2);
        QCOMPARE(all[1]["maze"], "mazes/b.txt");
        QCOMPARE(all[1]["moves"], 2);
    }

    void compareGivesALineForEachMazeAndAlgorithm()
    {
        const Outcome outcome =
            m_cli.run("compare m.maze --generator prim --generator backtracker.py --size 8x8 --seeds 2-3 "
                      "--algorithm bfs "
                      "--algorithm astar:weight=3,heuristic=manhattan --json -o r.csv -o r.svg -o r.png");
        QCOMPARE(outcome.status, 0);
        const QList<QJsonObject> lines = outcome.json();
        QCOMPARE(lines.size(), 10);
        QCOMPARE(lines[0].keys().join(' '),
                 "algorithm cheapest cost expanded generator maze moves reason seconds seed verdict");
        QVERIFY(lines[0]["generator"].isNull());
        QCOMPARE(lines[9]["generator"], "backtracker.py");
        QCOMPARE(lines[9]["seed"], 3);
        QCOMPARE(lines[9]["algorithm"], "astar:weight=3,heuristic=manhattan");
        QCOMPARE(m_cli.run("generate maze --algorithm prim --size 8x8 --seed 2 -o p.maze").status, 0);
        QCOMPARE(lines[2]["expanded"],
                 m_cli.run("solve p.maze --algorithm bfs --json").json().front()["expanded"]);
        QCOMPARE(contentsOf(m_cli.pathOf("r.csv")).count('\n'), 11);
        QVERIFY(QImage(m_cli.pathOf("r.png")).width() > 800);
        VERIFY_HOLDS(contentsOf(m_cli.pathOf("r.svg")), "backtracker.py");
    }

    void aFolderIsGradedOnlyInASandboxOrWithLeave()
    {
        write("class/<b>&\x01.py", exampleFile("a_star.py"));
        write("class/late/zoe.py", solverWith("return [maze.start, maze.goals[0]]"));
        write("class/empty.py", "");
        write("tools/bwrap", "#!/bin/sh\necho No namespaces. >&2\nexit 1\n");
        QFile::setPermissions(m_cli.pathOf("tools/bwrap"), QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QFile::encodeName(m_cli.pathOf("tools:")) + path);
        const Outcome refused = m_cli.run("compare m.maze --algorithm class");
        const Outcome graded = m_cli.run("compare m.maze --algorithm class --no-sandbox --json -o class.svg");
        qputenv("PATH", path);
        QCOMPARE(refused.status, 2);
        VERIFY_HOLDS(refused.errors, "No namespaces. Without it");
        QCOMPARE(graded.status, 1);
        QStringList rows;
        for (const QJsonObject& line : graded.json())
            rows += line["algorithm"].toString() + ' ' + line["verdict"].toString();
        QCOMPARE(rows.join('|'), "<b>&\x01.py solved|empty.py unknown|late/zoe.py unknown");
        QXmlStreamReader chart(contentsOf(m_cli.pathOf("class.svg")));
        while (!chart.atEnd())
            chart.readNext();
        QVERIFY2(!chart.hasError(), qPrintable(chart.errorString()));
    }
};

REGISTER_TEST(CliProgramsTest)

} // namespace cli_programs_test

#include "cli_programs_test.moc"
