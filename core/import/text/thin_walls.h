#pragma once

#include "core/content/source.h"
#include "core/import/text/token_grid.h"

// The ways in which a text can give thin walls. Each is empty for a text of another kind.
namespace gridwright {

struct WalledGrid {
    Message form;
    TokenGrid marks; // What each cell holds. A space for nothing.
    Grid<PortMask> walls;
    Message doubt = {};
    bool putsColumnFirst = false; // The formats with a digit for each cell all write x,y.
};

// Drawn with + - and |, with _ and |, or with box-drawing characters.
std::optional<WalledGrid> lineDrawingIn(const TokenGrid& characters);
// A number for each cell, with a bit for each side. Neighbours must agree, which tells the bits apart.
std::optional<WalledGrid> wallBitsIn(const TokenGrid& numbers);
// Two tables of 0 and 1: the walls to the right of each cell, and those below it.
std::optional<WalledGrid> wallTablesIn(const std::vector<TokenGrid>& tables);
// A table with a line for each cell, under a heading such as "cell,E,W,N,S".
std::optional<WalledGrid> cellTableIn(Lines lines);

} // namespace gridwright
