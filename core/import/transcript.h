#pragma once

#include "core/import/hints.h"

namespace gridwright {

using SymbolId = std::uint8_t;
inline constexpr std::size_t mostSymbols =
    200; // It leaves ids for the cells that the user labels one by one.

// A character, a token, or a set of tiles that look alike.
struct Symbol {
    std::string name = {}; // As the text has it. Empty in a picture.
    RolePenalties inMaze = {};
    RolePenalties inSokoban = {};
    TileLook look = {}; // Only in a screenshot.
    bool isLabelled = false;

    static Symbol certain(Role role, std::string name = {})
    {
        return {std::move(name), {{role, 0}}, {{role, 0}}};
    }
    const RolePenalties& penaltiesIn(Kind kind) const { return kind == Kind::Maze ? inMaze : inSokoban; }
};

struct SymbolGrid {
    Grid<SymbolId> symbols = {};
    // With thin walls, the sides of each cell that have one, as maskOf(portOf(side)). Else it is empty.
    Grid<PortMask> walls = {};
    // Where the source says so apart from its symbols, as in a line of coordinates or by a coloured mark.
    std::optional<Point> start = {};
    std::vector<Point> goals = {};
    std::string title = {};
    std::optional<Point> entrance = {}; // A cell of the one of two gaps that a picture shows as the way in.
    // The pieces of a level that a program lists apart from its grid.
    std::vector<Point> listedBoxes = {};
    std::vector<Point> listedGoals = {};

    Size size() const { return symbols.size(); }
    bool hasThinWalls() const { return walls.size().area() > 0; }
};

// A source as grids of symbols, which have no roles yet.
struct Transcript {
    std::vector<Symbol> symbols = {};
    std::vector<SymbolGrid> grids = {}; // At least one. Several are the levels of a collection.
    Message form = {};                  // It completes "read from": "a table of numbers".
    std::vector<Message> remarks = {};  // What the user must be told.
    Message doubt = {};                 // Why the grid itself may be wrong. Empty if it is clear.
    Message endpointDoubt = {};         // The same for the stated start and goals. Labels for them settle it.
    Message endpointRemark = {};        // How those were chosen, if the source leaves a choice.
    bool isExact = true;                // False where noise may have closed a passage.
    bool isText = false;                // The source is a text, and not a picture.
    bool isPlainText = false;           // Each character of a text is one cell, as in our own formats.
    bool isQuoted = false;              // The rows are the strings or comments of a program.
    bool isFirstGridWhole = false;      // A text shows that it does not go on in the next.
    bool putsColumnFirst = false;       // Its form settles the order of coordinates.
    Corners corners = {};               // In a picture.
};

// A role for each symbol, by its id.
using Legend = std::vector<Role>;

// Tells the user that only the first of several mazes was read.
Message gridsLeftOut(std::size_t count);
// How many cells have each symbol, by its id.
std::vector<std::size_t> countsIn(const SymbolGrid& grid, std::size_t symbolCount);
// The first cell with this symbol, in reading order.
std::optional<Point> firstCellWith(const SymbolGrid& grid, SymbolId symbol);

} // namespace gridwright
