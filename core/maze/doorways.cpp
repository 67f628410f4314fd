#include "core/maze/doorways.h"

#include "core/maze/geometry.h"

#include <algorithm>

namespace gridwright {
namespace {

Doorway doorwayIn(const Geometry& geometry, Wall wall, bool isEntrance)
{
    const std::vector<Vector2> line = geometry.sideOf(wall.cell, wall.port);
    const Vector2 along = line.back() - line.front();
    return {wall, isEntrance, (line[line.size() / 2] + line[(line.size() - 1) / 2]) * 0.5,
            Vector2{along.y, -along.x} * (1 / along.length())};
}

// The side that has room for an arrow, and faces away from the middle.
std::optional<Doorway> doorwayOf(const Maze& maze, const Geometry& geometry, CellId cell, bool isEntrance)
{
    const Topology& topology = maze.topology();
    const auto chosen = std::ranges::find(maze.chosenDoorways, cell, &Wall::cell);
    if (!maze.isFloor(cell) || (chosen != maze.chosenDoorways.end() && chosen->port == noDoorway))
        return std::nullopt;
    if (chosen != maze.chosenDoorways.end() && isOuterWall(maze, *chosen))
        return doorwayIn(geometry, *chosen, isEntrance);

    Vector2 away = topology.tiling().centreOf(topology.pointOnFloor(cell)) - topology.tiling().extent() * 0.5;
    if (topology.floors() > 1) // A floor has its name above it.
        away.y /= 1000;
    const auto meritOf = [&](const Doorway& doorway) {
        const CellId beyond = geometry.cellUnder(doorway.middle + doorway.outward * 1.2);
        return std::pair(beyond == noCell || maze.tiles()[beyond] == Tile::Void, dot(doorway.outward, away));
    };
    std::optional<Doorway> best;
    for (const Port side : portsIn(topology.sides())) {
        if (!isOuterWall(maze, {cell, side}))
            continue;
        if (const Doorway each = doorwayIn(geometry, {cell, side}, isEntrance);
            !best || meritOf(each) > meritOf(*best))
            best = each;
    }
    return best;
}

void moveNearestEndpoint(const Geometry& geometry, Endpoints& endpoints, CellId cell)
{
    const auto distanceOf = [&](CellId other) {
        return (geometry.centreOf(other) - geometry.centreOf(cell)).length();
    };
    if (!endpoints.start) {
        endpoints.start = cell;
    } else if (endpoints.goals.empty()) {
        endpoints.goals = {cell};
    } else {
        CellId& goal = *std::ranges::min_element(endpoints.goals, {}, distanceOf);
        (distanceOf(goal) < distanceOf(*endpoints.start) ? goal : *endpoints.start) = cell;
    }
}

} // namespace

bool isOuterWall(const Maze& maze, Wall wall)
{
    const Topology& topology = maze.topology();
    if (wall.port >= topology.sideCount() || maze.tiles()[wall.cell] == Tile::Void)
        return false;
    const Link beyond = topology.link(wall.cell, wall.port);
    return beyond ? maze.tiles()[beyond.cell] == Tile::Void
                  : !topology.tiling().sideOf(topology.pointOnFloor(wall.cell), wall.port).empty();
}

std::vector<Doorway> doorwaysOf(const Maze& maze)
{
    const Geometry geometry(maze.topology());
    std::vector<Doorway> doorways;
    const auto add = [&](CellId cell, bool isEntrance) {
        if (const auto doorway = doorwayOf(maze, geometry, cell, isEntrance))
            doorways.push_back(*doorway);
    };
    if (maze.endpoints.start)
        add(*maze.endpoints.start, true);
    for (const CellId goal : maze.endpoints.goals) {
        if (goal != maze.endpoints.start)
            add(goal, false);
    }
    return doorways;
}

WaysInAndOut withOuterWall(const Maze& maze, Wall wall, bool isPresent)
{
    const bool isOpen = std::ranges::count(doorwaysOf(maze), wall, &Doorway::wall) > 0;
    if (!maze.isFloor(wall.cell) || isOpen != isPresent)
        return {maze.endpoints, maze.chosenDoorways};
    Endpoints endpoints = maze.endpoints;
    if (endpoints.start != wall.cell && !endpoints.isGoal(wall.cell))
        moveNearestEndpoint(Geometry(maze.topology()), endpoints, wall.cell);
    WaysInAndOut ways = withEndpoints(maze, std::move(endpoints));
    std::erase_if(ways.chosenDoorways, [&](Wall chosen) { return chosen.cell == wall.cell; });
    ways.chosenDoorways.push_back({wall.cell, isPresent ? noDoorway : wall.port});
    return ways;
}

WaysInAndOut withEndpoints(const Maze& maze, Endpoints endpoints)
{
    std::vector<Wall> chosen = maze.chosenDoorways;
    std::erase_if(chosen,
                  [&](Wall wall) { return endpoints.start != wall.cell && !endpoints.isGoal(wall.cell); });
    return {std::move(endpoints), std::move(chosen)};
}

} // namespace gridwright
