#include "core/experiments/summary.h"
#include "core/experiments/trial_records.h"
#include "core/programs/program.h"
#include "core/programs/sandbox.h"
#include "tests/support/python_files.h"

using namespace gridwright;
using namespace gridwright::test;

namespace experiment_test {

Experiment builtIn(std::initializer_list<const char*> solvers)
{
    Experiment experiment{.seeds = {1, 2, 3, 4, 5}, .mazeSpec = squareTopology({12, 9}), .addsTerrain = true};
    for (const char* id : {"prim", "kruskal"})
        experiment.generators.push_back({{.text = id}, withId(generators(), id), {{"braid", 1}}});
    for (const char* id : solvers)
        experiment.solvers.push_back({{.text = id}, withId(pathfinders(), id)});
    return experiment;
}

std::vector<Trial> trialsOf(const Experiment& experiment, unsigned threads = 3)
{
    std::vector<Trial> trials(experiment.trialCount());
    runExperiment(experiment, threads, {}, [&](Trial trial) {
        const std::size_t index = trial.maze * experiment.solvers.size() + trial.solver;
        trials[index] = std::move(trial);
    });
    return trials;
}

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAreThoseOfSingleRunsOnAnyNumberOfThreads()
    {
        const Experiment experiment = builtIn({"bfs", "dijkstra"});
        for (const unsigned threads : {1, 4}) {
            for (const Trial& trial : trialsOf(experiment, threads)) {
                const auto maze = mazeOf(experiment, trial.maze, {}).maze;
                Recorder silent;
                const RouteResult alone =
                    findRoute(*maze, experiment.solvers[trial.solver].algorithm, {}, silent);
                QCOMPARE(trial.expanded, alone.expanded);
                QCOMPARE(trial.isCheapest,
                         alone.cost == findRoute(*maze, withId(pathfinders(), "astar"), {}, silent).cost);
            }
        }
        const std::vector<Summary> summaries = summariesOf(experiment, trialsOf(experiment), false);
        QVERIFY(summaries.at(0).cheapest < 10 && !summaries.at(0).worst.isCheapest);
        QCOMPARE(summaries.at(1).cheapest, 10);
        QCOMPARE(summariesOf(experiment, trialsOf(experiment), true).size(), 4U);
    }

    void theSpreadIsThatOfTheSolvedMazes()
    {
        std::vector<Trial> trials{{.expanded = 999}};
        for (const int expanded : {40, 10, 30, 20})
            trials.push_back({.verdict = Verdict::Solved, .expanded = expanded});
        const auto [least, lower, median, upper, most] =
            summariesOf(builtIn({"bfs"}), trials, false).at(0).spreadOf(Measure::Expanded);
        QCOMPARE((std::array{least, lower, median, upper, most}), (std::array{10.0, 17.5, 25.0, 32.5, 40.0}));
    }

    void aBadMazeOrProgramCostsOnlyItsRows()
    {
        NEED_PROGRAM("python3");
        const ScratchFolder folder;
        Experiment experiment = builtIn({"bfs"});
        experiment.seeds = {1};
        experiment.given = {{"bad", folder.write("bad.maze", "42")}};
        experiment.generators.back().algorithm =
            generatorFor({ProgramKind::Generator, folder.write("g.py", "def generate(grid):\n    1 / 0\n")});
        for (const char* body : {"while True: pass", "import os|os.abort()"}) {
            const QString file =
                folder.write(QString("s%1.py").arg(experiment.solvers.size()), solverWith(body));
            experiment.solvers.push_back({{}, pathfinderFor({.file = file}, {{Seconds(1)}})});
        }
        QStringList verdicts;
        for (const Trial& trial : trialsOf(experiment))
            verdicts += QString::fromUtf8(idOf(trial.verdict));
        QCOMPARE(verdicts.join(' '),
                 "invalid invalid invalid solved unknown unknown unknown unknown unknown");
    }

    void aSandboxedFileCanWriteOnlyToItsScratchFolder()
    {
        NEED_PROGRAM("python3");
        if (const Message objection = objectionToSandbox(); !objection.isEmpty())
            QSKIP(qPrintable(translated(objection)));
        const ScratchFolder folder;
        const QString neighbour = folder.write("other.py", "secret");
        const QString file =
            folder.write("nosy.py", solverWith("import os, socket|def can(path, mode):|    try: return "
                                               "bool(open(path, mode))|    except OSError: return False|"
                                               "beside = os.path.dirname(__file__)|"
                                               "print(can('note', 'w'), can(__file__, 'a'), can(beside + "
                                               "'/new', 'w'), can('/dev/shm/x', 'w'), can('/x', 'w'),|"
                                               "      can(beside + '/other.py', 'r'), 'GRIDWRIGHT_SECRET' in "
                                               "os.environ, 'eth' in str(socket.if_nameindex()))"));
        qputenv("GRIDWRIGHT_SECRET", "1");
        QString output;
        const ProgramOptions options{
            .onOutput = [&](std::string_view text) { output += QString::fromUtf8(text); }};
        Recorder silent;
        findRoute(tileMaze("SG"), pathfinderFor({.file = file, .isSandboxed = true}, options), {}, silent);
        QCOMPARE(output, "True False False False False False False False\n");
        QCOMPARE(QDir(folder.pathOf({})).entryList(QDir::Files).size(), 2);
        QCOMPARE(contentsOf(neighbour), "secret");
    }

    void namesStayTextInASpreadsheet_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"plain.py", "\"plain.py\""}, {"=1+1.py", "\"'=1+1.py\""},
            {" @x", "\"' @x\""},          {"-a", "\"'-a\""},
            {"\t=x", "\"' =x\""},         {"007", "\"'007\""},
            {"1-2", "\"'1-2\""},          {"a,\"b\"\nc", "\"a,\"\"b\"\" c\""},
            {"a;=b", "\"a;'=b\""}};
        for (const auto& [name, field] : rows)
            QTest::newRow(name) << name << field;
    }

    void namesStayTextInASpreadsheet()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, field);
        Experiment experiment{.given = {{name}}};
        experiment.solvers.push_back({{.text = name.toStdString()}, {}});
        const QString csv =
            QString::fromStdString(csvOf(experiment, {{.reason = {.text = name.toStdString()}}}));
        QCOMPARE(csv.section("\r\n", 1, 1), QString("%1,,,%1,\"unknown\",,,false,0,0,%1").arg(field));
    }
};

REGISTER_TEST(ExperimentTest)

} // namespace experiment_test

#include "experiment_test.moc"
