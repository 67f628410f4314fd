#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/text/thin_walls.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace gridwright {
namespace {

using BitOfSide = std::array<unsigned, 4>; // By Direction.

// Empty unless neighbours agree and the outer wall is closed but for a few gaps.
std::optional<Grid<PortMask>> wallsFrom(const Grid<PortMask>& numbers, const BitOfSide& bits)
{
    const Size size = numbers.size();
    const auto isSet = [&](Point cell, Direction side) {
        return (numbers[cell] >> bits[portOf(side)] & 1U) != 0;
    };
    int setOnEdge = 0;
    for (const Point cell : pointsOf(size)) {
        for (const Direction side : allDirections) {
            if (!size.contains(cell + side))
                setOnEdge += isSet(cell, side) ? 1 : 0;
            else if (isSet(cell, side) != isSet(cell + side, opposite(side)))
                return std::nullopt;
        }
    }
    constexpr int mostGaps = 2;
    const bool bitsAreWalls = setOnEdge > mostGaps;
    if (bitsAreWalls && setOnEdge < 2 * (size.width + size.height) - mostGaps)
        return std::nullopt;
    Grid<PortMask> walls(size);
    for (const Point cell : pointsOf(size)) {
        for (const Direction side : allDirections)
            walls[cell] |= isSet(cell, side) == bitsAreWalls ? maskOf(portOf(side)) : PortMask{0};
    }
    return walls;
}

WalledGrid withoutMarks(Message form, Grid<PortMask> walls)
{
    TokenGrid marks;
    for (int y = 0; y < walls.size().height; ++y)
        marks.addCharacters(std::string(walls.size().width, ' '));
    return {std::move(form), std::move(marks), std::move(walls), {}, true};
}

std::optional<PortMask> fourBitsIn(const std::string& token)
{
    bool isNumber = false;
    const bool isHex = token.size() == 1 || token.starts_with("0x");
    const int otherBase = token.size() == 4 ? 2 : 10;
    const uint number = QString::fromStdString(token).toUInt(&isNumber, isHex ? 16 : otherBase);
    return isNumber && number < 16 ? std::optional(static_cast<PortMask>(number)) : std::nullopt;
}

} // namespace

std::optional<WalledGrid> wallBitsIn(const TokenGrid& numbers)
{
    constexpr std::size_t fewestDifferent = 5; // Fewer may agree by chance.
    if (numbers.isRagged() || numbers.names().size() < fewestDifferent ||
        !std::ranges::all_of(numbers.names(),
                             [](const std::string& name) { return fourBitsIn(name).has_value(); }))
        return std::nullopt;
    std::vector<PortMask> values;
    for (const std::string& name : numbers.names())
        values.push_back(*fourBitsIn(name));
    Grid<PortMask> grid(numbers.size());
    for (const Point cell : pointsOf(grid.size()))
        grid[cell] = values[numbers.rows()[cell.y][cell.x]];
    BitOfSide bits{0, 1, 2, 3};
    do {
        if (auto walls = wallsFrom(grid, bits))
            return withoutMarks(phrase("Import", "a number for the walls of each cell"), std::move(*walls));
    } while (std::ranges::next_permutation(bits).found);
    return std::nullopt;
}

std::optional<WalledGrid> wallTablesIn(const std::vector<TokenGrid>& tables)
{
    const auto isOfBits = [&](const TokenGrid& table) {
        return table.size() == tables.front().size() && !table.isRagged() &&
               std::ranges::all_of(table.names(),
                                   [](const std::string& name) { return name == "0" || name == "1"; });
    };
    if (tables.size() != 2 || !std::ranges::all_of(tables, isOfBits))
        return std::nullopt;
    Grid<PortMask> walls(tables.front().size());
    for (const Point cell : pointsOf(walls.size())) {
        for (const Direction side : allDirections) {
            const bool isOwn = side == Direction::Right || side == Direction::Down;
            const TokenGrid& table = tables[side == Direction::Right || side == Direction::Left ? 0 : 1];
            const bool isWall = table.at(isOwn ? cell : cell + side) != "0";
            if (!isWall && !walls.contains(cell + side))
                return std::nullopt;
            walls[cell] |= isWall ? maskOf(portOf(side)) : PortMask{0};
        }
        // Two mazes of tiles would shut in the cells where both have a wall.
        if (std::popcount(walls[cell]) == std::ssize(allDirections))
            return std::nullopt;
    }
    return withoutMarks(phrase("Import", "a table of right walls and one of bottom walls"), std::move(walls));
}

std::optional<WalledGrid> cellTableIn(Lines lines)
{
    static const QRegularExpression heading("^\\W*cell\\W+([nesw])\\W+([nesw])\\W+([nesw])\\W+([nesw])\\W*$");
    static const QRegularExpression record(
        "^\\D*(\\d{1,5})\\D+(\\d{1,5})\\D+([01])\\D+([01])\\D+([01])\\D+([01])\\D*$");
    constexpr std::size_t mostAbove = 10;
    const auto columnsOf = [](std::string_view line) {
        return heading.match(QString::fromUtf8(line.substr(0, 100)).toLower());
    };
    const Lines top = lines.first(std::min(lines.size(), mostAbove));
    const auto first =
        std::ranges::find_if(top, [&](std::string_view line) { return columnsOf(line).hasMatch(); });
    if (first == top.end())
        return std::nullopt;
    const QRegularExpressionMatch columns = columnsOf(*first);

    std::vector<std::pair<Point, PortMask>> cells;
    Size size;
    for (std::size_t at = first - top.begin() + 1; at < lines.size(); ++at) {
        if (!holdsAny(lines[at], "0123456789"))
            continue;
        const auto fields = record.match(QString::fromUtf8(lines[at]));
        if (!fields.hasMatch())
            throw Error::atLine(
                static_cast<std::int64_t>(at) + 1,
                phrase("Import", "Expected a row and a column, and then 0 or 1 for each of the four sides."));
        const Point cell{fields.captured(2).toInt() - 1, fields.captured(1).toInt() - 1};
        if (cell.x < 0 || cell.y < 0)
            return std::nullopt;
        PortMask sides = 0;
        for (int column = 1; column <= 4; ++column)
            sides |= fields.captured(column + 2) == "1"
                         ? maskOf(static_cast<Port>(QString("nesw").indexOf(columns.captured(column))))
                         : PortMask{0};
        cells.emplace_back(cell, sides);
        size = {std::max(size.width, cell.x + 1), std::max(size.height, cell.y + 1)};
    }
    if (cells.empty() || size.area() != cells.size())
        return std::nullopt;
    Grid<PortMask> numbers(size);
    for (const auto& [cell, sides] : cells)
        numbers[cell] = sides;
    auto walls = wallsFrom(numbers, {0, 1, 2, 3});
    return walls ? std::optional(
                       withoutMarks(phrase("Import", "a table of cells and their sides"), std::move(*walls)))
                 : std::nullopt;
}

} // namespace gridwright
