#include "core/base/text.h"
#include "core/formats/maze/captions.h"
#include "core/formats/maze/drawing_rows.h"
#include "core/import/endpoints.h"

// The maps of the Moving AI Lab's pathfinding benchmarks.
namespace gridwright {
namespace moving_ai_format {
namespace {

// Ground comes first. Water blocks, since a walker on land cannot enter it.
constexpr std::string_view symbols = ".GSgs@OTWotw";
constexpr std::size_t groundSymbols = 5;

std::pair<std::string, std::string_view> wordAndRest(std::string_view line)
{
    line = trimmed(line);
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    return {lowerCased(line.substr(0, gap)), trimmed(line.substr(gap))};
}

bool isTypeLine(std::string_view line)
{
    const auto [word, rest] = wordAndRest(line);
    return word == "type" && lowerCased(rest) == "octile";
}

Content read(Source& source)
{
    const Lines lines = source.lines();
    Size size;
    std::size_t at = std::ranges::find_if(lines, isTypeLine) - lines.begin() + 1;
    noteTextAbove(source, at - 1);
    SharedTopology topology;
    for (; !topology; ++at) {
        try {
            const auto [word, rest] = wordAndRest(at < lines.size() ? lines[at] : "the end");
            if (const auto number = parseNumber<int>(rest); number && (word == "width" || word == "height"))
                (word == "width" ? size.width : size.height) = *number;
            else if (word == "map")
                topology = squareTopology(size);
            else if (!word.empty())
                throw Error(phrase(
                    "Files", "Expected \"height\" and \"width\", each with a number, and then \"map\"."));
        } catch (const Error& error) {
            throw Error::atLine(static_cast<std::int64_t>(std::min(at + 1, lines.size())), error.message());
        }
    }
    const DrawingRows rows(source, at, lines.size(), size.height);
    for (int y = 0; y < size.height; ++y)
        rows.requireLength(y, size.width);
    Maze maze(topology, WallStyle::Tiles);
    for (int y = 0; y < size.height; ++y) {
        const std::string_view row = rows.row(y, size.width);
        for (int x = 0; x < size.width; ++x) {
            const CellId cell = cellId(size.indexOf({x, y}));
            maze.setTile(cell, rows.symbolAt(y, row, x, symbols) < groundSymbols ? Tile::Floor : Tile::Solid);
            if (row[x] != '.' && row[x] != '@')
                maze.setLetter(cell, row[x]);
        }
    }
    maze.endpoints = cornerEndpoints(maze.tiles());
    source.announce(guessedEndpoints(maze));
    return maze;
}

char symbolAt(const Maze& tiles, CellId cell)
{
    if (const char letter = tiles.letterOf(cell); letter != 0)
        return letter;
    return tiles.isFloor(cell) ? '.' : '@';
}

std::string write(const Content& content)
{
    const Maze tiles = asOneFloorOfTiles(std::get<Maze>(content));
    const Size size = tiles.size();
    std::string text = "type octile\nheight " + std::to_string(size.height) + "\nwidth " +
                       std::to_string(size.width) + "\nmap\n";
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            text += symbolAt(tiles, cellId(size.indexOf({x, y})));
        text += '\n';
    }
    return text;
}

Message losses(const Maze& maze)
{
    const bool isBare = maze.style() == WallStyle::Tiles && maze.title.empty() && maze.author.empty() &&
                        !maze.recipe && !maze.hasTerrain() && !maze.isMasked() &&
                        maze.endpoints == cornerEndpoints(maze.tiles());
    return isBare ? Message()
                  : phrase("Files", "A Moving AI map keeps only tiles of floor and wall: no thin walls, "
                                    "start, goal, terrain, title or seed.");
}

} // namespace
} // namespace moving_ai_format

Format movingAiFormat()
{
    return {.id = "movingai",
            .kind = Kind::Maze,
            .name = phrase("Files", "Moving AI map"),
            .extensions = {".map"},
            .recognises =
                [](const Source& source) {
                    return std::ranges::any_of(source.topLines(), moving_ai_format::isTypeLine);
                },
            .read = moving_ai_format::read,
            .write = moving_ai_format::write,
            .mazeLosses = moving_ai_format::losses,
            .leastBytes = bytesAsOneFloorOfTiles};
}

} // namespace gridwright
