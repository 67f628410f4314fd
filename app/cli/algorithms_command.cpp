#include "app/cli/command.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/checker/strategy_info.h"
#include "core/generators/generator.h"
#include "core/i18n/translation.h"
#include "core/maze/square_topology.h"
#include "core/pathfinders/pathfinder.h"

namespace gridwright::cli {
namespace {

void print(const AlgorithmInfo& algorithm, const QString& kind, std::span<const Parameter> parameters,
           bool asJson)
{
    const QString id = QString::fromUtf8(algorithm.id);
    if (!asJson) {
        printLine(id.leftJustified(14) + kind.leftJustified(12) + translated(algorithm.summary));
        for (const Parameter& parameter : parameters) {
            printLine(QString(26, ' ') + translated(phrase("Cli", "%1, from %2 to %3: %4")
                                                        .arg(parameter.id)
                                                        .arg(numberText(parameter.minimum))
                                                        .arg(numberText(parameter.maximum))
                                                        .arg(parameter.help)));
        }
        return;
    }
    QJsonArray ranges;
    for (const Parameter& parameter : parameters) {
        ranges.append(QJsonObject{{"name", QString::fromUtf8(parameter.id)},
                                  {"min", parameter.minimum},
                                  {"max", parameter.maximum},
                                  {"default", parameter.usual}});
    }
    printJson({{"id", id},
               {"kind", kind},
               {"name", translated(algorithm.name)},
               {"grids", QJsonArray{QString::fromUtf8(squareGrid)}},
               {"parameters", ranges}});
}

ExitStatus run(const Arguments& arguments)
{
    const bool asJson = arguments.has("json");
    for (const Generator& generator : generators())
        print(generator, "maze", generator.parameters, asJson);
    for (const Pathfinder& pathfinder : pathfinders())
        print(pathfinder, "pathfinder", {}, asJson);
    const AlgorithmInfo checker{
        .id = "checker",
        .name = phrase("Cli", "Solvability checker"),
        .summary = phrase("Cli", "Solves a Sokoban level, or proves that it cannot be solved.")};
    print(checker, "sokoban", {}, asJson);
    for (const StrategyInfo& strategy : strategies())
        print({strategy.id, strategy.name, strategy.summary}, "sokoban", {}, asJson);
    return ExitStatus::Success;
}

} // namespace

Command algorithmsCommand()
{
    return {"algorithms", {}, phrase("Cli", "List the generators and solvers."), {jsonOption()}, run};
}

} // namespace gridwright::cli
