#include "core/base/descriptors.h"
#include "core/base/random.h"
#include "core/formats/format.h"
#include "core/formats/key_value.h"
#include "core/formats/maze/captions.h"
#include "core/formats/maze/entry_values.h"
#include "core/formats/maze/maze_drawing.h"
#include "core/formats/maze/scene_lines.h"
#include "core/maze/doorways.h"

// Our own format: a signature, "key: value" lines, then the drawing. docs/formats.md describes it.
namespace gridwright {
namespace maze_format {
namespace {

constexpr std::string_view signature = "gridwright maze";
constexpr int version = 4;

struct PlacedPoint {
    Point point;
    int floor;
    std::size_t line;
};

struct Header {
    std::string title;
    std::string author;
    GridSpec grid;
    SharedTopology topology;
    WallStyle style = WallStyle::Thin;
    std::optional<PlacedPoint> start;
    std::vector<PlacedPoint> goals;
    std::vector<std::pair<PlacedPoint, Port>> doorways;
    Recipe recipe;
    std::vector<Scene> scenes;
};

PlacedPoint placedPointOf(const KeyValue& entry, std::size_t line)
{
    const std::size_t comma = entry.value.find(',', entry.value.find(',') + 1);
    const auto floor = comma == std::string_view::npos ? 0 : parseNumber<int>(entry.value.substr(comma + 1));
    return {required(parsePoint(entry.value.substr(0, comma)), entry, "12,7"),
            required(floor, entry, "12,7,0"), line};
}

std::pair<PlacedPoint, Port> doorwayEntryOf(const KeyValue& entry, std::size_t line)
{
    const std::size_t blank = entry.value.rfind(' ');
    const std::string side = lowerCased(entry.value.substr(blank + 1));
    const auto port = side == "none" ? noDoorway : parseNumber<Port>(side);
    const bool isValid = blank != std::string_view::npos && port <= noDoorway;
    const Port validPort = required(isValid ? port : std::nullopt, entry, "12,0 3");
    return {placedPointOf({entry.key, entry.value.substr(0, blank)}, line), validPort};
}

bool readRecipeEntry(Recipe& recipe, const KeyValue& entry)
{
    if (entry.key == "generator") {
        recipe.generator = entry.value;
    } else if (entry.key == "seed") {
        const auto seed = parseNumber<std::uint64_t>(entry.value);
        recipe.seed = required(seed <= maxSeed ? seed : std::nullopt, entry, "42");
    } else if (entry.key == "parameter") {
        const auto parts = split(entry.value, '=');
        recipe.parameters[std::string(trimmed(parts[0]))] =
            required(parts.size() == 2 ? parseNumber<double>(parts[1]) : std::nullopt, entry, "braid=0.5");
    } else if (entry.key == "edited") {
        recipe.edited = isSecondWord(entry, "no", "yes");
    } else {
        return false;
    }
    return true;
}

void readEntry(Header& header, const KeyValue& entry, std::size_t line)
{
    if (entry.key == "title") {
        header.title = entry.value;
    } else if (entry.key == "author") {
        header.author = entry.value;
    } else if (entry.key == "grid") {
        header.grid.shape = withId(shapes(), lowerCased(entry.value)).shape;
    } else if (entry.key == "floors") {
        header.grid.floors = required(parseNumber<int>(entry.value), entry, "3");
    } else if (entry.key == "size") {
        header.grid.size = squareTopology(required(parseSize(entry.value), entry, "80x60"))->size();
    } else if (entry.key == "walls") {
        header.style = isSecondWord(entry, "thin", "tiles") ? WallStyle::Tiles : WallStyle::Thin;
    } else if (entry.key == "start") {
        header.start = placedPointOf(entry, line);
    } else if (entry.key == "goal") {
        header.goals.push_back(placedPointOf(entry, line));
    } else if (entry.key == "opening") {
        header.doorways.push_back(doorwayEntryOf(entry, line));
    } else if (entry.key.empty()) {
        throw Error(phrase("Files", "Expected \"key: value\", or \"map:\" before the drawing."));
    } else if (!readRecipeEntry(header.recipe, entry) && !readSceneEntry(header.scenes, entry)) {
        throw Error(phrase("Files", "The key \"%1\" is not known.").arg(entry.key));
    }
}

CellId cellOf(const Maze& maze, PlacedPoint placed)
{
    const CellId cell = maze.topology().cellAt(placed.point, placed.floor);
    if (cell == noCell) {
        throw Error::atLine(
            static_cast<std::int64_t>(placed.line) + 1,
            phrase("Files", "Cell %1 lies outside this %2 maze.")
                .arg(pointText(placed.point) + (placed.floor == 0 ? "" : ',' + std::to_string(placed.floor)))
                .arg(sizeText(maze.size())));
    }
    return cell;
}

bool isSignature(std::string_view line)
{
    line = trimmed(line);
    return lowerCased(line.substr(0, signature.size())) == signature &&
           parseNumber<unsigned>(line.substr(signature.size()));
}

bool recognises(const Source& source)
{
    return std::ranges::any_of(source.topLines(), isSignature);
}

// Leaves `at` on the "map:" line, or on the line at fault.
Header readHeader(Lines lines, std::size_t& at)
{
    const unsigned found = *parseNumber<unsigned>(trimmed(lines[at]).substr(signature.size()));
    if (found == 0 || found > version) {
        throw Error(phrase("Files", "This maze is in format version %1, but this Gridwright reads only up to "
                                    "version %2. Open it with a newer Gridwright.")
                        .arg(found)
                        .arg(version));
    }
    Header header;
    while (at + 1 < lines.size()) {
        const KeyValue entry = keyValueOf(lines[++at]);
        if (entry.key == "map" && header.grid.size == Size())
            throw Error(phrase("Files", "A line such as \"size: 80x60\" must come before the drawing."));
        if (entry.key == "map" && header.grid.shape == Shape::Weave && header.style == WallStyle::Tiles)
            throw Error(phrase("Files", "A weave maze has thin walls, not tiles."));
        if (entry.key == "map") {
            header.topology = topologyOf(header.grid);
            return header;
        }
        if (!trimmed(lines[at]).empty())
            readEntry(header, entry, at);
    }
    throw Error(phrase("Files", "The file ends before its \"map:\" line."));
}

Content read(Source& source)
{
    const Lines lines = source.lines();
    std::size_t at = std::ranges::find_if(lines, isSignature) - lines.begin();
    noteTextAbove(source, at);
    Header header;
    try {
        header = readHeader(lines, at);
    } catch (const Error& error) {
        throw Error::atLine(static_cast<std::int64_t>(at) + 1, error.message());
    }
    Maze maze = readMazeDrawings(source, at + 1, header.topology, header.style);
    maze.title = header.title;
    maze.author = header.author;
    maze.scenes = std::move(header.scenes);
    if (header.start)
        maze.endpoints.start = cellOf(maze, *header.start);
    for (const PlacedPoint goal : header.goals)
        maze.endpoints.goals.push_back(cellOf(maze, goal));
    for (const auto& [place, side] : header.doorways)
        maze.chosenDoorways.push_back({cellOf(maze, place), side});
    if (header.recipe != Recipe())
        maze.recipe = header.recipe;
    return maze;
}

// So that an earlier Gridwright opens whatever it can.
int oldestVersionFor(const Maze& maze)
{
    if (!maze.chosenDoorways.empty())
        return 4;
    if (!maze.scenes.empty())
        return 3;
    return maze.hasLetters() ? 2 : 1;
}

std::string write(const Content& content)
{
    const auto& maze = std::get<Maze>(content);
    std::string text = "Gridwright maze " + std::to_string(oldestVersionFor(maze)) + '\n';
    if (!maze.title.empty())
        text += keyValueLine("title", maze.title);
    if (!maze.author.empty())
        text += keyValueLine("author", maze.author);
    text += keyValueLine("grid", std::string(maze.topology().id()));
    text += keyValueLine("size", sizeText(maze.size()));
    if (maze.topology().floors() > 1)
        text += keyValueLine("floors", std::to_string(maze.topology().floors()));
    text += keyValueLine("walls", maze.style() == WallStyle::Thin ? "thin" : "tiles");
    if (maze.endpoints.start)
        text += keyValueLine("start", maze.topology().nameOf(*maze.endpoints.start));
    for (const CellId goal : maze.endpoints.goals)
        text += keyValueLine("goal", maze.topology().nameOf(goal));
    for (const auto [cell, side] : maze.chosenDoorways)
        text += keyValueLine("opening", maze.topology().nameOf(cell) + ' ' +
                                            (side == noDoorway ? "none" : std::to_string(side)));
    if (maze.recipe) {
        text += keyValueLine("generator", maze.recipe->generator);
        text += keyValueLine("seed", std::to_string(maze.recipe->seed));
        for (const auto& [name, value] : maze.recipe->parameters)
            text += keyValueLine("parameter", name + '=' + numberText(value));
        if (maze.recipe->edited)
            text += keyValueLine("edited", "yes");
    }
    for (const Scene& scene : maze.scenes)
        text += linesOf(scene);
    text += "map:\n";
    appendMazeDrawings(text, maze);
    return text;
}

std::size_t leastBytes(const Topology& topology, WallStyle style)
{
    const std::size_t sheet = topology.cellCount() + topology.rowCount();
    return sheet + (style == WallStyle::Thin ? topology.cellCount() : 0) +
           (topology.floors() > 1 ? sheet : 0);
}

} // namespace
} // namespace maze_format

Format mazeFormat()
{
    return {.id = "maze",
            .kind = Kind::Maze,
            .name = phrase("Files", "Gridwright maze"),
            .extensions = {".maze"},
            .recognises = maze_format::recognises,
            .read = maze_format::read,
            .write = maze_format::write,
            .leastBytes = maze_format::leastBytes};
}

} // namespace gridwright
