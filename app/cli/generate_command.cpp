#include "app/cli/command.h"
#include "app/cli/description.h"
#include "app/cli/file_options.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/generators/generator.h"
#include "core/maze/square_topology.h"

#include <QRandomGenerator>

namespace gridwright::cli {
namespace {

Size sizeFrom(const Arguments& arguments)
{
    const std::string text = arguments.text("size").value_or(sizeText(usualMazeSize));
    if (const auto size = parseSize(text))
        return *size;
    throw Error(phrase("Cli", "--size takes a width and a height from 1 to %1, such as 80x60, not \"%2\".")
                    .arg(maxMazeSide)
                    .arg(text));
}

Recipe recipeFrom(const Arguments& arguments)
{
    Recipe recipe{.generator = arguments.text("algorithm").value_or(std::string(generators().front().id))};
    recipe.seed = arguments.integer("seed", 0, maxSeed).value_or(QRandomGenerator::global()->generate());
    QStringList settings = arguments.all("set");
    for (const QString& share : arguments.all("braid"))
        settings += "braid=" + share;
    for (const QString& setting : settings) {
        const auto value = parseNumber<double>(setting.section('=', 1).toStdString());
        if (!value)
            throw Error(phrase("Cli", "\"%1\" must give a name a number, as braid=0.5 does.")
                            .arg(setting.toStdString()));
        recipe.parameters[setting.section('=', 0, 0).toStdString()] = *value;
    }
    return recipe;
}

ExitStatus run(const Arguments& arguments)
{
    if (const QString what = arguments.operands().constFirst(); what != "maze")
        throw Error(
            phrase("Cli", "Cannot generate \"%1\". Choose from: %2.").arg(what.toStdString()).arg("maze"));
    arguments.choice("grid", {QString::fromUtf8(squareGrid)});
    arguments.choice("floors", {"1"});
    const SharedTopology topology = squareTopology(sizeFrom(arguments));
    const auto destination = Destination::fromOption(arguments, Kind::Maze);
    if (!destination)
        throw Error(phrase("Cli", "Name the file to write with -o, or use -o - for standard output."));

    Recorder silent;
    const Content content = generateMaze(topology, recipeFrom(arguments), silent);
    destination->write(content);
    if (!destination->isStandardOutput())
        describe(std::get<Maze>(content)).print(arguments.has("json"));
    return ExitStatus::Success;
}

} // namespace

Command generateCommand()
{
    return {"generate",
            {"maze"},
            phrase("Cli", "Generate a maze."),
            {{{"o", "output"}, "OUT", phrase("Cli", "The file to write: .maze, or .txt for a bare grid.")},
             {{"algorithm"}, "ID", phrase("Cli", "The generator. Default: backtracker.")},
             {{"size"}, "WxH", phrase("Cli", "The size in cells. Default: 80x60.")},
             {{"seed"}, "N", phrase("Cli", "The same seed gives the same maze. Default: a random one.")},
             {{"braid"}, "0..1", phrase("Cli", "The share of dead ends to open into loops. Default: 0.")},
             {{"set"}, "NAME=VALUE", phrase("Cli", "Set a parameter that the algorithms command lists.")},
             {{"grid"}, "square", phrase("Cli", "The shape of the cells.")},
             {{"floors"}, "1", phrase("Cli", "The number of floors.")},
             formatOption(),
             jsonOption()},
            run};
}

} // namespace gridwright::cli
