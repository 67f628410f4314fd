#include "app/cli/command.h"
#include "app/cli/experiment_options.h"
#include "app/cli/file_options.h"
#include "app/cli/grid_options.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "app/cli/program_options.h"
#include "core/base/descriptors.h"
#include "core/experiments/trial_records.h"
#include "core/formats/files.h"
#include "core/formats/save_target.h"
#include "editor/export/experiment_chart.h"

#include <QThread>

namespace gridwright::cli {
namespace compare_command {
namespace {

std::string figure(double number)
{
    return QString::number(number, 'g', 10).toStdString();
}

Message sentenceOn(const Experiment& experiment, const Trial& trial)
{
    Message outcome = phrase("Cli", "%1. %2").arg(nameOf(trial.verdict)).arg(trial.reason);
    if (trial.verdict == Verdict::Solved) {
        outcome = phrase("Cli", "Solved: %1, cost %2, %3.")
                      .arg(plural("Cli", "%Ln move(s)").counting(trial.moves))
                      .arg(figure(trial.cost))
                      .arg(plural("Cli", "%Ln cell(s) expanded").counting(trial.expanded));
    }
    if (trial.mouse) {
        outcome = phrase("Cli", "%1 %2, score %3.")
                      .arg(outcome)
                      .arg(plural("Cli", "%Ln turn(s)").counting(trial.mouse->turns))
                      .arg(figure(trial.mouse->score));
    } else if (trial.verdict == Verdict::Solved && !trial.isCheapest) {
        outcome = phrase("Cli", "%1 There is a cheaper route.").arg(outcome);
    }
    return phrase("Cli", "%1 on %2: %3")
        .arg(experiment.solvers[trial.solver].name)
        .arg(experiment.nameOfMaze(trial.maze))
        .arg(outcome);
}

void printSummaries(const Experiment& experiment, const std::vector<Trial>& trials)
{
    printLine(QString());
    for (const Summary& summary : summariesOf(experiment, trials, false)) {
        const Message tally = phrase("Cli", "%1: %2 of %3 right, %4 cheapest.")
                                  .arg(summary.solver)
                                  .arg(summary.right)
                                  .arg(summary.runs)
                                  .arg(summary.cheapest);
        printLine(summary.solved == 0
                      ? tally
                      : phrase("Cli", "%1 Median: %2 expanded, %3 ms.")
                            .arg(tally)
                            .arg(figure(summary.spreadOf(Measure::Expanded).median))
                            .arg(QString::number(summary.spreadOf(Measure::Milliseconds).median, 'f', 2)
                                     .toStdString()));
    }
}

// Trials end in any order. This prints each once all before it have been printed.
class Printer {
public:
    Printer(const Experiment& experiment, bool asJson) : m_experiment(experiment), m_asJson(asJson) {}

    void add(Trial trial)
    {
        const std::size_t index = trial.maze * m_experiment.solvers.size() + trial.solver;
        m_waiting.emplace(index, std::move(trial));
        while (!m_waiting.empty() && m_waiting.begin()->first == m_printed.size())
            printFirst();
        const std::size_t done = m_printed.size() + m_waiting.size();
        m_bar.show(static_cast<double>(done) / static_cast<double>(m_experiment.trialCount()),
                   phrase("Cli", "Running"));
    }

    // An interrupted experiment has gaps.
    std::vector<Trial> finish()
    {
        while (!m_waiting.empty())
            printFirst();
        m_bar.clear();
        return std::move(m_printed);
    }

private:
    void printFirst()
    {
        const Trial& trial = m_printed.emplace_back(std::move(m_waiting.extract(m_waiting.begin()).mapped()));
        m_bar.clear();
        if (trial.solver == 0 && !trial.mazeNotice.isEmpty())
            printProblem(phrase("Cli", "Note: %1").arg(trial.mazeNotice));
        if (m_asJson)
            printJson(jsonOf(m_experiment, trial));
        else
            printLine(sentenceOn(m_experiment, trial));
    }

    const Experiment& m_experiment;
    bool m_asJson;
    std::map<std::size_t, Trial> m_waiting;
    std::vector<Trial> m_printed;
    ProgressBar m_bar;
};

std::vector<SaveTarget> targetsFrom(const Arguments& arguments, const Experiment& experiment)
{
    std::vector<SaveTarget> targets;
    for (const QString& path : arguments.all("output")) {
        requireResultsTarget(path, experiment);
        targets.emplace_back(path);
    }
    return targets;
}

ExitStatus run(const Arguments& arguments)
{
    const Experiment experiment = experimentFrom(arguments);
    const std::vector<SaveTarget> targets = targetsFrom(arguments, experiment);
    const Measure measure = withId(measures(), arguments.text("chart").value_or("expanded")).measure;
    const auto threads = arguments.integer("threads", 1, 1024).value_or(QThread::idealThreadCount());

    const InterruptWatch interrupts;
    Printer printer(experiment, arguments.has("json"));
    try {
        runExperiment(experiment, static_cast<unsigned>(threads), interrupts.stopToken(),
                      std::bind_front(&Printer::add, &printer));
    } catch (const Cancelled&) {
        printProblem(phrase("Cli", "Interrupted."));
    }
    const std::vector<Trial> trials = printer.finish();
    if (!arguments.has("json"))
        printSummaries(experiment, trials);
    for (const SaveTarget& target : targets)
        target.write(resultsFileOf(target.path(), experiment, trials, measure));
    const auto solved =
        static_cast<std::size_t>(std::ranges::count(trials, Verdict::Solved, &Trial::verdict));
    return solved == experiment.trialCount() ? ExitStatus::Success : ExitStatus::NotAllSolved;
}

} // namespace
} // namespace compare_command

Command compareCommand()
{
    return {
        "compare",
        {"[FILE...]"},
        phrase("Cli", "Run many solvers on many mazes, or grade a folder of Python files."),
        withReadingOptions({
            {{"algorithm"},
             "ID|FILE.py|FOLDER",
             phrase(
                 "Cli",
                 "A solver, such as astar or astar:weight=2. It may repeat. Default: five built-in ones.")},
            programOption(),
            mouseOption(),
            {{"generator"},
             "ID|FILE.py|FOLDER",
             phrase("Cli", "A generator. It may repeat. Default without files: backtracker.")},
            {{"size"}, "WxH", phrase("Cli", "The size of the generated mazes. Default: 40x30.")},
            {{"seeds"}, "1-50", phrase("Cli", "Each generator makes a maze from each seed. Default: 1-10.")},
            gridOption(),
            floorsOption(),
            {{"braid"},
             "0..1",
             phrase("Cli", "Maze: the share of dead ends to open into loops. Default: 0.")},
            {{"terrain"}, {}, phrase("Cli", "Give the generated mazes random costs.")},
            {{"diagonal"}, "RULE", phrase("Cli", "Maze: never (the default), open, cut or always.")},
            timeLimitOption(),
            memoryLimitOption(),
            stepLimitOption(),
            {{"threads"}, "N", phrase("Cli", "How many runs at once. Default: one for each core.")},
            {{"no-sandbox"},
             {},
             phrase("Cli", "Run a folder's files with all your rights, without bubblewrap.")},
            {{"o", "output"},
             "OUT",
             phrase("Cli", "Write all runs as .csv, or a chart as .svg or .png. It may repeat.")},
            {{"chart"},
             "expanded|moves|cost|time",
             phrase("Cli", "What the chart shows. Default: expanded.")},
            jsonOption(),
        }),
        compare_command::run,
        {"--algorithm bfs --algorithm astar --generator prim --seeds 1-50 -o chart.svg"}};
}

} // namespace gridwright::cli
