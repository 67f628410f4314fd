#include "core/base/error.h"
#include "core/base/grid.h"
#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/formats/maze/captions.h"
#include "core/import/endpoints.h"
#include "core/maze/topology.h"

#include <algorithm>

// A maze as a bare grid of "#" and spaces, which is what most other programs read.
namespace gridwright {
namespace text_grid_format {
namespace {

constexpr std::string_view startSymbols = "SsAa";
constexpr std::string_view goalSymbols = "GgEeBb";
constexpr std::string_view gridSymbols = "# .SsAaGgEeBb";

std::string_view withoutTabs(std::string_view line)
{
    return line.substr(std::min(line.find_first_not_of('\t'), line.size()));
}

bool isRow(std::string_view line)
{
    return holdsAny(line, "#") && holdsOnly(trimmed(line), gridSymbols);
}

// From the first row to the last. Text above and below them is a title or a remark.
Lines rowsAmong(Lines lines)
{
    const auto isDrawing = [](std::string_view line) {
        const auto symbols =
            std::ranges::count_if(line, [](char c) { return c == '#' || c == ' ' || c == '.'; });
        return isRow(line) || (holdsAny(line, "#") && 3 * symbols >= 2 * std::ssize(line));
    };
    // A row without a wall is known only by the rows that it adjoins.
    const auto isOpenRow = [](std::string_view line) {
        return !line.empty() && holdsOnly(withoutTabs(line), gridSymbols) && !trimmed(line).empty() &&
               !holdsWord(line);
    };
    auto first = std::ranges::find_if(lines, isDrawing);
    if (first == lines.end())
        return {};
    auto last = std::ranges::find_if(std::views::reverse(lines), isDrawing).base();
    while (first != lines.begin() && isOpenRow(*(first - 1)))
        --first;
    return {first, std::find_if_not(last, lines.end(), isOpenRow)};
}

// Whether every second column is blank, and only sets the tiles apart.
bool areSpaced(Lines rows)
{
    const auto isSpaced = [](std::string_view row) {
        const auto touch = [](char a, char b) { return a != ' ' && b != ' '; };
        return std::ranges::adjacent_find(row, touch) == row.end();
    };
    return std::ranges::all_of(rows, isSpaced) &&
           std::ranges::any_of(rows, [](auto row) { return trimmed(row).size() >= 5; });
}

bool recognises(const Source& source)
{
    const Lines rows = rowsAmong(source.lines());
    const auto fits = [](std::string_view row) {
        return !trimmed(row).empty() && holdsOnly(trimmed(row), gridSymbols);
    };
    return rows.size() >= 2 && 2 * std::ranges::count_if(rows, fits) >= std::ssize(rows) && !areSpaced(rows);
}

// Only what all rows share. A tab beyond that could be of any width, and is refused as a symbol.
std::vector<std::string_view> withoutIndentation(Lines lines)
{
    std::string_view shared = lines.front().substr(0, lines.front().find_first_not_of(" \t"));
    for (const std::string_view line : lines) {
        if (!trimmed(line).empty())
            shared = shared.substr(0, std::ranges::mismatch(shared, line).in1 - shared.begin());
    }
    std::vector<std::string_view> rows;
    for (const std::string_view line : lines)
        rows.push_back(trimmedRight(line.substr(std::min(shared.size(), line.size()))));
    return rows;
}

void placeSymbol(Maze& maze, CellId cell, std::string_view symbol)
{
    if (symbol == "\t")
        throw Error(
            phrase("Files", "This row is drawn with a tab, which could be of any width. Use spaces."));
    if (!holdsOnly(symbol, gridSymbols)) {
        throw Error(phrase("Files",
                           "\"%1\" has no meaning in a maze. Use # for a wall, a space for floor, S for "
                           "the start and G for a goal.")
                        .arg(symbol));
    }
    if (symbol == "#") {
        maze.setTile(cell, Tile::Solid);
    } else if (holdsAny(symbol, goalSymbols)) {
        maze.endpoints.goals.push_back(cell);
    } else if (holdsAny(symbol, startSymbols)) {
        if (maze.endpoints.start)
            throw Error(phrase("Files", "This is a second start. A maze has only one."));
        maze.endpoints.start = cell;
    }
}

// Empty for S and G. Other letters may be meant the other way round, as E and S are in French.
Message lettersTakenFor(const Maze& maze, Lines rows)
{
    const auto letterAt = [&](CellId cell) {
        const Point place = maze.topology().pointOf(cell);
        return rows[place.y].substr(place.x, 1);
    };
    if (!maze.endpoints.start || maze.endpoints.goals.empty())
        return {};
    const std::string_view start = letterAt(*maze.endpoints.start);
    const std::string_view goal = letterAt(maze.endpoints.goals.front());
    if (holdsAny(start, "Ss") && holdsAny(goal, "Gg"))
        return {};
    return phrase("Files", "%1 was taken for the start and %2 for the goal.").arg(start).arg(goal);
}

Content read(Source& source)
{
    const Lines lines = source.lines();
    const Lines drawing = rowsAmong(lines);
    if (drawing.empty())
        throw Error(phrase("Files", "No maze was found. Draw its walls with #."));
    const std::vector<std::string_view> rows = withoutIndentation(drawing);
    if (const auto blank = std::ranges::find(rows, ""); blank != rows.end())
        throw Error::atLine(drawing.data() - lines.data() + (blank - rows.begin()) + 1,
                            phrase("Files", "A blank line splits the drawing. A file holds one maze, and a "
                                            "row of only floor needs a dot."));
    const auto width = std::ranges::max(rows, {}, &std::string_view::size).size();
    Maze maze(squareTopology({static_cast<int>(width), static_cast<int>(rows.size())}), WallStyle::Tiles);
    for (int y = 0; y < std::ssize(rows); ++y) {
        source.reach(y, rows.size());
        // The program that the file was made for may know no others.
        if (const std::size_t other = rows[y].find_first_not_of("# SG"); other != std::string_view::npos)
            source.noteLoss(
                drawing.data() - lines.data() + y + 1,
                phrase("Files", "A text grid is written with only #, S, G and spaces, not \"%1\".")
                    .arg(characterAt(rows[y], other)));
        try {
            for (int x = 0; x < std::ssize(rows[y]); ++x)
                placeSymbol(maze, maze.topology().cellAt({x, y}), characterAt(rows[y], x));
        } catch (const Error& error) {
            throw Error::atLine(drawing.data() - lines.data() + y + 1, error.message());
        }
    }
    const Message guess = chooseMissingEndpoints(maze, openingsOf(maze)).announcement;
    source.announce(guess.isEmpty() ? lettersTakenFor(maze, rows) : guess);
    readCaptions(maze, source, drawing);
    return maze;
}

// The border must be closed, or blank rows and trailing spaces would carry meaning.
bool needsFrame(const Maze& tiles)
{
    const Size size = tiles.size();
    return size.height == 1 || std::ranges::any_of(pointsOf(size), [&](Point point) {
               return size.isOnBorder(point) && tiles.isFloor(tiles.topology().cellAt(point));
           });
}

std::string drawTiles(const Maze& tiles)
{
    const Size size = tiles.size();
    const int frame = needsFrame(tiles) ? 1 : 0;
    squareTopology({size.width + 2 * frame, size.height + 2 * frame}); // Throws unless it could be read back.
    std::string text;
    for (int y = -frame; y < size.height + frame; ++y) {
        for (int x = -frame; x < size.width + frame; ++x)
            text += size.contains({x, y}) && tiles.isFloor(cellId(size.indexOf({x, y}))) ? ' ' : '#';
        text += '\n';
    }
    const auto mark = [&](CellId cell, char letter) {
        const Size written{size.width + 2 * frame + 1, 0};
        if (tiles.isFloor(cell))
            text[written.indexOf(size.pointAt(indexOf(cell)) + Point{frame, frame})] = letter;
    };
    for (const CellId goal : tiles.endpoints.goals)
        mark(goal, 'G');
    if (tiles.endpoints.start)
        mark(*tiles.endpoints.start, 'S');
    return text;
}

std::string write(const Content& content)
{
    return drawTiles(asOneFloorOfTiles(std::get<Maze>(content)));
}

Message losses(const Maze& maze)
{
    if (!maze.topology().isPlainSquare())
        return {}; // Writing refuses it.
    if (maze.hasTerrain() || maze.isMasked() || maze.hasLetters())
        return phrase("Files",
                      "A text grid has only tiles of floor and wall: no terrain, mask, title or seed.");
    if (maze.style() == WallStyle::Thin)
        return phrase(
            "Files",
            "A text grid turns thin walls into tiles, and keeps no title, author, generator or seed.");
    if (!maze.title.empty() || !maze.author.empty() || maze.recipe)
        return phrase("Files", "A text grid keeps no title, author, generator or seed.");
    if (needsFrame(maze))
        return phrase("Files", "A text grid has a closed border, so a wall is added round this maze.");
    if (!problemsOf(maze).empty() || maze.endpoints.isGoal(*maze.endpoints.start))
        return phrase(
            "Files",
            "A text grid needs the start and the goal on two floor tiles, or it reopens with others.");
    return {};
}

} // namespace
} // namespace text_grid_format

Format textGridFormat()
{
    return {.id = "grid",
            .kind = Kind::Maze,
            .name = phrase("Files", "Maze as a text grid"),
            .extensions = {".txt"},
            .recognises = text_grid_format::recognises,
            .read = text_grid_format::read,
            .write = text_grid_format::write,
            .mazeLosses = text_grid_format::losses,
            .leastBytes = bytesAsOneFloorOfTiles};
}

} // namespace gridwright
