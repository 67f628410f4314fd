#include "core/experiments/experiment.h"

#include "core/formats/files.h"
#include "core/programs/program.h"

#include <QDir>
#include <QElapsedTimer>

#include <atomic>
#include <thread>

namespace gridwright {
namespace {

void addTerrain(Maze& maze, std::uint64_t seed)
{
    Random random(seed ^ 0x7e44a1U); // A stream apart from the generator's.
    for (const CellId cell : maze.topology().cells()) {
        if (random.chance(0.3) && maze.isFloor(cell))
            maze.setCost(cell, static_cast<TerrainCost>(random.between(2, maxTerrainCost)));
    }
    maze.recipe->edited = true;
}

// A maze that its trials share. The first to need it makes it.
struct SharedMaze {
    std::mutex making;
    bool isMade = false;
    ExperimentMaze made;
    Trial failure; // If there is no maze.
    double leastCost = 0;
    std::size_t trialsBegun = 0;
};

class Runner {
public:
    Runner(const Experiment& experiment, std::stop_token stop, const std::function<void(Trial)>& onTrial)
        : m_experiment(experiment), m_stop(std::move(stop)), m_onTrial(onTrial)
    {
    }

    void work()
    {
        try {
            for (std::size_t index = 0;
                 !m_stop.stop_requested() && (index = m_next++) < m_experiment.trialCount();) {
                Trial trial = run(index / m_experiment.solvers.size(), index % m_experiment.solvers.size());
                const std::scoped_lock lock(m_mutex);
                m_onTrial(std::move(trial));
            }
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_fault = std::current_exception();
            m_next = m_experiment.trialCount();
        }
    }

    void rethrowFault() const
    {
        if (m_fault)
            std::rethrow_exception(m_fault);
    }

private:
    // A maze is dropped when its last trial ends, so few are in memory at once.
    std::shared_ptr<SharedMaze> claim(std::size_t maze)
    {
        const std::scoped_lock lock(m_mutex);
        auto shared = m_mazes.try_emplace(maze, std::make_shared<SharedMaze>()).first->second;
        if (++shared->trialsBegun == m_experiment.solvers.size())
            m_mazes.erase(maze);
        return shared;
    }

    void make(SharedMaze& shared, std::size_t index) const
    {
        const std::scoped_lock lock(shared.making);
        if (shared.isMade)
            return;
        try {
            const ExperimentMaze made = mazeOf(m_experiment, index, m_stop);
            Recorder silent(m_stop);
            const Diagonals diagonals = m_experiment.diagonals;
            shared.leastCost =
                findRoute(*made.maze, shortestPathfinder(*made.maze, diagonals), {diagonals}, silent).cost;
            shared.made = made;
        } catch (const ProgramFailure& failure) {
            shared.failure = {.reason =
                                  phrase("Experiment", "The generator failed. %1").arg(failure.message())};
        } catch (const Error& error) {
            shared.failure = {.verdict = Verdict::Invalid, .reason = error.message()};
        }
        shared.isMade = true;
    }

    Trial run(std::size_t maze, std::size_t solver)
    {
        const std::shared_ptr<SharedMaze> shared = claim(maze);
        make(*shared, maze);
        Trial trial = shared->made.maze ? solve(*shared, m_experiment.solvers[solver]) : shared->failure;
        trial.maze = maze;
        trial.solver = solver;
        trial.mazeNotice = shared->made.notice;
        return trial;
    }

    Trial solve(const SharedMaze& shared, const Entrant<Pathfinder>& solver) const
    {
        QElapsedTimer clock;
        clock.start();
        Recorder silent(m_stop);
        RouteResult result;
        try {
            result = findRoute(*shared.made.maze, solver.algorithm,
                               {m_experiment.diagonals, solver.parameters}, silent);
        } catch (const Error& error) {
            return {.verdict = Verdict::Invalid, .reason = error.message()};
        }
        const bool isSolved = result.verdict == Verdict::Solved;
        return {.verdict = result.verdict,
                .reason = isSolved ? Message() : result.reason.text,
                .moves = result.moves(),
                .cost = result.cost,
                .isCheapest = isSolved && isCheapest(result.cost, shared.leastCost),
                .expanded = result.expanded,
                .seconds = result.seconds.value_or(static_cast<double>(clock.nsecsElapsed()) / 1e9),
                .mouse = result.mouse};
    }

