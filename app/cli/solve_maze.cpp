#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "app/cli/parameter_options.h"
#include "app/cli/program_options.h"
#include "app/cli/reports.h"
#include "app/cli/solve_command.h"
#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/maze/reshaping.h"
#include "core/pathfinders/pathfinder.h"

namespace gridwright::cli {
namespace {

QJsonArray coordinatesOf(const Topology& topology, std::span<const CellId> cells)
{
    QJsonArray all;
    for (const CellId cell : cells) {
        QJsonArray coordinates;
        for (const int coordinate : topology.coordinatesOf(cell))
            coordinates.append(coordinate);
        all.append(coordinates);
    }
    return all;
}

std::string namesOf(const Topology& topology, std::span<const CellId> cells)
{
    std::string names;
    for (const CellId cell : cells)
        names.append(names.empty() ? "" : " ").append(topology.nameOf(cell));
    return names;
}

void addProgramFacts(Report& report, const RouteResult& result)
{
    if (result.leastCost)
        report.json["cheapest"] = isCheapest(result.cost, *result.leastCost);
    if (result.mouse) {
        report.json["turns"] = qint64{result.mouse->turns};
        report.json["score"] = result.mouse->score;
        report.text = phrase("Cli", "%1 %2, score %3.")
                          .arg(report.text)
                          .arg(plural("Cli", "%Ln turn(s)").counting(result.mouse->turns))
                          .arg(QString::number(result.mouse->score, 'g', 10).toStdString());
    } else if (result.leastCost && !isCheapest(result.cost, *result.leastCost)) {
        report.text = phrase("Cli", "%1 The cheapest route costs %2.")
                          .arg(report.text)
                          .arg(QString::number(*result.leastCost, 'g', 10).toStdString());
    }
}

Pathfinder pathfinderFrom(const Arguments& arguments, const Maze& maze, Diagonals diagonals)
{
    if (const auto program = programFrom(arguments, ProgramKind::Solver))
        return pathfinderFor(*program, programOptionsFrom(arguments));
    const auto id = arguments.text("algorithm");
    return id ? withId(pathfinders(), *id) : shortestPathfinder(maze, diagonals);
}

Report reportOn(const RouteResult& result, const Topology& topology, bool listsPath)
{
    const bool isSolved = result.verdict == Verdict::Solved;
    Report report = describe(result.verdict, {result.reason.text});
    report.json["expanded"] = qint64{result.expanded};
    report.json["moves"] = isSolved ? QJsonValue(qint64{result.moves()}) : QJsonValue();
    report.json["cost"] = isSolved ? QJsonValue(result.cost) : QJsonValue();
    if (isSolved) {
        report.text = phrase("Cli", "Solved: %1, cost %2, %3.")
                          .arg(plural("Cli", "%Ln move(s)").counting(result.moves()))
                          .arg(QString::number(result.cost, 'g', 10).toStdString())
                          .arg(plural("Cli", "%Ln cell(s) expanded").counting(result.expanded));
    }
    addProgramFacts(report, result);
    std::vector<CellId> blamed;
    std::ranges::transform(result.reason.cells, std::back_inserter(blamed),
                           [&](Point point) { return topology.cellAt(point); });
    if (!blamed.empty()) {
        report.json["cells"] = coordinatesOf(topology, blamed);
        report.text = phrase("Cli", "%1 See x,y: %2").arg(report.text).arg(namesOf(topology, blamed));
    }
    if (listsPath) {
        report.json["path"] = coordinatesOf(topology, result.route);
        if (isSolved)
            report.text = phrase("Cli", "%1 Route: %2").arg(report.text).arg(namesOf(topology, result.route));
    }
    return report;
}

} // namespace

ExitStatus solveMaze(const Maze& maze, const Arguments& arguments)
{
    arguments.forbid({"optimal", "o", "output"},
                     phrase("Cli", "%1 applies to Sokoban levels, but this file is a maze."));
    const auto scenario = arguments.text("scenarios");
    const Diagonals diagonals =
        withId(diagonalRules(), arguments.text("diagonal").value_or(scenario ? "open" : "never")).diagonals;
    const Pathfinder pathfinder = pathfinderFrom(arguments, maze, diagonals);
    const std::vector<Query> queries = scenario ? readScenarioFile(QString::fromStdString(*scenario), maze,
                                                                   arguments.operands().constFirst())
                                                : std::vector(1, Query{1, maze.endpoints, 0});
    const bool asJson = arguments.has("json");
    const bool listsPath = arguments.has("path");

    const RouteOptions options{diagonals, parametersFrom(arguments, pathfinder.parameters)};
    Router overLand(maze, pathfinder, options);
    const auto isAfloat = [&](const Query& query) {
        const auto& [start, goals] = query.endpoints;
        return start && maze.isWater(*start) &&
               std::ranges::all_of(goals, std::bind_front(&Maze::isWater, &maze));
    };
    std::optional<Maze> water;
    std::optional<Router> overWater;
    if (std::ranges::any_of(queries, isAfloat))
        overWater.emplace(water.emplace(waterOf(maze)), pathfinder, options);
    const auto interrupts = pathfinder.isProgram ? std::make_unique<InterruptWatch>() : nullptr;
    Recorder silent(interrupts ? interrupts->stopToken() : std::stop_token());
    ExitStatus status = ExitStatus::Success;
    for (const Query& query : queries) {
        QElapsedTimer clock;
        clock.start();
        const RouteResult result = (isAfloat(query) ? *overWater : overLand).find(query.endpoints, silent);
        const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;

        Report report = reportOn(result, maze.topology(), listsPath);
        report.json["seconds"] = result.seconds.value_or(seconds);
        report.json[scenario ? "query" : "level"] = qint64{query.number};
        if (scenario) {
            report.json["published"] = query.bestCost;
            report.text = phrase("Cli", "Query %1: %2").arg(query.number).arg(std::move(report.text));
        }
        report.print(asJson);
        if (result.verdict != Verdict::Solved)
            status = ExitStatus::NotAllSolved;
    }
    return status;
}

} // namespace gridwright::cli
