#include "app/cli/command.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/checker/strategy_info.h"
#include "core/generators/generator.h"
#include "core/i18n/translation.h"
#include "core/pathfinders/pathfinder.h"

namespace gridwright::cli {
namespace algorithms_command {
namespace {

using GridTest = std::function<bool(const SharedTopology&)>;

QStringList choicesOf(const Parameter& parameter)
{
    QStringList ids;
    for (const Parameter::Choice& choice : parameter.choices)
        ids += QString::fromUtf8(choice.id);
    return ids;
}

void printParameters(std::span<const Parameter> parameters)
{
    for (const Parameter& parameter : parameters) {
        const Message values = parameter.choices.empty()
                                   ? phrase("Cli", "%1 to %2, usually %3")
                                         .arg(numberText(parameter.minimum))
                                         .arg(numberText(parameter.maximum))
                                         .arg(numberText(parameter.usual))
                                   : Message{.text = choicesOf(parameter).join('|').toStdString()};
        printLine(QString(20, ' ') +
                  translated(phrase("Cli", "%1 (%2): %3").arg(parameter.id).arg(values).arg(parameter.help)));
    }
}

QJsonObject toJson(const Parameter& parameter)
{
    QJsonObject object{{"name", QString::fromUtf8(parameter.id)},
                       {"min", parameter.minimum},
                       {"max", parameter.maximum},
                       {"default", parameter.usual},
                       {"whole", parameter.isWhole}};
    if (!parameter.choices.empty())
        object["choices"] = QJsonArray::fromStringList(choicesOf(parameter));
    return object;
}

class Listing {
public:
    explicit Listing(bool asJson) : m_asJson(asJson) {}

    void add(const AlgorithmInfo& algorithm, const QString& kind, std::span<const Parameter> parameters,
             const GridTest& suits) const
    {
        const QString id = QString::fromUtf8(algorithm.id);
        if (!m_asJson) {
            printLine(id.leftJustified(18) + kind.leftJustified(12) + translated(algorithm.summary));
            printParameters(algorithm.parameters);
            return;
        }
        QJsonArray grids;
        for (const ShapeInfo& shape : shapes()) {
            if (suits(topologyOf({shape.shape, {9, 9}})))
                grids.append(QString::fromUtf8(shape.id));
        }
        QJsonArray ranges;
        for (const Parameter& parameter : parameters)
            ranges.append(toJson(parameter));
        printJson({{"id", id},
                   {"kind", kind},
                   {"name", translated(algorithm.name)},
                   {"grids", grids},
                   {"parameters", ranges}});
    }

private:
    bool m_asJson;
};

ExitStatus run(const Arguments& arguments)
{
    const Listing listing(arguments.has("json"));
    for (const Generator& generator : generators()) {
        listing.add(generator, generator.kind == Generator::Kind::Maze ? "maze" : "dungeon",
                    generator.allParameters(),
                    [&](const SharedTopology& grid) { return generator.objectionTo(grid).isEmpty(); });
    }
    for (const Pathfinder& pathfinder : pathfinders()) {
        listing.add(pathfinder, "pathfinder", pathfinder.parameters, [&](const SharedTopology& grid) {
            return pathfinder.objectionTo(Maze(grid, WallStyle::Thin)).isEmpty();
        });
    }
    listing.add({"checker", phrase("Cli", "Solvability checker"),
                 phrase("Cli", "Solves a Sokoban level, or proves that it cannot be solved.")},
                "sokoban", {}, &Topology::isPlainSquare);
    for (const StrategyInfo& strategy : strategies())
        listing.add({std::string(strategy.id), strategy.name, strategy.summary}, "sokoban", {},
                    &Topology::isPlainSquare);
    if (!arguments.has("json")) {
        printLine(QString());
        printLine(phrase("Cli", "Every maze generator also takes:"));
        printParameters(reworking().allParameters());
    }
    return ExitStatus::Success;
}

} // namespace
} // namespace algorithms_command

Command algorithmsCommand()
{
    return {"algorithms",
            {},
            phrase("Cli", "List the generators and solvers."),
            {jsonOption()},
            algorithms_command::run};
}

} // namespace gridwright::cli
