#include "app/cli/solve_command.h"

#include "app/cli/file_options.h"
#include "app/cli/parameter_options.h"

namespace gridwright::cli {
namespace solve_command {
namespace {

ExitStatus run(const Arguments& arguments)
{
    Loaded loaded = readInput(arguments);
    const Content& content = loaded.content;
    const std::vector<std::size_t> chosen = chosenLevels(arguments, content);
    if (const auto* maze = std::get_if<Maze>(&content))
        return solveMaze(*maze, arguments);
    return solveCollection(std::move(loaded), chosen, arguments);
}

} // namespace
} // namespace solve_command

Command solveCommand()
{
    return {"solve",
            {"FILE"},
            phrase("Cli", "Solve each level, or prove that it cannot be solved."),
            withReadingOptions({
                levelsOption(),
                {{"time-limit"}, "SECONDS", phrase("Cli", "Sokoban: the time for each level. Default: 60.")},
                {{"memory-limit"}, "MB", phrase("Cli", "Sokoban: the memory for the search. Default: 1024.")},
                {{"threads"},
                 "N",
                 phrase("Cli", "Sokoban: use at most this many threads. Default: one for each core.")},
                {{"optimal"}, "pushes|moves", phrase("Cli", "Sokoban: find and prove the fewest.")},
                {{"o", "output"}, "OUT", phrase("Cli", "Sokoban: write the collection with its solutions.")},
                {{"algorithm"},
                 "ID",
                 phrase("Cli", "Maze: the pathfinder. Default: one that finds a shortest route. Sokoban: one "
                               "strategy alone.")},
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
