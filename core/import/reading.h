#pragma once

#include "core/import/legend_order.h"

namespace gridwright {

// What a transcript means under one legend.
struct Reading {
    Legend legend;
    Content content;
    Penalty penalty = 0; // For the roles, and for how little the result is like a maze or a level.
    Message doubt = {};  // Why the user must be asked. Empty if it is clear.
    std::vector<Message> guesses = {}; // What the user must be told.
    bool guessesEndpoints = false;
    bool lacksEndpoints = false; // The doubt is about them alone.
    // The legend, less the differences that do not change the puzzle. Readings that agree here are no rivals.
    Legend essence = {};

    Kind kind() const { return kindOf(content); }
};

// Each builds the content, and adds to the penalty for whatever is amiss with it.
Reading mazeReading(const Transcript& transcript, const Proposal& proposal);
Reading sokobanReading(const Transcript& transcript, const Proposal& proposal);

// The first grid, with its stated endpoints and no others.
Maze mazeFrom(const SymbolGrid& grid, const Legend& legend);
// The cells where its outer wall is open.
std::vector<Point> openingsOf(const Maze& maze, const SymbolGrid& grid);

} // namespace gridwright
