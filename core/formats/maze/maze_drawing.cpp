#include "core/formats/maze/maze_drawing.h"

#include "core/base/counting.h"
#include "core/formats/key_value.h"
#include "core/formats/maze/drawing_rows.h"
#include "core/maze/weave.h"

namespace gridwright {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdefABCDEF";

// A drawing with one character for each cell.
struct Sheet {
    std::string_view key;
    std::string_view symbols;
    bool (*isNeeded)(const Maze&);
    std::size_t (*get)(const Maze&, CellId);
    bool (*set)(Maze&, CellId, std::size_t); // False if the cell cannot be so.
};

constexpr Sheet tileSheet{
    "tiles", ".#-",
    [](const Maze& maze) {
        return maze.style() == WallStyle::Thin &&
               countBytes(maze.tiles(), Tile::Floor) < std::ssize(maze.tiles());
    },
    [](const Maze& maze, CellId cell) { return static_cast<std::size_t>(maze.tiles()[cell]); },
    [](Maze& maze, CellId cell, std::size_t tile) {
        maze.setTile(cell, static_cast<Tile>(tile));
        return maze.style() == WallStyle::Tiles || maze.isFloor(cell) || maze.ports()[cell] == 0;
    }};

constexpr Sheet stairSheet{"stairs", ".^", [](const Maze& maze) { return maze.topology().floors() > 1; },
                           [](const Maze& maze, CellId cell) {
                               return std::size_t{maze.isOpen(cell, maze.topology().up()) ? 1U : 0U};
                           },
                           [](Maze& maze, CellId cell, std::size_t hasStairs) {
                               const Link above = hasStairs == 0 || maze.topology().floors() == 1
                                                      ? Link()
                                                      : maze.topology().link(cell, maze.topology().up());
                               if (above)
                                   maze.setOpen(cell, maze.topology().up(), true);
                               return hasStairs == 0 ||
                                      (above && (maze.style() == WallStyle::Tiles ||
                                                 (maze.isFloor(cell) && maze.isFloor(above.cell))));
                           }};

constexpr Sheet costSheet{"costs", "123456789", [](const Maze& maze) { return maze.hasTerrain(); },
                          [](const Maze& maze, CellId cell) { return std::size_t{maze.costOf(cell)} - 1; },
                          [](Maze& maze, CellId cell, std::size_t extra) {
                              maze.setCost(cell, static_cast<TerrainCost>(extra + 1));
                              return true;
                          }};

constexpr std::string_view letterSymbols = ".GSgsOTWotw";
constexpr Sheet letterSheet{"letters", letterSymbols, [](const Maze& maze) { return maze.hasLetters(); },
                            [](const Maze& maze, CellId cell) {
                                return maze.letterOf(cell) == 0 ? 0 : letterSymbols.find(maze.letterOf(cell));
                            },
                            [](Maze& maze, CellId cell, std::size_t place) {
                                const char letter = place == 0 ? '\0' : letterSymbols[place];
                                maze.setLetter(cell, letter);
                                return maze.letterOf(cell) == letter;
                            }};

constexpr std::array extraSheets{stairSheet, tileSheet, costSheet, letterSheet};

// Calls `visit(y, the row's first cell, its length)`.
template <typename Function>
void forEachRow(const Topology& topology, Function visit)
{
    for (int y = 0; y < topology.rowCount(); ++y)
        visit(y, indexOf(topology.cellAt({0, y})), topology.rowLength(y));
}

Error impossibleCell(const DrawingRows& rows, int y, const Maze& maze, CellId cell)
{
    return rows.fault(
        y,
        phrase("Files",
               "Cell %1 cannot be like this. It disagrees with its neighbours, or with an earlier drawing.")
            .arg(maze.topology().nameOf(cell)));
}

void readSheet(const DrawingRows& rows, const Sheet& sheet, Maze& maze)
{
    forEachRow(maze.topology(), [&](int y, std::size_t first, int length) {
        const std::string_view row = rows.row(y, length);
        for (int x = 0; x < length; ++x) {
            if (!sheet.set(maze, cellId(first + x), rows.symbolAt(y, row, x, sheet.symbols)))
                throw impossibleCell(rows, y, maze, cellId(first + x));
        }
    });
}

void appendSheet(std::string& text, const Sheet& sheet, const Maze& maze)
{
    forEachRow(maze.topology(), [&](int /*y*/, std::size_t first, int length) {
        for (int x = 0; x < length; ++x)
            text += sheet.symbols[sheet.get(maze, cellId(first + x))];
        text += '\n';
    });
}

void readSquareWalls(const DrawingRows& rows, Maze& maze)
{
    const Size size = maze.size();
    const std::string_view top = rows.row(0, 2 * size.width - 1);
    for (int x = 0; x < std::ssize(top); ++x)
        rows.symbolAt(0, top, x, "_");
    forEachRow(maze.topology(), [&](int y, std::size_t first, int length) {
        const std::string_view row = rows.row(y + 1, 2 * length + 1);
        rows.symbolAt(y + 1, row, 0, "|");
        for (int x = 0; x < length; ++x) {
            maze.setOpen(cellId(first + x), bottomSide,
                         rows.symbolAt(y + 1, row, 2 * x + 1, (y + 1) % size.height == 0 ? "_" : "_ ") != 0);
            maze.setOpen(cellId(first + x), rightSide,
                         rows.symbolAt(y + 1, row, 2 * x + 2, x == length - 1 ? "|" : "|_ ") != 0);
        }
    });
}

void appendSquareWalls(std::string& text, const Maze& maze)
{
    // By whether the cell is open below, open to the right, and whether the next is open below. An underscore
    // in the second place is only for the eye: it joins two floors into one line.
    constexpr std::string_view pairs = "_| |__  _| |_   ";
    text += ' ' + std::string(2 * maze.size().width - 1, '_') + '\n';
    forEachRow(maze.topology(), [&](int /*y*/, std::size_t first, int length) {
        text += '|';
        text.append(2 * static_cast<std::size_t>(length) + 1, '\n');
        char* out = &text.back() - 2 * static_cast<std::ptrdiff_t>(length);
        const PortMask* ports = &maze.ports()[cellId(first)];
        for (int x = 0; x < length; ++x, out += 2) {
            const unsigned kind = (ports[x] >> bottomSide & 1U) | (ports[x] >> rightSide & 1U) << 1U |
                                  (ports[std::min(x + 1, length - 1)] >> bottomSide & 1U) << 2U;
            std::copy_n(&pairs[std::size_t{2} * kind], 2, out);
        }
    });
}

PortMask portsOnFloor(const Maze& maze, CellId cell)
{
    return maze.ports()[cell] & (maze.topology().isWeave() ? PortMask{0xff} : maze.topology().sides());
}

void readPortMasks(const DrawingRows& rows, Maze& maze)
{
    Plane<PortMask> masks(maze.ports().size());
    forEachRow(maze.topology(), [&](int y, std::size_t first, int length) {
        const std::string_view row = rows.row(y, 2 * length);
        const auto digit = [&](int column) {
            const std::size_t place = rows.symbolAt(y, row, column, hexDigits);
            return place < 16 ? place : place - 6;
        };
        for (int x = 0; x < length; ++x) {
            masks[cellId(first + x)] = static_cast<PortMask>(digit(2 * x) * 16 + digit(2 * x + 1));
            for (const Port port : portsIn(masks[cellId(first + x)]))
                maze.setOpen(cellId(first + x), port, true);
        }
    });
    for (const CellId cell : maze.topology().cells()) {
        const auto isObstructed = [&](Port port) { return !obstaclesTo(maze, {cell, port}).empty(); };
        if (portsOnFloor(maze, cell) != masks[cell] ||
            std::ranges::any_of(portsIn(masks[cell]), isObstructed))
            throw impossibleCell(rows, maze.topology().pointOf(cell).y, maze, cell);
    }
}

void appendPortMasks(std::string& text, const Maze& maze)
{
    forEachRow(maze.topology(), [&](int /*y*/, std::size_t first, int length) {
        for (int x = 0; x < length; ++x) {
            const PortMask mask = portsOnFloor(maze, cellId(first + x));
            text.append({hexDigits[mask / 16], hexDigits[mask % 16]});
        }
        text += '\n';
    });
}

Maze readMap(Source& source, std::size_t first, std::size_t end, const SharedTopology& topology,
             WallStyle style)
{
    const bool isPicture = style == WallStyle::Thin && topology->spec().shape == Shape::Square;
    const DrawingRows rows(source, first, end, topology->rowCount() + (isPicture ? 1 : 0));
    // A small file must not be able to ask for a large allocation.
    forEachRow(*topology, [&](int y, std::size_t, int length) {
        const int extra = isPicture ? 1 : 0;
        rows.requireLength(y + extra, (style == WallStyle::Thin ? 2 * length : length) + extra);
    });
    Maze maze = style == WallStyle::Tiles ? Maze(topology, style)
                                          : Maze(topology, Plane<PortMask>(topology->cellCount()));
    if (style == WallStyle::Tiles)
        readSheet(rows, tileSheet, maze);
    else if (isPicture)
        readSquareWalls(rows, maze);
    else
        readPortMasks(rows, maze);
    return maze;
}

} // namespace

