#include "core/formats/format.h"

#include "core/base/descriptors.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/verdict.h"
#include "core/maze/reshaping.h"

namespace gridwright {

std::span<const Format> formats()
{
    // First the texts with a signature, then the drawings, and last the bare lists of numbers.
    static const std::array all{slcFormat(),
                                mazeFormat(),
                                movingAiFormat(),
                                sokFormat(),
                                micromouseFormat(),
                                textGridFormat(),

                                micromouseNumericFormat(),
                                micromouseBinaryFormat()};
    return all;
}

Message lossesOf(const Maze& maze, const Format& format)
{
    const bool isNative = format.id == nativeFormatOf(Kind::Maze).id;
    std::vector<Finding> losses;
    if (!isNative && !maze.scenes.empty())
        losses.push_back({phrase("Files", "Only a .maze file keeps scenes.")});
    if (!isNative && !maze.chosenDoorways.empty())
        losses.push_back({phrase("Files", "Only a .maze file keeps the sides that you chose for openings.")});
    if (Message own = format.mazeLosses(maze); !own.isEmpty())
        losses.push_back({std::move(own)});
    return merged(losses).text;
}

Message lossesOf(const Content& content, const Format& format)
{
    const auto* maze = std::get_if<Maze>(&content);
    return maze ? lossesOf(*maze, format) : format.collectionLosses(std::get<Collection>(content));
}

const Format& nativeFormatOf(Kind kind)
{
    return withId(formats(), kind == Kind::Maze ? "maze" : "sok");
}

std::vector<const Format*> writableFormatsOf(Kind kind)
{
    std::vector<const Format*> writable{&nativeFormatOf(kind)};
    for (const Format& format : formats()) {
        if (format.kind == kind && format.write && &format != writable.front())
            writable.push_back(&format);
    }
    return writable;
}

Maze asOneFloorOfTiles(const Maze& maze)
{
    bytesAsOneFloorOfTiles(maze.topology(), maze.style());
    return maze.style() == WallStyle::Thin ? toTiles(maze) : maze;
}

std::size_t bytesAsOneFloorOfTiles(const Topology& topology, WallStyle style)
{
    if (!topology.isPlainSquare())
        throw Error(
            phrase("Files", "This format holds only one floor of plain squares. Save the maze as .maze."));
    const Size size = topology.size();
    return squareTopology(style == WallStyle::Thin ? Size{2 * size.width + 1, 2 * size.height + 1} : size)
        ->cellCount();
}

const Format& formatForName(std::string_view fileName, Kind kind)
{
    const std::string name = lowerCased(fileName);
    std::string choices;
    for (const Format* format : writableFormatsOf(kind)) {
        for (const std::string_view extension : format->extensions) {
            if (name.ends_with(extension))
                return *format;
            choices.append(choices.empty() ? "" : ", ").append(extension);
        }
    }
    const Message advice = kind == Kind::Maze
                               ? phrase("Files", "%1: the name of a maze file must end in one of: %2.")
                               : phrase("Files", "%1: the name of a Sokoban file must end in one of: %2.");
    throw Error(advice.arg(fileName).arg(choices));
}

} // namespace gridwright
