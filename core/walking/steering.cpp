#include "core/walking/steering.h"

#include "core/maze/geometry.h"

#include <algorithm>

namespace gridwright {

namespace {

struct Reached {
    CellId cell;
    std::size_t from = 0; // An index among the reached.
    Port port = 0;
    int steps = 0;
};

// Nearest first. There are so few that a list serves as their set.
std::vector<Reached> surroundings(const Maze& maze, CellId origin, int mostSteps)
{
    std::vector<Reached> reached{{origin}};
    for (std::size_t at = 0; at < reached.size() && reached[at].steps < mostSteps; ++at) {
        for (Port port = 0; port < maze.topology().portCount(); ++port) {
            const Link ahead = maze.passage(reached[at].cell, port);
            if (ahead && std::ranges::find(reached, ahead.cell, &Reached::cell) == reached.end())
                reached.push_back({ahead.cell, at, port, reached[at].steps + 1});
        }
    }
    return reached;
}

} // namespace

std::optional<Port> portToward(const Maze& maze, CellId cell, Vector2 way,
                               const std::function<int(CellId)>& lastVisit)
{
    const Topology& topology = maze.topology();
    const Geometry geometry(topology);
    const auto likeness = [&](Port port) {
        const Link ahead = maze.passage(cell, port);
        if (!ahead || topology.floorOf(ahead.cell) != topology.floorOf(cell))
            return 0.0;
        const Vector2 run = geometry.centreOf(ahead.cell) - geometry.centreOf(cell);
        return dot(run, way) / run.length() / way.length();
    };

    // Every passage is within 45° of some key, and the cosine of that is within this of 1.
    constexpr double tolerance = 0.3;
    constexpr double leastLikeness = 0.4;
    const auto ports = std::views::iota(Port{0}, topology.portCount());
    const double needed =
        std::max(leastLikeness, std::ranges::max(ports | std::views::transform(likeness)) - tolerance);
    const auto rankOf = [&](Port port) {
        return std::pair(lastVisit(maze.passage(cell, port).cell), -likeness(port));
    };
    std::optional<Port> best;
    for (const Port port : ports) {
        if (likeness(port) >= needed && (!best || rankOf(port) < rankOf(*best)))
            best = port;
    }
    return best;
}

std::vector<Port> shortWayTo(const Maze& maze, CellId from, CellId to)
{
    constexpr int reach = 6;
    const std::vector<Reached> reached = surroundings(maze, from, reach);
    std::vector<Port> ports;
    for (std::size_t at = std::ranges::find(reached, to, &Reached::cell) - reached.begin();
         at > 0 && at < reached.size(); at = reached[at].from)
        ports.insert(ports.begin(), reached[at].port);
    return ports;
}

std::vector<CellId> cellsInSight(const Maze& maze, CellId cell)
{
    constexpr int range = 4;
    const Topology& topology = maze.topology();
    std::vector<CellId> seen;
    for (const Reached& place : surroundings(maze, cell, range)) {
        if (topology.floorOf(place.cell) != topology.floorOf(cell))
            continue;
        seen.push_back(place.cell);
        for (Port side = 0; side < topology.sideCount(); ++side) {
            const Link beside = topology.link(place.cell, side);
            const bool isOverTunnel =
                topology.isWeave() && maze.isOpen(place.cell, static_cast<Port>(firstTunnel + side));
            if (beside && (!maze.isFloor(beside.cell) || isOverTunnel))
                seen.push_back(beside.cell);
        }
    }
    return seen;
}

} // namespace gridwright
