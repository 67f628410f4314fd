#include "core/pathfinders/catalogue.h"
#include "core/pathfinders/cell_heap.h"
#include "core/pathfinders/estimator.h"

#include <boost/graph/breadth_first_search.hpp>

// Dijkstra's search, A* and greedy search differ only in what a cell's priority adds up: its cost, its
// estimate, or both.
namespace gridwright {
namespace best_first {
namespace {

enum class Line : std::uint8_t { Start, Loop, Take, IfGoal, Find, Improve };

// Boost's breadth-first visit with a heap for its queue, which is how Boost builds its own Dijkstra and A*.
// Those would also keep a colour, a heap index and a priority for each cell, or else expand outdated entries
// again.
class BestFirst {
public:
    BestFirst(Search& search, std::optional<Estimator> estimator, bool countsCost)
        : m_search(search),
          m_costs(search.tables.costs[0]),
          m_estimator(std::move(estimator)),
          m_countsCost(countsCost)
    {
    }

    void run()
    {
        m_costs.reset(m_search.graph.cellCount());
        m_costs.lower(m_search.start(), 0);
        offer(m_search.start(), Line::Start);
        Queue queue{this};
        m_search.runBoost([&] {
            boost::breadth_first_visit(m_search.graph, m_search.start(), queue, Visitor{{}, this}, AllGray());
        });
    }

private:
    // The visitor fills the heap, since only it knows the priorities.
    struct Queue {
        BestFirst* owner;

        void push(CellId /*cell*/) const {}
        CellId top() const { return owner->m_heap.top(); }
        void pop() const { owner->m_heap.pop(); }

        bool empty() const
        {
            while (!owner->m_heap.isEmpty() && owner->isClosed(top()))
                pop();
            return owner->m_heap.isEmpty();
        }
    };

    // Costs and marks already tell which cells are new, open and closed.
    struct AllGray {
        using key_type = CellId;
        using value_type = boost::default_color_type;
        using reference = value_type;
        using category = boost::read_write_property_map_tag;

        friend value_type get(AllGray /*map*/, CellId /*cell*/) { return boost::gray_color; }
        friend void put(AllGray /*map*/, CellId /*cell*/, value_type /*colour*/) {}
    };

    struct Visitor : boost::default_bfs_visitor {
        BestFirst* owner;

        void examine_vertex(CellId cell, const MazeGraph& /*graph*/) const { owner->take(cell); }
        void examine_edge(Edge edge, const MazeGraph& /*graph*/) const { owner->relax(edge); }
    };

    void take(CellId cell)
    {
        m_search.worklist.remove(cell);
        if (m_search.expand(cell, Mark::Visited, Line::Take))
            throw Search::GoalReached(cell);
        m_takenCost = m_costs[cell];
    }

    void relax(Edge edge)
    {
        const Cost cost = m_takenCost + (m_countsCost ? costOf(m_search.graph, edge) : 0);
        if (cost >= m_costs[edge.to] || isClosed(edge.to))
            return;
        m_costs.lower(edge.to, cost);
        m_search.adopt(edge);
        m_search.noteSourceCost(m_takenCost);
        offer(edge.to, m_search.recorder.mark(edge.to) == Mark::Frontier ? Line::Improve : Line::Find);
    }

    Cost estimate(CellId cell) const { return m_estimator ? (*m_estimator)(cell) : 0; }

    bool isClosed(CellId cell) const
    {
        const Mark mark = m_search.recorder.mark(cell);
        return mark == Mark::Visited || mark == Mark::Current;
    }

    void offer(CellId cell, Line line)
    {
        Recorder& recorder = m_search.recorder;
        const Cost priority = m_costs[cell] + estimate(cell);
        m_heap.push(priority, cell);
        recorder.show(cell, Mark::Frontier);
        if (recorder.takesNotes()) {
            if (m_countsCost)
                recorder.noteNumber(Note::Costs, cell, inMoves(m_costs[cell]));
            if (m_estimator)
                recorder.noteNumber(Note::Estimates, cell, inMoves(estimate(cell)));
            m_search.worklist.put(cell, priority);
        }
        recorder.step(line, cell);
    }

    Search& m_search;
    CostTable& m_costs;
    std::optional<Estimator> m_estimator;
    bool m_countsCost;
    CellHeap m_heap;
    Cost m_takenCost = 0;
};

// A search that ignores costs never improves a cell.
std::vector<PseudocodeLine> pseudocode(PseudocodeLine take, bool countsCost)
{
    std::vector<PseudocodeLine> lines{{0, phrase("Pathfinder", "Put the start in the heap"),
                                       phrase("Pathfinder", "Put the start, %1, in the heap.")},
                                      {0, phrase("Pathfinder", "While the heap is not empty:")},
                                      std::move(take),
                                      {1, phrase("Pathfinder", "If that is the goal, stop")},
                                      findingLine()};
    if (countsCost)
        lines.push_back(improvingLine());
    return lines;
}

} // namespace
} // namespace best_first

Pathfinder dijkstraPathfinder()
{
    return {{.id = "dijkstra",
             .name = phrase("Pathfinder", "Dijkstra"),
             .summary = phrase("Pathfinder",
                               "Spreads evenly by cost, so it slows in swamps. Finds a cheapest route."),
             .pseudocode =
                 best_first::pseudocode({1, phrase("Pathfinder", "Take the cell of least cost"),
                                         phrase("Pathfinder", "Took %1, the cheapest cell in the heap.")},
                                        true),
             .legend = frontierLegend(),
             .worklist = WorklistKind::Heap,
             .isPredictable = true},
            [](Search& search) { best_first::BestFirst(search, std::nullopt, true).run(); }};
}

Pathfinder aStarPathfinder()
{
    return {{.id = "astar",
             .name = phrase("Pathfinder", "A*"),
             .summary = phrase("Pathfinder",
                               "Leans towards the goal. Finds a cheapest route, often with less work."),
             .pseudocode = best_first::pseudocode(
                 {1, phrase("Pathfinder", "Take the least cost + estimate"),
                  phrase("Pathfinder", "Took %1, whose f = g + h is the least in the heap.")},
                 true),
             .legend = frontierLegend(),
             .worklist = WorklistKind::Heap,
             .parameters = {heuristicParameter(), weightParameter()},
             .isPredictable = true},
            [](Search& search) { best_first::BestFirst(search, Estimator(search), true).run(); }};
}

Pathfinder greedyPathfinder()
{
    return {{.id = "greedy",
             .name = phrase("Pathfinder", "Greedy best-first"),
             .summary = phrase("Pathfinder",
                               "Heads straight for the goal, whatever it costs. The route may be long."),
             .pseudocode =
                 best_first::pseudocode({1, phrase("Pathfinder", "Take the least estimate"),
                                         phrase("Pathfinder", "Took %1, which seems nearest to the goal.")},
                                        false),
             .legend = frontierLegend(),
             .worklist = WorklistKind::Heap,
             .parameters = {heuristicParameter()},
             .isPredictable = true},
            [](Search& search) {
                best_first::BestFirst(
                    search,
                    Estimator(search, static_cast<Estimator::Heuristic>(search.parameter("heuristic")), 1),
                    false)
                    .run();
            }};
}

} // namespace gridwright
