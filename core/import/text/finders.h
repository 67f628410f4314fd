#pragma once

#include "core/content/source.h"
#include "core/import/text/token_grid.h"

class QJsonDocument;

// The ways in which a text can hold grids. Each is in a file of its own, and finds none in other text.
namespace gridwright {

// Lines with a character for each cell, or with the same two or three for each.
FoundGrids drawnGridsIn(Lines lines);
// Lines of tokens parted by spaces, tabs, commas or semicolons.
FoundGrids tablesIn(Lines lines);
// The nested arrays, and the lists of strings, of a program in any language.
FoundGrids arraysIn(std::string_view text);
FoundGrids stringRowsIn(std::string_view text);
FoundGrids gridsIn(const QJsonDocument& json);
// Rows that each stand in a tag, a statement or before a comma, as in <row>1 0 1</row>.
FoundGrids wrappedRowsIn(Lines lines);
// Tiled maps. Both throw for one that cannot be read.
FoundGrids tiledMapIn(std::string_view text);
FoundGrids tiledMapIn(const QJsonDocument& json);
// A size, and then counted lists of the walls, boxes and goals, and the player.
FoundGrids coordinateListsIn(Lines lines);
// All cells on one line, where just one width puts a wall round them.
FoundGrids gridOnOneLine(Lines lines);
// With the size given, the tokens may be laid out in any way. Throws if they are not so many.
FoundGrids gridOfSize(std::string_view text, Size size);

// Takes one column of every two, three or four, if the others only repeat it or set it apart.
TokenGrid withSingleColumns(const TokenGrid& grid);
// The rows in one string, which are parted by line ends or by one of | ; and !.
std::vector<std::string_view> rowsOfString(std::string_view text);

} // namespace gridwright
