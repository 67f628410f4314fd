#include "core/base/rectangle.h"
#include "core/base/text.h"
#include "core/import/text/finders.h"

#include <QString>

#include <algorithm>

namespace gridwright {
namespace {

std::string_view unquoted(std::string_view token)
{
    const bool isQuoted =
        token.size() >= 2 && holdsAny(token.substr(0, 1), "\"'") && token.front() == token.back();
    return isQuoted ? token.substr(1, token.size() - 2) : token;
}

// A spreadsheet leaves the cells of plain floor empty. With a space for `separator`, any run of blanks parts.
std::vector<std::string_view> tokensOf(std::string_view line, char separator)
{
    std::vector<std::string_view> tokens;
    if (separator != ' ') {
        for (const std::string_view field : split(line, separator))
            tokens.push_back(trimmed(unquoted(trimmed(field))).empty() ? " " : unquoted(trimmed(field)));
        return tokens;
    }
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(tokens.back().size())))
        tokens.push_back(line.substr(0, line.find_first_of(" \t")));
    return tokens;
}

// A character, a number or a name, and not a stretch of wall.
bool isOneCell(std::string_view token)
{
    constexpr std::size_t longest = 12;
    const auto isInName = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    const bool isRepeated =
        token.size() > 2 && holdsOnly(token, token.substr(0, 1)) && !holdsAny(token, "0123456789");
    return token.size() == characterAt(token, 0).size() ||
           (token.size() <= longest && !isRepeated &&
            (parseNumber<double>(token) || std::ranges::all_of(token, isInName)));
}

// Empty if the line is no row of a table.
std::vector<std::string_view> cellsOf(std::string_view line, char separator)
{
    if (separator != ' ' && line.find(separator) == std::string_view::npos)
        return {};
    std::vector<std::string_view> tokens = tokensOf(line, separator);
    if (tokens.size() < 3 || !std::ranges::all_of(tokens, isOneCell))
        tokens.clear();
    return tokens;
}

// "1.0" and "1E+00" are how numerical programs write 1, and an East Asian keyboard may give a wide one.
std::string plainToken(std::string_view token)
{
    if (token.size() == 1)
        return std::string(token);
    if (const QString wide = QString::fromUtf8(token); wide.size() == 1 && wide.front().isDigit())
        return std::to_string(wide.front().digitValue());
    const auto number = holdsAny(token, ".+") ? parseNumber<double>(token) : std::nullopt;
    return number ? numberText(*number) : std::string(token);
}

// Many programs end each row with the separator, and some only all but the last.
std::size_t widthOf(const std::vector<std::string_view>& cells)
{
    return cells.size() - (!cells.empty() && cells.back() == " " ? 1 : 0);
}

// "0 1 2 3" or "A B C D", perhaps after a blank above the rows' own numbers.
bool isHeading(std::span<const std::string_view> cells)
{
    const auto rankOf = [](std::string_view cell) {
        return parseNumber<int>(cell).value_or(cell.size() == 1 ? cell[0] : -9);
    };
    const auto breaksOrder = [&](std::string_view a, std::string_view b) {
        return rankOf(b) != rankOf(a) + 1;
    };
    cells = cells.subspan(!cells.empty() && cells.front() == " " ? 1 : 0);
    return cells.size() >= 5 && std::ranges::adjacent_find(cells, breaksOrder) == cells.end();
}

// A spreadsheet pads the size above a table to the table's width.
bool isPaddedSize(std::span<const std::string_view> cells)
{
    const auto isSide = [](std::string_view cell) { return parseNumber<int>(cell).value_or(0) >= 3; };
    return cells.size() >= 3 && isSide(cells[0]) && isSide(cells[1]) &&
           std::cmp_equal(std::ranges::count(cells, " "), cells.size() - 2);
}

using TableRows = std::vector<std::vector<std::string_view>>;

// A spreadsheet pads notes such as "Start,3,1" to the width of the full table below them.
std::size_t paddedNotesAbove(const TableRows& rows)
{
    const auto isNote = [](const std::vector<std::string_view>& cells) {
        return holdsWord(cells.front()) && cells.back() == " ";
    };
    const auto isFull = [](const std::vector<std::string_view>& cells) {
        return std::ranges::count(cells, " ") == 0;
    };
    const auto table = std::ranges::find_if_not(rows, isNote);
    return table != rows.end() && std::all_of(table, rows.end(), isFull) ? table - rows.begin() : 0;
}

// A full table may stand anywhere on its sheet. In one with empty cells, those round it may be floor.
Rectangle filledPartOf(const TableRows& rows, Rectangle whole)
{
    Rectangle filled;
    std::size_t count = 0;
    for (const Point step : pointsOf(whole.size)) {
        if (const Point cell = whole.origin + step; rows[cell.y][cell.x] != " ") {
            filled = filled.including(cell);
            ++count;
        }
    }
    return count == filled.size.area() ? filled : whole;
}

