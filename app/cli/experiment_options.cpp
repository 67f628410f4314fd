#include "app/cli/experiment_options.h"

#include "app/cli/file_options.h"
#include "app/cli/grid_options.h"
#include "app/cli/parameter_options.h"
#include "app/cli/program_options.h"
#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/programs/python_file.h"
#include "core/programs/sandbox.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace gridwright::cli {
namespace {

std::vector<std::uint64_t> seedsFrom(const Arguments& arguments)
{
    const std::string ranges = arguments.text("seeds").value_or("1-10");
    std::set<std::uint64_t> seeds;
    for (const std::string_view range : split(ranges, ',')) {
        const auto ends = split(range, '-');
        const auto first = parseNumber<std::uint64_t>(ends.front());
        const auto last = parseNumber<std::uint64_t>(ends.back());
        if (ends.size() > 2 || !first || !last || *first > *last || *last > maxSeed ||
            seeds.size() + (*last - *first) >= mostTrials)
            throw Error(phrase("Cli", "--seeds takes up to a million numbers, as in 1-50 or 3,7, not \"%1\".")
                            .arg(range));
        for (std::uint64_t seed = *first; seed <= *last; ++seed)
            seeds.insert(seeds.end(), seed);
    }
    return {seeds.begin(), seeds.end()};
}

// A file's own name is enough, unless another of `all` has it too.
QString shortNameOf(const QString& path, const QStringList& all)
{
    const QString name = QFileInfo(path).fileName();
    return std::ranges::count(all, name, [](const QString& each) { return QFileInfo(each).fileName(); }) > 1
               ? path
               : name;
}

std::vector<GivenMaze> mazesFrom(const Arguments& arguments)
{
    std::vector<GivenMaze> mazes;
    for (const QString& path : arguments.operands()) {
        if (!QFileInfo::exists(path))
            throw Error(phrase("Program", "Cannot read the file %1.").arg(path.toStdString()));
        if (!QFileInfo(path).isDir()) {
            mazes.push_back({path, path});
            continue;
        }
        for (const GivenMaze& maze : mazesInFolder(path))
            mazes.push_back({maze.path, maze.path});
    }
    return mazes;
}

struct NamedProgram {
    QString name;
    Program program;
};

// Those that `text` names as a file or a folder. None for the id of a built-in algorithm.
std::vector<NamedProgram> programsNamed(const QString& text, const QStringList& all, ProgramKind kind,
                                        const Arguments& arguments)
{
    if (isPythonFile(text) && !QFileInfo(text).isDir())
        return {{shortNameOf(text, all), {.kind = kind, .file = text}}};
    if (!QFileInfo(text).isDir())
        return {};
    const bool isSandboxed = !arguments.has("no-sandbox");
    if (const Message objection = isSandboxed ? objectionToSandbox() : Message(); !objection.isEmpty())
        throw Error(phrase("Cli",
                           "%1 Without it, the files in %2 could change your files and use the network. If "
                           "you trust them, add --no-sandbox.")
                        .arg(objection)
                        .arg(text.toStdString()));
    const bool isAlone =
        std::ranges::count_if(all, [](const QString& each) { return QFileInfo(each).isDir(); }) == 1;
    std::vector<NamedProgram> programs;
    for (const QString& name : pythonFilesIn(text)) {
        const QString path = QDir(text).filePath(name);
        programs.push_back({isAlone ? name : path, {.kind = kind, .file = path, .isSandboxed = isSandboxed}});
    }
    return programs;
}

// `make` turns a program into an Algorithm.
template <typename Algorithm>
std::vector<Entrant<Algorithm>>
entrantsFrom(const QStringList& all, std::span<const Algorithm> builtIn, ProgramKind kind,
             Algorithm (*make)(const Program&, const ProgramOptions&), const Arguments& arguments)
{
    std::vector<Entrant<Algorithm>> entrants;
    for (const QString& text : all) {
        const QStringList parts = text.split(QRegularExpression("[:,]"));
        const bool isBuiltIn = std::ranges::count(builtIn, parts.front().toStdString(), &Algorithm::id) > 0;
        const auto programs =
            isBuiltIn ? std::vector<NamedProgram>() : programsNamed(text, all, kind, arguments);
        for (const auto& [name, program] : programs) {
            if (!QFileInfo(text).isDir()) // One bad file of a folder costs only its own rows.
                requireRunnable(program);
            entrants.push_back({{.text = name.toStdString()}, make(program, programLimitsFrom(arguments))});
        }
        if (!programs.empty())
            continue;
        const Algorithm& algorithm = withId(builtIn, parts.front().toStdString());
        std::vector<Parameter> parameters = algorithm.parameters;
        if constexpr (std::is_same_v<Algorithm, Generator>)
            parameters = algorithm.allParameters();
        entrants.push_back({{.text = text.toStdString()}, algorithm, parametersIn(parts.mid(1), parameters)});
    }
    return entrants;
}

std::vector<Entrant<Pathfinder>> solversFrom(const Arguments& arguments)
{
    std::vector<Program> programs;
    for (const QString& command : arguments.all("program"))
        programs.push_back({.command = command});
    for (const QString& command : arguments.all("mouse"))
        programs.push_back(mouseProgram(command));
    QStringList named = arguments.all("algorithm");
    if (named.isEmpty() && programs.empty())
        named = {"bfs", "dfs", "dijkstra", "astar", "greedy"};
    auto solvers = entrantsFrom(named, pathfinders(), ProgramKind::Solver, pathfinderFor, arguments);
    for (const Program& program : programs) {
        requireRunnable(program);
        solvers.push_back({{.text = (program.file + program.command).toStdString()},
                           pathfinderFor(program, programLimitsFrom(arguments))});
    }
    return solvers;
}

} // namespace

Experiment experimentFrom(const Arguments& arguments)
{
    Experiment experiment{mazesFrom(arguments), readOptionsFrom(arguments)};
    QStringList named = arguments.all("generator");
    if (named.isEmpty() && experiment.given.empty())
        named += "backtracker";
    if (named.isEmpty())
        arguments.forbid({"size", "seeds", "grid", "floors", "braid", "terrain"},
                         phrase("Cli", "%1 applies to generated mazes. Add --generator."));
    experiment.generators =
        entrantsFrom(named, generators(), ProgramKind::Generator, generatorFor, arguments);
    const auto braid = arguments.number("braid", 0, 1);
    for (Entrant<Generator>& generator : experiment.generators) {
        if (braid && generator.algorithm.kind == Generator::Kind::Maze)
            generator.parameters.try_emplace("braid", *braid);
    }
    experiment.seeds = seedsFrom(arguments);
    experiment.mazeSpec = mazeSpecFrom(arguments, experiment.mazeSpec.topology->size());
    experiment.addsTerrain = arguments.has("terrain");
    experiment.solvers = solversFrom(arguments);
    experiment.diagonals = withId(diagonalRules(), arguments.text("diagonal").value_or("never")).diagonals;
    requireSound(experiment);
    return experiment;
}

} // namespace gridwright::cli
