#pragma once

#include "core/formats/format.h"

namespace gridwright {

// One line of a Moving AI .scen file.
struct Query {
    std::int64_t number; // Among all the file's queries, from 1.
    Endpoints endpoints;
    double bestCost;
};

// Only the queries for `mapName` are kept. Standard input, "-", has no name and takes a file for any one map.
// Throws, naming the line and the cause.
std::vector<Query> readScenario(Lines lines, const Maze& maze, std::string_view mapName);

} // namespace gridwright
