#include "app/cli/command.h"
#include "app/cli/description.h"
#include "app/cli/file_options.h"
#include "app/cli/parameter_options.h"
#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/generators/generator.h"
#include "core/maze/reshaping.h"

#include <QRandomGenerator>

namespace gridwright::cli {
namespace {

const Generator& generatorFrom(const Arguments& arguments)
{
    const QString what = arguments.operands().constFirst();
    if (what != "maze" && what != "dungeon")
        throw Error(phrase("Cli", "Cannot generate \"%1\". Choose from: %2.")
                        .arg(what.toStdString())
                        .arg("maze, dungeon"));
    const auto kind = what == "maze" ? Generator::Kind::Maze : Generator::Kind::Dungeon;
    const auto first = std::ranges::find(generators(), kind, &Generator::kind);
    const std::span ofKind(first, std::ranges::count(generators(), kind, &Generator::kind));
    return withId(ofKind, arguments.text("algorithm").value_or(std::string(first->id)));
}

Size sizeFrom(const Arguments& arguments)
{
    const std::string text = arguments.text("size").value_or(sizeText(usualMazeSize));
    if (const auto size = parseSize(text))
        return *size;
    throw Error(phrase("Cli", "--size takes a width and a height from 1 to %1, such as 80x60, not \"%2\".")
                    .arg(maxMazeSide)
                    .arg(text));
}

Blueprint blueprintFrom(const Arguments& arguments)
{
    Blueprint blueprint(
        topologyOf({withId(shapes(), arguments.text("grid").value_or("square")).shape, sizeFrom(arguments),
                    static_cast<int>(arguments.integer("floors", 1, maxMazeFloors).value_or(1))}));
    if (arguments.choice("walls", {"thin", "tiles"}) == "tiles")
        blueprint.style = WallStyle::Tiles;
    if (const auto path = arguments.text("mask"))
        blueprint.mask = std::make_shared<Plane<Tile>>(
            maskFrom(*blueprint.topology, readStencilFile(QString::fromStdString(*path))));
    return blueprint;
}

ExitStatus run(const Arguments& arguments)
{
    const Generator& generator = generatorFrom(arguments);
    const Blueprint blueprint = blueprintFrom(arguments);
    const Recipe recipe{
        std::string(generator.id),
        static_cast<std::uint64_t>(
            arguments.integer("seed", 0, maxSeed).value_or(QRandomGenerator::global()->generate())),
        parametersFrom(arguments, generator.allParameters())};
    const auto destination = Destination::fromOption(arguments, Kind::Maze);
    if (!destination)
        throw Error(phrase("Cli", "Name the file to write with -o, or use -o - for standard output."));

    Recorder silent;
    const Content content = generateMaze(blueprint, recipe, silent);
    destination->write(content);
    if (!destination->isStandardOutput())
        describe(std::get<Maze>(content)).print(arguments.has("json"));
    return ExitStatus::Success;
}

} // namespace

Command generateCommand()
{
    return {"generate",
            {"maze|dungeon"},
            phrase("Cli", "Generate a maze or a dungeon."),
            {{{"o", "output"},
              "OUT",
              phrase("Cli", "The file to write: .maze, or .txt or .map for a bare grid.")},
             {{"algorithm"}, "ID", phrase("Cli", "The generator. Default: backtracker, or grown-rooms.")},
             {{"size"}, "WxH", phrase("Cli", "The size in cells. Default: 80x60.")},
             {{"seed"}, "N", phrase("Cli", "The same seed gives the same maze. Default: a random one.")},
             {{"braid"}, "0..1", phrase("Cli", "The share of dead ends to open into loops. Default: 0.")},
             setOption(),
             {{"grid"}, "SHAPE", phrase("Cli", "square (the default), hex, triangle, polar or weave.")},
             {{"floors"}, "N", phrase("Cli", "The number of floors. Default: 1.")},
             {{"walls"},
              "thin|tiles",
              phrase("Cli", "With tiles, the size counts the walls too. Default: thin.")},
             {{"mask"},
              "FILE",
              phrase("Cli", "Fill only the dark part of a picture, or the characters of a text drawing.")},
             formatOption(),
             jsonOption()},
            run};
}

} // namespace gridwright::cli
