#pragma once

#include "core/pathfinders/costs.h"
#include "core/pathfinders/jump_table.h"
#include "core/trace/worklist.h"

#include <exception>

namespace gridwright {

// The tables that are reused between searches of one maze.
struct SearchTables {
    explicit SearchTables(MazeGraph maze) : graph(std::move(maze)) {}

    MazeGraph graph;
    std::array<CostTable, 2> costs;
    std::optional<JumpTable> jumps;
};

// One query, as a pathfinder sees it: the graph, the endpoints, the recorder and the route found.
class Search {
public:
    Search(SearchTables& shared, const Endpoints& endpoints, const ParameterValues& parameters,
           Recorder& steps);

    CellId start() const { return m_start; }
    const std::vector<CellId>& goals() const { return m_goals; }
    bool isGoal(CellId cell) const
    {
        return m_goals.size() == 1 ? cell == m_goals[0] : std::ranges::binary_search(m_goals, cell);
    }
    double parameter(std::string_view id) const { return m_parameters.find(id)->second; }

    // Notes that the cell is 0 moves from where a search begins.
    void setOut(CellId cell);

    // Makes the edge's end a child of its beginning, and notes its distance.
    void adopt(Edge edge)
    {
        recorder.setParent(edge.to, edge.back);
        if (recorder.takesNotes())
            noteDistance(edge.from, edge.to, 1);
    }
    void noteDistance(CellId from, CellId to, int moves);
    Edge edgeToParent(CellId cell) const { return graph.edge(cell, recorder.planes().parentPort(cell)); }

    // Makes `cell` the current one, unless it is noCell, and leaves the last with the mark `behind`.
    void moveTo(CellId cell, Mark behind)
    {
        if (m_current != noCell)
            recorder.setMark(m_current, behind);
        if (cell != noCell)
            recorder.setMark(cell, Mark::Current);
        m_current = cell;
    }

    // Makes `cell` current, counts it as expanded and ends a step. Returns true if it is a goal.
    template <typename Line>
    bool expand(CellId cell, Mark behind, Line line)
    {
        moveTo(cell, behind);
        countExpansion();
        recorder.step(line, cell);
        return isGoal(cell);
    }
    // A program whose steps are no longer recorded must leave no notes, which would pile up without end.
    void countExpansion(bool isNoted = true)
    {
        ++m_expanded;
        if (!isNoted)
            return;
        recorder.setRole(StepRole::Choice);
        recorder.noteFact(Fact::Expansions, static_cast<std::uint32_t>(m_expanded));
    }
    // The cost of the cell whose neighbour is about to be found or improved.
    void noteSourceCost(Cost cost)
    {
        if (recorder.takesNotes())
            recorder.noteFact(Fact::SourceCost, Planes::wordFor(inMoves(cost)));
    }
    std::int64_t expanded() const { return m_expanded; }

    // Sets the route, either by following parents back from a goal or as edges from the start.
    void arrive(CellId goal);
    void arrive(std::vector<Edge> edges) { m_route = std::move(edges); }
    const std::optional<std::vector<Edge>>& route() const { return m_route; }

    // Boost.Graph's searches can be stopped only by an exception, which a visitor throws at a goal.
    struct GoalReached : std::exception {
        explicit GoalReached(CellId reached) : goal(reached) {}
        CellId goal;
    };
    template <typename Function>
    void runBoost(Function search)
    {
        try {
            search();
        } catch (const GoalReached& reached) {
            arrive(reached.goal);
        }
    }

    SearchTables& tables;
    const MazeGraph& graph;
    Recorder& recorder;
    Worklist worklist;

private:
    const ParameterValues& m_parameters;
    CellId m_start;
    std::vector<CellId> m_goals; // Sorted.
    CellId m_current = noCell;
    std::int64_t m_expanded = 0;
    std::optional<std::vector<Edge>> m_route;
};

} // namespace gridwright
