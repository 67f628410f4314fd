#pragma once

#include "core/pathfinders/search.h"

namespace gridwright {

struct CheckedRoute {
    std::vector<Edge> edges; // As far as the route is legal.
    Finding fault = {};      // Its text is empty for a legal route.
};

// Holds a program's route against the maze: it must lead from the start to a goal, one open step at a time.
CheckedRoute checkRoute(const Search& search, std::span<const CellId> route);

// The open step from one cell to the other, if there is one.
std::optional<Edge> edgeBetween(const MazeGraph& graph, CellId from, CellId to);

// What a cheapest route of this search costs. There must be a route.
double leastCostOf(const Search& search);

} // namespace gridwright
