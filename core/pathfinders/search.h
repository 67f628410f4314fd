#pragma once

#include "core/graph/maze_graph.h"
#include "core/trace/recorder.h"

#include <algorithm>
#include <exception>
#include <optional>

namespace gridwright {

// Boost.Graph's searches can be stopped only by an exception. findRoute() catches this one.
struct GoalReached : std::exception {
    explicit GoalReached(CellId reached) : goal(reached) {}
    CellId goal;
};

// The state that every pathfinder shares. Each must leave a parent in the cells that it reaches.
struct Search {
    const MazeGraph& graph;
    Recorder& recorder;
    std::vector<CellId> sortedGoals;
    std::int64_t expanded = 0;
    std::optional<CellId> current = {};

    CellId start() const { return *graph.maze().endpoints.start; }

    // Makes `cell` the current one, and leaves the last with the mark `behind`. Throws at a goal.
    template <typename Line>
    void expand(CellId cell, Mark behind, Line line)
    {
        moveTo(cell, behind);
        ++expanded;
        recorder.step(line);
        if (std::ranges::binary_search(sortedGoals, cell))
            throw GoalReached(cell);
    }

    template <typename Line>
    void addToFrontier(Edge edge, Line line)
    {
        recorder.setParent(edge.to, edge.back);
        recorder.setMark(edge.to, Mark::Frontier);
        recorder.step(line);
    }

    void moveTo(std::optional<CellId> cell, Mark behind)
    {
        if (current)
            recorder.setMark(*current, behind);
        if (cell)
            recorder.setMark(*cell, Mark::Current);
        current = cell;
    }
};

} // namespace gridwright