Maze readMazeDrawings(Source& source, std::size_t first, const SharedTopology& topology, WallStyle style)
{
    const Lines lines = source.lines();
    const auto endOfDrawing = [&](std::size_t from) -> std::size_t {
        return std::ranges::find_if(lines.subspan(from), [](auto line) { return holdsAny(line, ":"); }) -
               lines.subspan(from).begin() + from;
    };
    std::size_t end = endOfDrawing(first);
    Maze maze = readMap(source, first, end, topology, style);
    while (end < lines.size()) {
        const std::string key = keyValueOf(lines[end]).key;
        const std::span sheets(extraSheets);
        const auto sheet = std::ranges::find(sheets, key, &Sheet::key);
        if (sheet == sheets.end())
            throw Error::atLine(static_cast<std::int64_t>(end) + 1,
                                phrase("Files", "After the map come only \"stairs:\", \"tiles:\", \"costs:\" "
                                                "and \"letters:\", not \"%1:\".")
                                    .arg(key));
        first = end + 1;
        end = endOfDrawing(first);
        readSheet(DrawingRows(source, first, end, topology->rowCount()), *sheet, maze);
    }
    return maze;
}

void appendMazeDrawings(std::string& text, const Maze& maze)
{
    reserveInLargePages(
        text, text.size() + 2 * (maze.ports().size() + maze.topology().rowCount() + maze.size().width + 1));
    if (maze.style() == WallStyle::Tiles)
        appendSheet(text, tileSheet, maze);
    else if (maze.topology().spec().shape == Shape::Square)
        appendSquareWalls(text, maze);
    else
        appendPortMasks(text, maze);
    for (const Sheet& sheet : extraSheets) {
        if (sheet.isNeeded(maze)) {
            text += keyValueLine(sheet.key, {});
            appendSheet(text, sheet, maze);
        }
    }
}

} // namespace gridwright
