#include "app/cli/solve_command.h"

#include "app/cli/file_options.h"
#include "app/cli/parameter_options.h"
#include "app/cli/program_options.h"

#include <QFileInfo>

namespace gridwright::cli {
namespace solve_command {
namespace {

ExitStatus run(const Arguments& arguments)
{
    if (arguments.has("mouse") && QFileInfo(arguments.operands().constFirst()).isDir())
        return compareCommand().run(arguments);
    Loaded loaded = readInput(arguments);
    const Content& content = loaded.content;
    const std::vector<std::size_t> chosen = chosenLevels(arguments, content);
    if (const auto* maze = std::get_if<Maze>(&content))
        return solveMaze(*maze, arguments);
    arguments.forbid({"program", "mouse", "step-limit"},
                     phrase("Cli", "%1 applies to mazes, but this file holds Sokoban levels."));
    return solveCollection(std::move(loaded), chosen, arguments);
}

} // namespace
} // namespace solve_command

Command solveCommand()
{
    return {
        "solve",
        {"FILE"},
        phrase("Cli", "Solve each level, or prove that it cannot be solved."),
        withReadingOptions({
            levelsOption(),
            {{"time-limit"},
             "SECONDS",
             phrase("Cli",
                    "The time for each Sokoban level (default: 60), or for your own program (default: 10).")},
            {{"memory-limit"},
             "MB",
             phrase("Cli", "The memory for a Sokoban search, or for your own program. Default: 1024.")},
            {{"threads"},
             "N",
             phrase("Cli", "Sokoban: use at most this many threads. Default: one for each core.")},
            {{"optimal"}, "pushes|moves", phrase("Cli", "Sokoban: find and prove the fewest.")},
            {{"o", "output"}, "OUT", phrase("Cli", "Sokoban: write the collection with its solutions.")},
            {{"algorithm"},
             "ID|FILE.py",
             phrase("Cli", "Maze: the pathfinder. Default: one that finds a shortest route. Sokoban: one "
                           "strategy alone.")},
            programOption(),
            mouseOption(),
            stepLimitOption(),
            {{"diagonal"}, "RULE", phrase("Cli", "Maze: never (the default), open, cut or always.")},
            {{"scenarios"},
             "SCEN",
             phrase("Cli", "Maze: answer each query of this Moving AI file. Diagonals default to open.")},
            setOption(),
            {{"path"}, {}, phrase("Cli", "Maze: list the cells of the route.")},
            formatOption(),
            jsonOption(),
        }),
        solve_command::run,
        {"levels.sok --optimal pushes -o solved.sok", "my.maze --algorithm astar --path --json"}};
}

} // namespace gridwright::cli
