#include "core/walking/racing.h"

#include "core/base/error.h"

#include <algorithm>

namespace gridwright {

namespace {

using Ring = std::vector<CellId>;

// The cells at each distance from the goals.
std::vector<Ring> ringsRoundGoals(const Maze& maze, const std::stop_token& stop)
{
    std::vector<bool> isReached(maze.topology().cellCount());
    for (const CellId goal : maze.endpoints.goals)
        isReached[indexOf(goal)] = true;
    std::vector<Ring> rings{maze.endpoints.goals};
    while (!rings.back().empty()) {
        if (stop.stop_requested())
            throw Cancelled();
        Ring next;
        for (const CellId cell : rings.back()) {
            for (Port port = 0; port < maze.topology().portCount(); ++port) {
                if (const Link ahead = maze.passage(cell, port); ahead && !isReached[indexOf(ahead.cell)]) {
                    isReached[indexOf(ahead.cell)] = true;
                    next.push_back(ahead.cell);
                }
            }
        }
        rings.push_back(std::move(next));
    }
    rings.pop_back();
    return rings;
}

bool isWalk(const Maze& maze, std::span<const CellId> cells)
{
    return std::ranges::adjacent_find(
               cells, [&](CellId from, CellId to) { return !portBetween(maze, from, to); }) == cells.end();
}

} // namespace

std::array<CellId, 2> fairStartsIn(const Maze& maze, const std::stop_token& stop)
{
    const std::vector<Ring> rings = ringsRoundGoals(maze, stop);
    if (rings.size() < 2)
        throw Error(phrase("Race", "No cell leads to the goal, so there is nothing to race through."));
    const Topology& topology = maze.topology();
    std::array best{rings.back().front(), rings.back().front()};
    std::size_t bestScore = 0;
    for (std::size_t distance = 1; distance < rings.size(); ++distance) {
        const auto furthestFrom = [&](CellId cell) {
            return std::ranges::max(rings[distance], {},
                                    [&](CellId other) { return topology.leastSteps(cell, other); });
        };
        const CellId one = furthestFrom(rings[distance].front());
        const CellId other = furthestFrom(one);
        constexpr std::size_t weightOfApartness = 3; // Neighbours would race along one route.
        const std::size_t score = distance + weightOfApartness * topology.leastSteps(one, other);
        if (one != other && 2 * distance >= rings.size() && score > bestScore) {
            best = {std::min(one, other), std::max(one, other)};
            bestScore = score;
        }
    }
    return best;
}

std::vector<RacerTurn> turnsOf(const Maze& maze, const Pathfinder& pathfinder, CellId start,
                               const std::stop_token& stop)
{
    // Most algorithms mark the cell that they are working on. The others name it in their steps.
    std::vector<CellId> subjects{start};
    std::vector<CellId> visits{start};
    Plane<std::uint8_t> marks;
    const auto follow = [&](const StepBlock& block) {
        if (block.keyframe)
            marks = (*block.keyframe)[Layer::Marks];
        for (const Step& step : block.steps) {
            const bool tracesRoute = step.line + 2U >= pathfinder.pseudocode.size();
            if (!tracesRoute && step.subject != noCell)
                subjects.push_back(step.subject);
        }
        for (const Change change : block.changes) {
            if (change.target != static_cast<unsigned>(Layer::Marks))
                continue;
            const CellId cell = cellId(change.index);
            marks[cell] ^= static_cast<std::uint8_t>(change.difference);
            if (static_cast<Mark>(marks[cell]) == Mark::Current && cell != visits.back())
                visits.push_back(cell);
        }
    };
    Recorder recorder(follow, 0, stop);
    const RouteResult result = Router(maze, pathfinder, {}).find({start, maze.endpoints.goals}, recorder);

    if (visits.size() == 1)
        visits = std::move(subjects);
    const bool walks = isWalk(maze, visits) && (result.route.empty() || visits.back() == result.route.back());
    std::vector<RacerTurn> turns;
    for (const CellId cell : visits | std::views::drop(1))
        turns.push_back({cell, walks});
    for (std::size_t at = 1; !walks && at < result.route.size(); ++at)
        turns.push_back({result.route[at], true});
    return turns;
}

std::optional<Port> portBetween(const Maze& maze, CellId from, CellId to)
{
    for (Port port = 0; port < maze.topology().portCount(); ++port) {
        if (maze.passage(from, port).cell == to)
            return port;
    }
    return std::nullopt;
}

} // namespace gridwright
