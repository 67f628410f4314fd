#include "app/cli/description.h"
#include "app/cli/output.h"
#include "app/cli/solve_command.h"
#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/pathfinders/pathfinder.h"

namespace gridwright::cli {

ExitStatus solveMaze(const Maze& maze, const Arguments& arguments)
{
    arguments.forbid({"optimal", "o", "output"},
                     phrase("Cli", "%1 applies to Sokoban levels, but this file is a maze."));
    const Diagonals diagonals =
        withId(diagonalRules(), arguments.text("diagonal").value_or("never")).diagonals;
    const auto id = arguments.text("algorithm");
    const Pathfinder& pathfinder = id ? withId(pathfinders(), *id) : shortestPathfinder(diagonals);

    QElapsedTimer clock;
    clock.start();
    Recorder silent;
    const RouteResult result = findRoute(maze, pathfinder, diagonals, silent);
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;

    const bool isSolved = result.verdict == Verdict::Solved;
    Report report = describe(result.verdict, result.reason);
    report.json["level"] = 1;
    report.json["expanded"] = qint64{result.expanded};
    report.json["seconds"] = seconds;
    report.json["moves"] = isSolved ? QJsonValue(qint64{result.moves()}) : QJsonValue();
    report.json["cost"] = isSolved ? QJsonValue(result.cost) : QJsonValue();
    if (isSolved) {
        report.text = phrase("Cli", "Solved: %1, cost %2, %3.")
                          .arg(plural("Cli", "%Ln move(s)").counting(result.moves()))
                          .arg(QString::number(result.cost, 'g', 10).toStdString())
                          .arg(plural("Cli", "%Ln cell(s) expanded").counting(result.expanded));
    }
    std::vector<Point> path;
    if (arguments.has("path")) {
        for (const CellId cell : result.route)
            path.push_back(maze.topology().pointOf(cell));
        report.json["path"] = toJson(path);
    }
    report.print(arguments.has("json"));
    if (!arguments.has("json") && !path.empty())
        printLine(QString::fromStdString(pointsText(path)));
    return isSolved ? ExitStatus::Success : ExitStatus::NotAllSolved;
}

} // namespace gridwright::cli
