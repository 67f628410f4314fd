#include "core/base/error.h"
#include "core/base/grid.h"
#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/formats/maze/captions.h"
#include "core/formats/maze/micromouse.h"
#include "core/import/endpoints.h"

#include <algorithm>

namespace gridwright {

// The two micromouse formats that list the walls of each cell. They count rows from the bottom.
namespace micromouse_cells_format {
namespace {

struct Entry {
    Point place;
    unsigned walls;    // Bit n for Direction n: north, east, south, west.
    std::int64_t line; // 0 in a binary file.
};

Error faultIn(const Entry& entry, const Message& cause)
{
    const Message text = cause.arg(pointText(entry.place));
    return entry.line > 0 ? Error::atLine(entry.line, text) : Error(text);
}

bool hasWall(const Entry& entry, Direction side)
{
    return (entry.walls & maskOf(portOf(side))) != 0;
}

Grid<const Entry*> arranged(std::span<const Entry> entries)
{
    Size size;
    for (const Entry& entry : entries)
        size = {std::max(size.width, entry.place.x + 1), std::max(size.height, entry.place.y + 1)};
    if (size.area() > entries.size())
        throw faultIn(entries.back(),
                      phrase("Files", "The list ends at cell %2, but a maze of %1 has more cells.")
                          .arg(sizeText(size)));
    Grid<const Entry*> cells(size, nullptr);
    for (const Entry& entry : entries) {
        if (std::exchange(cells[{entry.place.x, size.height - 1 - entry.place.y}], &entry))
            throw faultIn(entry, phrase("Files", "Cell %1 is listed twice."));
    }
    return cells;
}

Maze mazeOf(std::span<const Entry> entries, Source& source)
{
    const Grid<const Entry*> cells = arranged(entries);
    const Size size = cells.size();
    Maze maze(squareTopology(size), WallStyle::Thin);
    for (const Point point : pointsOf(size)) {
        const Entry& entry = *cells[point];
        for (const Direction side : allDirections) {
            if (!size.contains(point + side) && !hasWall(entry, side))
                throw faultIn(entry, phrase("Files", "Cell %1 leaves the outer wall open."));
            if (size.contains(point + side) &&
                hasWall(entry, side) != hasWall(*cells[point + side], opposite(side)))
                throw faultIn(entry, phrase("Files", "Cells %2 and %1 disagree about the wall between them.")
                                         .arg(pointText(cells[point + side]->place)));
            maze.setOpen(cellId(size.indexOf(point)), portOf(side), !hasWall(entry, side));
        }
    }
    maze.endpoints = contestEndpoints(size);
    source.announce(guessedEndpoints(maze));
    return maze;
}

std::optional<std::array<int, 6>> sixNumbersIn(std::string_view text)
{
    constexpr std::string_view gaps = " \t,;";
    std::array<int, 6> numbers{};
    for (int& number : numbers) {
        text.remove_prefix(std::min(text.find_first_not_of(gaps), text.size()));
        const std::string_view digits = text.substr(0, text.find_first_of(gaps));
        number = parseNumber<int>(digits).value_or(-1);
        if (number < 0)
            return std::nullopt;
        text.remove_prefix(digits.size());
    }
    return holdsOnly(text, gaps) ? std::optional(numbers) : std::nullopt;
}

// "x y north east south west"
std::optional<Entry> entryOf(std::string_view text)
{
    const auto numbers = sixNumbersIn(text);
    if (!numbers)
        return std::nullopt;
    const auto [x, y, north, east, south, west] = *numbers;
    if (std::max(x, y) >= maxMazeSide || std::max({north, east, south, west}) > 1)
        return std::nullopt;
    return Entry{{x, y}, static_cast<unsigned>(north + 2 * east + 4 * south + 8 * west), 0};
}

bool isEntry(std::string_view line)
{
    return entryOf(line).has_value();
}

// Six columns of nothing but 0 and 1 can name only four cells, so more rows of them are a grid of tiles.
// So are six columns whose first row is no entry.
bool recognisesNumeric(const Source& source)
{
    const Lines top = source.topLines();
    const auto first = std::ranges::find_if(top, [](auto line) { return sixNumbersIn(line).has_value(); });
    if (first == top.end() || !isEntry(*first))
        return false;
    const auto isBeyondFourCells = [](std::string_view line) {
        const auto entry = entryOf(line);
        return entry && std::max(entry->place.x, entry->place.y) > 1;
    };
    const auto entries = std::ranges::count_if(top, isEntry);
    return entries <= 4 || std::ranges::any_of(top, isBeyondFourCells);
}

Content readNumeric(Source& source)
{
    const Lines lines = source.lines();
    const std::size_t first = std::ranges::find_if(lines, isEntry) - lines.begin();
    std::vector<Entry> entries;
    for (std::size_t at = first; at < lines.size(); ++at) {
        source.reach(at, lines.size());
        const auto line = static_cast<std::int64_t>(at + 1);
        if (const auto entry = entryOf(lines[at]))
            entries.emplace_back(*entry).line = line;
        else if (!trimmed(lines[at]).empty())
            throw Error::atLine(
                line,
                phrase(
                    "Files",
                    "Expected x and y, and then 0 or 1 for the walls to the north, east, south and west."));
    }
    Maze maze = mazeOf(entries, source);
    readCaptions(maze, source, lines.subspan(first));
    return maze;
}

// One byte a cell, column by column. Some programs keep their own flags in the upper half of each.
std::vector<Entry> entriesOf(std::string_view bytes)
{
    std::vector<Entry> entries;
    for (const int side : {16, 32}) {
        for (int at = 0; std::cmp_equal(bytes.size(), side * side) && at < side * side; ++at)
            entries.push_back({{at / side, at % side}, static_cast<unsigned char>(bytes[at]) & 0xfU, 0});
    }
    return entries;
}

bool recognisesBinary(const Source& source)
{
    const std::vector<Entry> entries = entriesOf(source.bytes());
    const auto controls = std::ranges::count_if(source.bytes().substr(0, entries.size()),
                                                [](char c) { return (c & 0x70) == 0 && c != '\n'; });
    const auto isWalledIn = [](const Entry& entry) {
        return (entry.place.x > 0 || hasWall(entry, Direction::Left)) &&
               (entry.place.y > 0 || hasWall(entry, Direction::Down));
    };
    return !entries.empty() &&
           (2 * controls > std::ssize(entries) || std::ranges::all_of(entries, isWalledIn));
}

} // namespace
} // namespace micromouse_cells_format

Format micromouseNumericFormat()
{
    return {.id = "micromouse-numeric",
            .kind = Kind::Maze,
            .name = phrase("Files", "Micromouse maze in numbers"),
            .extensions = {".num", ".maz"},
            .recognises = micromouse_cells_format::recognisesNumeric,
            .read = micromouse_cells_format::readNumeric};
}

Format micromouseBinaryFormat()
{
    return {.id = "micromouse-binary",
            .kind = Kind::Maze,
            .name = phrase("Files", "Micromouse maze in bytes"),
            .extensions = {".maz"},
            .recognises = micromouse_cells_format::recognisesBinary,
            .read = [](Source& source) -> Content {
                return micromouse_cells_format::mazeOf(micromouse_cells_format::entriesOf(source.bytes()),
                                                       source);
            }};
}

} // namespace gridwright
