#pragma once

#include "core/graph/diagonals.h"
#include "core/maze/maze.h"
#include "core/trace/algorithm_info.h"

#include <functional>

namespace gridwright {

class Search;
struct SearchTables;

// What the mms simulator would report.
struct MouseResult {
    std::int64_t turns = 0; // Until it first entered a goal.
    double score = 0;
};

struct RouteResult {
    Verdict verdict = Verdict::Unknown;
    Finding reason = {};
    std::vector<CellId> route = {}; // From the start to a goal, both included.
    double cost = 0;
    std::int64_t expanded = 0;

    // These are for outside programs.
    std::optional<double> leastCost = {}; // Of any route, if this one is solved.
    std::optional<double> seconds = {};   // Without the program's start-up.
    std::optional<MouseResult> mouse = {};

    std::int64_t moves() const { return std::ssize(route) - 1; }
};

// Sums of diagonal moves differ in their last digits with the order of adding.
inline bool isCheapest(double cost, double leastCost)
{
    return cost <= leastCost * (1 + 1e-10);
}

// Describes a maze solver: its texts, its requirements and the function that runs it.
struct Pathfinder : AlgorithmInfo {
    // Returns once it has called Search::arrive(), or has given up.
    void (*search)(Search&) = nullptr;

    // Why it cannot work on this maze. Empty if it can.
    Message (*objectionTo)(const Maze&) = [](const Maze&) { return Message(); };

    // Set if it can fail even though a route exists.
    Message whyItMayFail = {};

    // Takes the place of `search` for an outside program, whose run can end in more ways.
    std::function<RouteResult(Search&)> runProgram = {};
};

// Every pathfinder, in menu order.
std::span<const Pathfinder> pathfinders();

// A pathfinder that always finds a cheapest route in this maze.
const Pathfinder& shortestPathfinder(const Maze& maze, Diagonals diagonals);

struct RouteOptions {
    Diagonals diagonals = Diagonals::Never;
    ParameterValues parameters = {};
};

// Finds routes through one maze, which must outlive it. It reuses its tables between queries.
class Router {
public:
    // Throws if the pathfinder or the options do not suit the maze.
    Router(const Maze& maze, const Pathfinder& pathfinder, RouteOptions options);
    ~Router();

    RouteResult find(const Endpoints& endpoints, Recorder& recorder);

private:
    const Pathfinder& m_pathfinder;
    ParameterValues m_parameters;
    std::unique_ptr<SearchTables> m_tables;
};

inline RouteResult findRoute(const Maze& maze, const Pathfinder& pathfinder, RouteOptions options,
                             Recorder& recorder)
{
    return Router(maze, pathfinder, std::move(options)).find(maze.endpoints, recorder);
}

} // namespace gridwright
