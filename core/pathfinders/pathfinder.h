#pragma once

#include "core/graph/diagonals.h"
#include "core/maze/maze.h"
#include "core/trace/algorithm_info.h"
#include "core/trace/recorder.h"

namespace gridwright {

struct Search;

struct Pathfinder : AlgorithmInfo {
    // Throws GoalReached, or returns once it has seen every cell that can be reached.
    void (*search)(Search&) = nullptr;
};

struct RouteResult {
    Verdict verdict = Verdict::Unknown;
    Finding reason = {};
    std::vector<CellId> route = {}; // From the start to a goal, both included.
    double cost = 0;
    std::int64_t expanded = 0;

    std::int64_t moves() const { return std::ssize(route) - 1; }
};

// Every pathfinder, in menu order.
std::span<const Pathfinder> pathfinders();

// One whose route is always a cheapest.
const Pathfinder& shortestPathfinder(Diagonals diagonals);

RouteResult findRoute(const Maze& maze, const Pathfinder& pathfinder, Diagonals diagonals,
                      Recorder& recorder);

// Each is defined in a file of its own, and listed in pathfinders().
Pathfinder breadthFirstPathfinder();
Pathfinder depthFirstPathfinder();
Pathfinder aStarPathfinder();

} // namespace gridwright