    const Experiment& m_experiment;
    std::stop_token m_stop;
    const std::function<void(Trial)>& m_onTrial;
    std::atomic<std::size_t> m_next = 0;
    std::mutex m_mutex;
    std::map<std::size_t, std::shared_ptr<SharedMaze>> m_mazes;
    std::exception_ptr m_fault;
};

} // namespace

const Entrant<Generator>* Experiment::generatorOf(std::size_t maze) const
{
    return maze < given.size() ? nullptr : &generators[(maze - given.size()) / seeds.size()];
}

std::optional<std::uint64_t> Experiment::seedOf(std::size_t maze) const
{
    return maze < given.size() ? std::nullopt : std::optional(seeds[(maze - given.size()) % seeds.size()]);
}

Message Experiment::nameOfMaze(std::size_t maze) const
{
    if (maze < given.size())
        return {.text = given[maze].name.toStdString()};
    return phrase("Experiment", "%1, seed %2")
        .arg(generatorOf(maze)->name)
        .arg(static_cast<std::int64_t>(*seedOf(maze)));
}

ExperimentMaze mazeOf(const Experiment& experiment, std::size_t maze, const std::stop_token& stop)
{
    if (const Entrant<Generator>* generator = experiment.generatorOf(maze)) {
        Recorder silent(stop);
        const Recipe recipe{{}, *experiment.seedOf(maze), generator->parameters};
        Maze made = generateMaze(experiment.mazeSpec, generator->algorithm, recipe, silent);
        if (experiment.addsTerrain)
            addTerrain(made, recipe.seed);
        return {std::make_shared<const Maze>(std::move(made))};
    }
    const GivenMaze& given = experiment.given[maze];
    if (given.maze)
        return {given.maze};
    ReadOptions options = experiment.readOptions;
    options.onProgress = [&stop](double) {
        if (stop.stop_requested())
            throw Cancelled();
    };
    Loaded loaded = readFile(given.path, options);
    if (kindOf(loaded.content) != Kind::Maze)
        throw Error(inFile(given.name, phrase("Experiment", "It holds Sokoban levels, not a maze.")));
    const Message warning = loaded.warnings.empty() ? Message() : loaded.warnings.front().text;
    return {std::make_shared<const Maze>(std::get<Maze>(std::move(loaded.content))),
            loaded.notice.isEmpty() ? warning : loaded.notice};
}

std::vector<GivenMaze> mazesInFolder(const QString& folder)
{
    const QStringList otherFiles{"*.py", "*.md", "*.scen", "README*", "LICENSE*"};
    std::vector<GivenMaze> mazes;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (!QDir::match(otherFiles, file.fileName()))
            mazes.push_back({file.fileName(), file.filePath()});
    }
    if (mazes.empty())
        throw Error(phrase("Experiment", "The folder %1 holds no mazes.").arg(folder.toStdString()));
    return mazes;
}

void requireSound(const Experiment& experiment)
{
    if (experiment.mazeCount() == 0)
        throw Error(phrase("Experiment", "Choose at least one maze or generator."));
    if (experiment.solvers.empty())
        throw Error(phrase("Experiment", "Choose at least one solver."));
    if (experiment.trialCount() > mostTrials)
        throw Error(phrase("Experiment", "An experiment has at most a million runs, and this one has %1.")
                        .arg(static_cast<std::int64_t>(experiment.trialCount())));
    for (const auto& [name, generator, parameters] : experiment.generators) {
        workingTopology(experiment.mazeSpec, generator);
        completed(parameters, generator.allParameters());
    }
    for (const auto& [name, solver, parameters] : experiment.solvers)
        completed(parameters, solver.parameters);
}

void runExperiment(const Experiment& experiment, unsigned threads, const std::stop_token& stop,
                   const std::function<void(Trial)>& onTrial)
{
    Runner runner(experiment, stop, onTrial);
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(threads, experiment.trialCount()))
            helpers.emplace_back([&runner] { runner.work(); });
        runner.work();
    }
    runner.rethrowFault();
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace gridwright
