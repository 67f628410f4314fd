#include "core/import/text/grid_doubts.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/text/conventions.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace gridwright {
namespace {

bool isSymmetricTable(const TokenGrid& grid)
{
    const Size size = grid.size();
    const auto differs = [&](Point point) {
        return grid.at(point) != (point.x == point.y ? "0" : grid.at({point.y, point.x}));
    };
    return size.width == size.height && size.width > 5 && grid.at({0, 0}) == "0" &&
           20 * pointsWhere(size, differs).size() < size.area();
}

// A line beside a grid that has nearly as many of its symbols in a run is a row with a slip in it, or with a
// remark.
bool resemblesRow(std::string_view line, const TokenGrid& grid)
{
    int run = 0;
    int longest = 0;
    for (const char& character : line) {
        if (holdsAny({&character, 1}, " \t,;"))
            continue;
        run = std::ranges::count(grid.names(), std::string_view(&character, 1)) > 0 ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    const bool hasSizeOnly = grid.names().size() > 4 && holdsOnly(line, "0123456789 ,") && longest <= 6;
    return longest >= 4 && 4 * longest >= 3 * grid.size().width && !hasSizeOnly;
}

// As in "#" * width.
bool isComputedString(std::string_view line)
{
    constexpr std::size_t longestSample = 100;
    static const QRegularExpression repetition(R"re(^\s*+["'].["'](?: *[*+] *["'\w(]|\.repeat\())re");
    return QString::fromUtf8(line.substr(0, longestSample)).contains(repetition);
}

// Empty cells are floor in some tables, but not if whole rows, or whole columns, have them all.
bool hasEmptyLines(const TokenGrid& grid, int Point::* line, std::size_t length)
{
    std::set<int> lines;
    const std::vector<Point> empty =
        pointsWhere(grid.size(), [&](Point point) { return grid.at(point) == " "; });
    for (const Point point : empty)
        lines.insert(point.*line);
    return !empty.empty() && empty.size() == lines.size() * length;
}

// Whether every second row of a table is set in by half a cell.
bool isStaggered(const TokenGrid& grid, Lines lines)
{
    if (grid.endLine != grid.firstLine + grid.rows().size() || grid.endLine > lines.size())
        return false;
    const auto isOffset = [](std::string_view a, std::string_view b) {
        const auto touch = [](char left, char right) { return left != ' ' && right != ' '; };
        return std::ranges::adjacent_find(a, touch) == a.end() &&
               std::ranges::adjacent_find(b, touch) == b.end() &&
               (a.find_first_not_of(' ') + b.find_first_not_of(' ')) % 2 == 1;
    };
    const Lines rows = lines.subspan(grid.firstLine, grid.rows().size());
    return !grid.isDrawn && std::ranges::adjacent_find(rows, std::not_fn(isOffset)) == rows.end();
}

// How many of a line's characters are symbols of the grid.
int symbolsIn(std::string_view line, const TokenGrid& grid)
{
    return static_cast<int>(std::ranges::count_if(line, [&](const char& character) {
        return character != ' ' && std::ranges::count(grid.names(), std::string_view(&character, 1)) > 0;
    }));
}

// Whether the cells with this symbol are the ground round a maze or a level that is no rectangle.
bool fillsOnlyMargin(const SymbolGrid& grid, SymbolId id, std::size_t count)
{
    constexpr std::size_t fewestInMargin = 2;
    const auto hasIt = [&](Point cell) { return grid.symbols[cell] == id; };
    const Size size = grid.size();
    const Grid<bool> margin = flood(
        size, pointsWhere(size, [&](Point cell) { return size.isOnBorder(cell) && hasIt(cell); }), hasIt);
    return count >= fewestInMargin && std::cmp_equal(std::ranges::count(margin, true), count);
}

} // namespace

Message doubtAboutLine(const std::vector<TokenGrid>& grids, Lines lines, std::size_t at)
{
    const TokenGrid& grid = grids.front();
    if (at >= lines.size() || (grids.size() > 1 && at >= grids[1].firstLine && at < grids[1].endLine))
        return {};
    const int width = grid.size().width;
    const auto isBlank = [&](std::size_t line) { return holdsOnly(lines[line], " \t,;"); };
    const bool isParted =
        (at + 2 == grid.firstLine && isBlank(at + 1)) || (at == grid.endLine + 1 && isBlank(at - 1));
    if (isParted && symbolsIn(lines[at], grid) == width && resemblesRow(lines[at], grid))
        return phrase("Import", "An empty line parts this row from the others.");
    if (at + 1 != grid.firstLine && at != grid.endLine)
        return {};
    if (isComputedString(lines[at]))
        return phrase("Import", "Some of its rows are not written out.");
    if (resemblesRow(lines[at], grid))
        return phrase("Import", "This row does not have as many cells as the others.");
    if (std::ranges::count(lines[at], ',') == width - 1 && symbolsIn(lines[at], grid) >= width - 1)
        return phrase("Import", "A cell of this row is unlike all the others.");
    return {};
}

Message doubtAboutGrid(const std::vector<TokenGrid>& grids, Lines lines)
{
    const TokenGrid& grid = grids.front();
    if (grid.hasTab)
        return phrase("Import", "A row is drawn with a tab, which could be of any width. Use spaces.");
    if (grid.mayLackRows)
        return phrase("Import", "Some of its rows are not written out.");
    if (isStaggered(grid, lines))
        return phrase("Import", "Every second row is set in, so its cells may be hexagons.");
    if (isSymmetricTable(grid))
        return phrase("Import", "It looks like the adjacency matrix of a graph, and not like a maze.");
    if (hasEmptyLines(grid, &Point::y, grid.size().width))
        return phrase("Import", "One of its rows is empty.");
    if (!grid.isDrawn && hasEmptyLines(grid, &Point::x, grid.size().height))
        return phrase("Import", "One of its columns is empty.");
    if (grid.endLine == 0)
        return {};
    for (const std::size_t at : {grid.firstLine - 1, grid.firstLine - 2, grid.endLine, grid.endLine + 1}) {
        if (const Message cause = doubtAboutLine(grids, lines, at); !cause.isEmpty())
            return Error::atLine(static_cast<std::int64_t>(at) + 1, cause).message();
    }
    return {};
}

Message doubtAboutShortRows(const Transcript& transcript, const Reading& reading)
{
    const auto* maze = std::get_if<Maze>(&reading.content);
    if (!maze || !reading.guessesEndpoints || !transcript.isPlainText)
        return {};
    const SymbolGrid& grid = transcript.grids.front();
    const auto endsShortRow = [&](CellId cell) {
        const Point place = maze->topology().pointOf(cell);
        return place.x + 1 == grid.size().width && transcript.symbols[grid.symbols[place]].name == " ";
    };
    return endsShortRow(*maze->endpoints.start) && endsShortRow(maze->endpoints.goals.front())
               ? phrase("Import", "Its only gaps are where two rows end early, which may be slips.")
               : Message();
}

Message doubtAboutGround(const Transcript& transcript, const Reading& reading)
{
    const SymbolGrid& grid = transcript.grids.front();
    if (reading.kind() != Kind::Maze || grid.hasThinWalls())
        return {};
    std::set<SymbolId> ground;
    for (const Point cell : pointsOf(grid.size())) {
        if (cell != grid.start && std::ranges::count(grid.goals, cell) == 0)
            ground.insert(grid.symbols[cell]);
    }
    const auto isGuessed = [&](SymbolId id) { return transcript.symbols[id].inMaze[reading.legend[id]] > 0; };
    const auto isFloorTakenForWall = [&](SymbolId id) {
        const Symbol& symbol = transcript.symbols[id];
        return reading.legend[id] == Role::Wall &&
               symbol.inMaze[Role::Wall] > symbol.inMaze[Role::Floor] + 1 && !parseNumber<int>(symbol.name);
    };
    return (ground.size() > 2 && std::ranges::any_of(ground, isGuessed)) ||
                   std::ranges::any_of(ground, isFloorTakenForWall)
               ? phrase("Import", "It is not clear what its symbols stand for.")
               : Message();
}

// Where a table leaves its floor empty, that is one of its two commonest symbols.
Message doubtAboutMissingCell(const Transcript& transcript)
{
    const SymbolGrid& grid = transcript.grids.front();
    const std::vector<std::size_t> counts = countsIn(grid, transcript.symbols.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const auto id = static_cast<SymbolId>(index);
        const Symbol& symbol = transcript.symbols[id];
        const auto isCommoner = [&](std::size_t count) { return count > 2 * counts[id]; };
        if (counts[id] > 0 && !symbol.isLabelled && standsForNoValue(symbol.name) &&
            std::ranges::count_if(counts, isCommoner) >= 2 && !fillsOnlyMargin(grid, id, counts[id]))
            return phrase("Import", "Cell %1 has no value, and could be a wall or floor.")
                .arg(pointText(*firstCellWith(grid, id)));
    }
    return {};
}

} // namespace gridwright
