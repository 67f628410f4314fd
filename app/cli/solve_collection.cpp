#include "app/cli/description.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "app/cli/solve_command.h"
#include "core/base/descriptors.h"
#include "core/checker/checker.h"

#include <atomic>
#include <csignal>

namespace gridwright::cli {
namespace {

std::atomic<bool> isInterrupted = false;

extern "C" void onInterrupt(int /*signal*/)
{
    isInterrupted = true;
}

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

Report reportOn(const Level& level, std::size_t index, const CheckResult& result)
{
    Report report = describe(result.verdict, result.reason);
    report.json["level"] = static_cast<qint64>(index + 1);
    report.json["title"] = QString::fromStdString(level.title);
    report.json["seconds"] = result.elapsed.count();
    report.json["nodes"] = qint64{result.nodes};
    report.json["strategy"] =
        result.strategy ? QJsonValue(QString::fromUtf8(result.strategy->id)) : QJsonValue();
    if (result.verdict == Verdict::Solved) {
        const std::string lurd = lurdOf(result.solution.moves);
        report.json["solution"] = QString::fromStdString(lurd);
        report.json["moves"] = qint64{std::ssize(lurd)};
        report.json["pushes"] = static_cast<qint64>(result.solution.pushes);
        report.json["optimal"] = QJsonValue();
        if (result.proved != Objective::AnySolution)
            report.json["optimal"] = result.proved == Objective::FewestPushes ? "pushes" : "moves";
        report.text = phrase("Cli", "Solved: %1. %2").arg(countsOf(result.solution, result.proved)).arg(lurd);
    }
    report.text = aboutLevel(level, index, report.text);
    return report;
}

} // namespace

ExitStatus solveCollection(Collection collection, std::span<const std::size_t> chosen,
                           const Arguments& arguments)
{
    arguments.forbid({"diagonal", "path", "scenarios", "set"},
                     phrase("Cli", "%1 applies to mazes, but this file holds Sokoban levels."));
    const auto destination = Destination::fromOption(arguments, Kind::Sokoban);
    const bool isQuiet = destination && destination->isStandardOutput();
    CheckRequest request = requestFrom(arguments);

    ProgressBar bar;
    std::stop_source stop;
    std::int64_t done = 0;
    std::int64_t solved = 0;
    request.stop = stop.get_token();
    request.onProgress = [&](CheckProgress progress) {
        if (isInterrupted)
            stop.request_stop();
        bar.show((static_cast<double>(done) + progress.elapsed / request.limits.time) /
                     static_cast<double>(chosen.size()),
                 phrase("Cli", "%1 of %2: %3")
                     .arg(done + 1)
                     .arg(std::ssize(chosen))
                     .arg(plural("Cli", "%Ln position(s)").counting(progress.nodes)));
    };
    std::signal(SIGINT, onInterrupt);
#ifdef SIGPIPE
    std::signal(SIGPIPE, onInterrupt); // A reader that has had enough must not cost the solutions so far.
#endif

    for (; done < std::ssize(chosen) && !isInterrupted; ++done) {
        Level& level = collection.levels[chosen[done]];
        const CheckResult result = checkLevel(level.board, request);
        bar.clear();
        if (!isQuiet)
            reportOn(level, chosen[done], result).print(arguments.has("json"));
        if (result.verdict == Verdict::Solved) {
            storeSolution(level, result.solution);
            ++solved;
        }
    }
    if (destination)
        destination->write(std::move(collection));
    if (!isQuiet && !arguments.has("json") && chosen.size() > 1) {
        const Message tally = isInterrupted ? phrase("Cli", "Interrupted. Solved %1 of the %2 tried.")
                                            : phrase("Cli", "Solved %1 of %2.");
        printLine(tally.arg(solved).arg(done));
    }
    return solved == std::ssize(chosen) ? ExitStatus::Success : ExitStatus::NotAllSolved;
}

} // namespace gridwright::cli