TokenGrid tableFrom(std::size_t first, Lines lines, char separator)
{
    std::vector<std::string_view> top = cellsOf(lines[first], separator);
    TokenGrid grid;
    if (isPaddedSize(top))
        return grid;
    const bool hasHeading = isHeading(top);
    if (hasHeading && first + 1 < lines.size() &&
        cellsOf(lines[first + 1], separator).size() == top.size() + 1 && separator == ' ')
        top.insert(top.begin(), " "); // Spaces cannot show the empty cell above the rows' numbers.
    const int firstColumn = hasHeading && top.front() == " " ? 1 : 0;
    TableRows rows;
    std::size_t width = 0;
    grid.firstLine = first;
    for (grid.endLine = hasHeading ? first + 1 : first; grid.endLine < lines.size(); ++grid.endLine) {
        std::vector<std::string_view> cells = cellsOf(lines[grid.endLine], separator);
        if (cells.empty() || (cells.size() != top.size() && widthOf(cells) != widthOf(top)))
            break;
        width = std::max(width, widthOf(cells));
        rows.push_back(std::move(cells));
    }
    for (std::vector<std::string_view>& cells : rows)
        cells.resize(width, " ");
    if (width == 0)
        return grid;
    const std::size_t notes = paddedNotesAbove(rows);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(notes));
    grid.firstLine += notes;
    const Size size{static_cast<int>(width) - firstColumn, static_cast<int>(rows.size())};
    const Rectangle part = filledPartOf(rows, {{firstColumn, 0}, size});
    for (const auto& cells : std::span(rows).subspan(part.origin.y, part.size.height)) {
        grid.beginRow();
        for (const std::string_view cell : std::span(cells).subspan(part.origin.x, part.size.width))
            grid.add(plainToken(cell));
    }
    return grid;
}

std::vector<TokenGrid> tablesPartedBy(char separator, Lines lines)
{
    std::vector<TokenGrid> tables;
    for (std::size_t at = 0; at < lines.size();) {
        TokenGrid table = tableFrom(at, lines, separator);
        at = std::max(at + 1, table.endLine);
        if (table.isPlausible())
            tables.push_back(std::move(table));
    }
    return tables;
}

} // namespace

FoundGrids tablesIn(Lines lines)
{
    for (const char separator : {',', ';', '\t'}) {
        if (auto tables = tablesPartedBy(separator, lines); !tables.empty())
            return {phrase("Import", "a table"), std::move(tables)};
    }
    return {phrase("Import", "symbols parted by spaces"), tablesPartedBy(' ', lines)};
}

FoundGrids coordinateListsIn(Lines lines)
{
    std::vector<std::vector<int>> lists;
    for (const std::string_view line : lines) {
        if (trimmed(line).empty())
            continue;
        if (lists.size() == 5 || !holdsOnly(line, "0123456789 \t"))
            return {};
        lists.emplace_back();
        for (const std::string_view token : tokensOf(line, ' '))
            lists.back().push_back(parseNumber<int>(token).value_or(0));
    }
    const auto isCounted = [](const std::vector<int>& list) {
        return std::cmp_equal(list.size() / 2, list[0]) && list.size() % 2 == 1;
    };
    if (lists.size() != 5 || lists[0].size() != 2 || lists[4].size() != 2 ||
        !std::ranges::all_of(std::span(lists).subspan(1, 3), isCounted))
        return {};

    lists[4].insert(lists[4].begin(), 1);
    std::array<std::vector<Point>, 4> places; // Walls, boxes, goals and the player.
    Size size;
    for (std::size_t list = 0; list < places.size(); ++list) {
        for (std::size_t at = 1; at < lists[list + 1].size(); at += 2) {
            const Point place =
                places[list].emplace_back(lists[list + 1][at + 1] - 1, lists[list + 1][at] - 1);
            if (!Size{maxBoardSide, maxBoardSide}.contains(place))
                return {};
            size = {std::max(size.width, place.x + 1), std::max(size.height, place.y + 1)};
        }
    }
    Board board(size);
    for (const Point place : places[0])
        board[place].wall = true;
    for (const Point place : places[1])
        board[place].box = true;
    for (const Point place : places[2])
        board[place].goal = true;
    board[places[3].front()].player = true;
    TokenGrid grid;
    for (int y = 0; y < size.height; ++y)
        grid.addCharacters(rowText(board, y));
    return {phrase("Import", "lists of rows and columns, counted from 1"), {grid}};
}

} // namespace gridwright
