#include "app/cli/grid_options.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/maze/reshaping.h"

namespace gridwright::cli {

Option gridOption()
{
    return {{"grid"}, "SHAPE", phrase("Cli", "square (the default), hex, triangle, polar or weave.")};
}

Option floorsOption()
{
    return {{"floors"}, "N", phrase("Cli", "Maze: the number of floors. Default: 1.")};
}

Size sizeFrom(const Arguments& arguments, Size usual)
{
    const std::string text = arguments.text("size").value_or(sizeText(usual));
    if (const auto size = parseSize(text))
        return *size;
    throw Error(phrase("Cli", "--size takes a width and a height from 1 to %1, such as 80x60, not \"%2\".")
                    .arg(maxMazeSide)
                    .arg(text));
}

MazeSpec mazeSpecFrom(const Arguments& arguments, Size usual)
{
    MazeSpec mazeSpec(topologyOf(
        {withId(shapes(), arguments.text("grid").value_or("square")).shape, sizeFrom(arguments, usual),
         static_cast<int>(arguments.integer("floors", 1, maxMazeFloors).value_or(1))}));
    if (arguments.choice("walls", {"thin", "tiles"}) == "tiles")
        mazeSpec.style = WallStyle::Tiles;
    if (const auto path = arguments.text("mask"))
        mazeSpec.mask = std::make_shared<Plane<Tile>>(
            maskFrom(*mazeSpec.topology, readStencilFile(QString::fromStdString(*path))));
    return mazeSpec;
}

} // namespace gridwright::cli
