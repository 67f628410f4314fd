#include "core/pathfinders/catalogue.h"

#include <queue>

namespace gridwright {
namespace bidirectional {
namespace {

enum class Line : std::uint8_t { Start, Loop, Take, Find, Improve, Meet };

// One of the two searches. A cell may belong to both, so each keeps parents of its own.
struct Side {
    using Entry = std::pair<Cost, CellId>;

    CostTable& costs;
    Mark frontier;
    Mark visited;
    Plane<Port> parents;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap = {};
    std::unordered_map<CellId, int> moves = {}; // Only for a watcher.

    // Drops outdated entries first.
    Cost least()
    {
        while (!heap.empty() && heap.top().first > costs[heap.top().second])
            heap.pop();
        return heap.empty() ? unreached : heap.top().first;
    }
};

class Bidirectional {
public:
    explicit Bidirectional(Search& search)
        : m_search(search),
          m_near{search.tables.costs[0], Mark::Frontier, Mark::Visited,
                 Plane<Port>(search.graph.cellCount())},
          m_far{search.tables.costs[1], Mark::FarFrontier, Mark::FarVisited,
                Plane<Port>(search.graph.cellCount())}
    {
        m_near.costs.reset(search.graph.cellCount());
        m_far.costs.reset(search.graph.cellCount());
    }

    void run()
    {
        offer(m_near, m_search.start(), 0);
        for (const CellId goal : m_search.goals()) {
            m_search.setOut(goal);
            offer(m_far, goal, 0);
        }
        m_search.recorder.step(Line::Start, m_search.start());
        // The first meeting need not be the best. None can be better once the two fronts add up to as much.
        for (Mark behind = Mark::Visited; m_near.least() != unreached && m_far.least() != unreached &&
                                          m_near.least() + m_far.least() < m_best;) {
            Side& side = m_near.least() <= m_far.least() ? m_near : m_far;
            const CellId cell = side.heap.top().second;
            side.heap.pop();
            m_search.worklist.remove(itemFor(side, cell));
            m_search.expand(cell, std::exchange(behind, side.visited), Line::Take);
            relaxEdges(side, cell);
        }
        if (m_meeting != noCell)
            m_search.arrive(routeThrough(m_meeting));
    }

private:
    WorklistItem itemFor(const Side& side, CellId cell) const
    {
        WorklistItem item(cell);
        item.isInSecondHeap = &side == &m_far;
        return item;
    }

    void relaxEdges(Side& side, CellId cell)
    {
        const MazeGraph& graph = m_search.graph;
        for (const Edge edge : graph.edgesOf(cell)) {
            // Terrain makes the two ways along an edge differ, and the route runs towards the goal.
            const Cost cost = costOf(graph, &side == &m_near ? edge : graph.reversed(edge));
            const Cost bestBefore = m_best;
            const Line line = side.costs[edge.to] == unreached ? Line::Find : Line::Improve;
            if (!offer(side, edge.to, side.costs[cell] + cost))
                continue;
            side.parents[edge.to] = edge.back;
            if (m_search.recorder.isWatched())
                showParent(side, edge);
            m_search.noteSourceCost(side.costs[cell]);
            m_search.recorder.step(m_best < bestBefore ? Line::Meet : line, edge.to);
        }
    }

    // A cell that both searches have reached shows the numbers of the one whose mark it has.
    void showParent(Side& side, Edge edge)
    {
        Recorder& recorder = m_search.recorder;
        const int moves = recorder.takesNotes() ? side.moves[edge.to] = side.moves[edge.from] + 1 : 0;
        if (recorder.mark(edge.to) != side.frontier)
            return;
        recorder.setParent(edge.to, edge.back);
        recorder.noteNumber(Note::Distances, edge.to, moves);
    }

    bool offer(Side& side, CellId cell, Cost cost)
    {
        if (!side.costs.lower(cell, cost))
            return false;
        side.heap.emplace(cost, cell);
        m_search.worklist.put(itemFor(side, cell), cost);
        if (const Cost rest = (&side == &m_near ? m_far : m_near).costs[cell]; rest == unreached) {
            m_search.recorder.show(cell, side.frontier);
        } else if (cost + rest < m_best) {
            m_best = cost + rest;
            m_meeting = cell;
        }
        if (m_search.recorder.takesNotes() && m_search.recorder.mark(cell) == side.frontier)
            m_search.recorder.noteNumber(Note::Costs, cell, inMoves(cost));
        return true;
    }

    std::vector<Edge> routeThrough(CellId meeting) const
    {
        const MazeGraph& graph = m_search.graph;
        std::vector<Edge> edges;
        for (CellId cell = meeting; m_near.costs[cell] > 0; cell = edges.back().from)
            edges.push_back(graph.reversed(graph.edge(cell, m_near.parents[cell])));
        std::ranges::reverse(edges);
        for (CellId cell = meeting; m_far.costs[cell] > 0; cell = edges.back().to)
            edges.push_back(graph.edge(cell, m_far.parents[cell]));
        return edges;
    }

    Search& m_search;
    Side m_near;
    Side m_far;
    Cost m_best = unreached;
    CellId m_meeting = noCell;
};

} // namespace
} // namespace bidirectional

Pathfinder bidirectionalPathfinder()
{
    std::vector<MarkMeaning> legend = frontierLegend();
    legend.push_back({Mark::FarFrontier, phrase("Pathfinder", "The goal's frontier")});
    legend.push_back({Mark::FarVisited, phrase("Pathfinder", "Visited from the goal")});
    return {{.id = "bidirectional",
             .name = phrase("Pathfinder", "Bidirectional search"),
             .summary = phrase("Pathfinder", "Dijkstra from both ends at once. Finds a cheapest route."),
             .pseudocode = {{0, phrase("Pathfinder", "Start a heap at each end"),
                             phrase("Pathfinder", "Put the start in one heap, and the goal in the other.")},
                            {0, phrase("Pathfinder", "While a better meeting is possible:")},
                            {1, phrase("Pathfinder", "Take the cheapest of either"),
                             phrase("Pathfinder", "Took %1, the cheapest cell in either heap.")},
                            findingLine(),
                            improvingLine(),
                            {1, phrase("Pathfinder", "Note where the two meet"),
                             phrase("Pathfinder", "The searches met at %1, on the best route so far.")}},
             .legend = std::move(legend),
             .worklist = WorklistKind::Heap,
             .isPredictable = true},
            [](Search& search) { bidirectional::Bidirectional(search).run(); }};
}

} // namespace gridwright
