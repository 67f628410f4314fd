#include "editor/watch/maze/run_specs.h"

#include "core/programs/program.h"

namespace gridwright {
namespace {

void keepOnly(ParameterValues& values, const std::vector<Parameter>& parameters)
{
    std::erase_if(values, [&](const auto& value) {
        return std::ranges::count(parameters, value.first, &Parameter::id) == 0;
    });
}

void measure(Generated& made, const std::stop_token& stop)
{
    Recorder silent(stop);
    made.statistics = statisticsOf(*made.maze);
    made.routeMoves =
        findRoute(*made.maze, shortestPathfinder(*made.maze, Diagonals::Never), {}, silent).moves();
}

} // namespace

RunSpec generating(const Generator& generator, const MazeSpec& mazeSpec, Recipe recipe, bool isMeasured)
{
    keepOnly(recipe.parameters, generator.allParameters());
    const auto work = [=](Recorder& recorder) -> RunResult {
        try {
            Generated result{CopyOnWrite(generateMaze(mazeSpec, generator, recipe, recorder))};
            if (isMeasured)
                measure(result, recorder.stopToken());
            return result;
        } catch (const ProgramFailure& failure) {
            return RouteResult{.reason = {failure.message()}};
        }
    };
    return {generator.explained(recipe.parameters), work, workingTopology(mazeSpec, generator),
            generator.kind == Generator::Kind::Dungeon ? WallStyle::Tiles : WallStyle::Thin};
}

RunSpec reworkingOf(const CopyOnWrite<Maze>& maze, const Recipe& recipe)
{
    AlgorithmInfo info = reworking().explained(recipe.parameters);
    if (info.pseudocode.empty())
        throw Error(phrase("Watch", "Choose at least one of the finishing touches."));
    return {std::move(info),
            [maze, recipe](Recorder& recorder) {
                return Generated{CopyOnWrite(reworkMaze(*maze, recipe, recorder))};
            },
            maze->sharedTopology()};
}

RunSpec solving(const Pathfinder& pathfinder, const CopyOnWrite<Maze>& maze, RouteOptions options)
{
    if (const Message objection = pathfinder.objectionTo(*maze); !objection.isEmpty())
        throw Error(objection);
    keepOnly(options.parameters, pathfinder.parameters);
    return {static_cast<const AlgorithmInfo&>(pathfinder), [pathfinder, maze, options](Recorder& recorder) {
                return findRoute(*maze, pathfinder, options, recorder);
            }};
}

} // namespace gridwright
