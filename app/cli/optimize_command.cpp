#include "app/cli/level_batch.h"
#include "core/base/error.h"
#include "core/designer/optimiser.h"
#include "core/sokoban/validation.h"

namespace gridwright::cli {

namespace optimize_command {
namespace {

CheckResult withoutSolution(const Level& level)
{
    if (const auto problems = problemsOf(level.board); !problems.empty())
        return {.verdict = Verdict::Invalid, .reason = merged(problems)};
    return {
        .reason = {phrase("Cli", "No stored solution solves this level. Find one first, with solve -o.")}};
}

ExitStatus run(const Arguments& arguments)
{
    Loaded loaded = readInput(arguments);
    Content& content = loaded.content;
    const std::vector<std::size_t> chosen = chosenLevels(arguments, content);
    auto* collection = std::get_if<Collection>(&content);
    if (!collection)
        throw Error(phrase("Cli", "This file holds a maze. Only Sokoban solutions can be optimised."));

    OptimiseRequest request;
    request.time = Seconds(arguments.number("time-limit", 0.001, 1e7).value_or(request.time.count()));
    if (arguments.choice("for", {"pushes", "moves"}) == "moves")
        request.objective = Objective::FewestMoves;
    LevelBatch batch(arguments, chosen.size(), *collection, loaded.inputs);
    request.stop = batch.stopToken();
    request.onProgress = [&](CheckProgress progress) {
        batch.showProgress(progress.elapsed / request.time, progress.nodes);
    };

    for (const std::size_t index : chosen) {
        if (batch.isInterrupted())
            break;
        Level& level = collection->levels[index];
        if (const auto stored = bestSolutionOf(level, request.objective)) {
            batch.record(level, index, optimise(level.board, *stored, request),
                         {{"stored_moves", qint64{std::ssize(stored->moves)}},
                          {"stored_pushes", static_cast<qint64>(stored->pushes)}});
        } else {
            batch.record(level, index, withoutSolution(level));
        }
    }
    return batch.finish(std::move(*collection));
}

} // namespace
} // namespace optimize_command

Command optimizeCommand()
{
    return {
        "optimize",
        {"FILE"},
        phrase("Cli", "Shorten each level's stored solution."),
        withReadingOptions({
            {{"o", "output"}, "OUT", phrase("Cli", "Write the collection with the shorter solutions added.")},
            levelsOption(),
            {{"for"}, "pushes|moves", phrase("Cli", "What to have fewer of. Default: pushes.")},
            {{"time-limit"}, "SECONDS", phrase("Cli", "The time for each level. Default: 10.")},
            formatOption(),
            jsonOption(),
        }),
        optimize_command::run};
}

} // namespace gridwright::cli
