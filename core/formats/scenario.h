#pragma once

#include "core/formats/format.h"

namespace gridwright {

// One line of a Moving AI .scen file.
struct Query {
    std::int64_t number; // Among all the file's queries, from 1.
    Endpoints endpoints;
    double bestCost;
};

// If the file names several maps, only the queries for `mapName` are kept. Throws, naming the line and the
// cause.
std::vector<Query> readScenario(Lines lines, const Maze& maze, std::string_view mapName);

} // namespace gridwright
