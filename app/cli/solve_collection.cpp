#include "app/cli/level_batch.h"
#include "app/cli/solve_command.h"
#include "core/base/descriptors.h"
#include "core/checker/batch.h"

namespace gridwright::cli {
namespace {

CheckRequest requestFrom(const Arguments& arguments)
{
    CheckRequest request;
    if (const auto seconds = arguments.number("time-limit", 0.001, 1e7))
        request.limits.time = Seconds(*seconds);
    if (const auto megabytes = arguments.integer("memory-limit", 1, 65536))
        request.limits.bytes = *megabytes * megabyte;
    if (const auto optimal = arguments.choice("optimal", {"pushes", "moves"}))
        request.objective = *optimal == "pushes" ? Objective::FewestPushes : Objective::FewestMoves;
    request.threads = static_cast<int>(arguments.integer("threads", 1, 1024).value_or(0));
    if (const auto id = arguments.text("algorithm"); id && id != "checker")
        request.only = &withId(strategies(), *id);
    if (request.only && request.only->kind != StrategyKind::Complete)
        arguments.forbid({"optimal"},
                         phrase("Cli", "%1 needs a proof, which only the complete search gives."));
    return request;
}

} // namespace

ExitStatus solveCollection(Loaded loaded, std::span<const std::size_t> chosen, const Arguments& arguments)
{
    arguments.forbid({"diagonal", "path", "scenarios", "set"},
                     phrase("Cli", "%1 applies to mazes, but this file holds Sokoban levels."));
    CheckRequest request = requestFrom(arguments);
    auto& collection = std::get<Collection>(loaded.content);
    LevelBatch batch(arguments, chosen.size(), collection, loaded.inputs);
    request.stop = batch.stopToken();
    request.onProgress = [&](CheckProgress progress) {
        batch.showProgress(progress.elapsed / request.limits.time, progress.nodes);
    };

    std::vector<const Board*> boards;
    for (const std::size_t index : chosen)
        boards.push_back(&collection.levels[index].board);
    checkLevels(boards, request, [&](std::size_t at, const CheckResult& result) {
        batch.record(collection.levels[chosen[at]], chosen[at], result);
    });
    return batch.finish(std::move(collection));
}

} // namespace gridwright::cli
