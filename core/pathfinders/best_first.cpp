#include "core/pathfinders/catalogue.h"
#include "core/pathfinders/estimator.h"

#include <boost/graph/astar_search.hpp>
#include <boost/property_map/function_property_map.hpp>

// Dijkstra's search, A* and greedy search differ only in what a cell's priority adds up: its cost, its
// estimate, or both.
namespace gridwright {
namespace best_first {
namespace {

enum class Line : std::uint8_t { Start, Loop, Take, IfGoal, Find, Improve };

// What Boost takes for a distance. An estimate brings its cell along, so that equal priorities leave the heap
// in an order that can be shown beforehand.
struct Rank {
    Cost cost = 0;
    CellId cell = {};

    friend auto operator<=>(Rank, Rank) = default;
};

struct RankSum {
    Rank operator()(Rank soFar, Rank more) const
    {
        return {boost::closed_plus<Cost>(unreached)(soFar.cost, more.cost), more.cell};
    }
};

struct CostMap {
    using key_type = CellId;
    using value_type = Rank;
    using reference = Rank;
    using category = boost::read_write_property_map_tag;

    CostTable* table;

    friend Rank get(CostMap map, CellId cell) { return {(*map.table)[cell]}; }
    friend void put(CostMap map, CellId cell, Rank rank) { map.table->lower(cell, rank.cost); }
};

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

        // Boost's tree search has no closed set. Giving edges into closed cells an infinite weight has the
        // same effect.
        const auto weight = [this](Edge edge) {
            if (isClosed(edge.to))
                return Rank{unreached};
            return Rank{m_countsCost ? costOf(m_search.graph, edge) : 0};
        };
        // Priorities live in the heap, so the map for them only ever needs the latest.
        Rank priority;
        m_search.runBoost([&] {
            boost::astar_search_no_init_tree(
                m_search.graph, m_search.start(), [this](CellId cell) { return Rank{estimate(cell), cell}; },
                Visitor{{}, this}, boost::dummy_property_map(),
                boost::ref_property_map<CellId, Rank>(priority), CostMap{&m_costs},
                boost::make_function_property_map<Edge>(weight), std::less<>(), RankSum(), Rank{unreached},
                Rank());
        });
    }

private:
    struct Visitor : boost::default_astar_visitor {
        BestFirst* owner;

        void examine_vertex(CellId cell, const MazeGraph& /*graph*/) const
        {
            // Boost's tree search leaves a cell's outdated entries in its heap.
            if (owner->isClosed(cell))
                return;
            owner->m_search.worklist.remove(cell);
            if (owner->m_search.expand(cell, Mark::Visited, Line::Take))
                throw Search::GoalReached(cell);
        }

        void edge_relaxed(Edge edge, const MazeGraph& /*graph*/) const
        {
            owner->m_search.adopt(edge);
            owner->m_search.noteSourceCost(owner->m_costs[edge.from]);
            owner->offer(edge.to, owner->m_search.recorder.mark(edge.to) == Mark::Frontier ? Line::Improve
                                                                                           : Line::Find);
        }
    };

    Cost estimate(CellId cell) const { return m_estimator ? (*m_estimator)(cell) : 0; }

    bool isClosed(CellId cell) const
    {
        const Mark mark = m_search.recorder.mark(cell);
        return mark == Mark::Visited || mark == Mark::Current;
    }

    void offer(CellId cell, Line line)
    {
        Recorder& recorder = m_search.recorder;
        recorder.show(cell, Mark::Frontier);
        if (recorder.takesNotes()) {
            if (m_countsCost)
                recorder.noteNumber(Note::Costs, cell, inMoves(m_costs[cell]));
            if (m_estimator)
                recorder.noteNumber(Note::Estimates, cell, inMoves(estimate(cell)));
            m_search.worklist.put(cell, m_costs[cell] + estimate(cell));
        }
        recorder.step(line, cell);
    }

    Search& m_search;
    CostTable& m_costs;
    std::optional<Estimator> m_estimator;
    bool m_countsCost;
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
