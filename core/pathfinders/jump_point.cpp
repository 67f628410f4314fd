#include "core/pathfinders/catalogue.h"
#include "core/pathfinders/estimator.h"

#include <queue>

namespace gridwright {
namespace jump_point {
namespace {

enum class Line : std::uint8_t { Start, Loop, Take, Scan, Land, Improve };

using JumpPointId = JumpTable::JumpPointId;

Cost stepCost(Heading heading)
{
    return heading % 2 == 0 ? straightCost : diagonalCost;
}

class JumpSearch {
public:
    JumpSearch(Search& search, JumpTable& table)
        : m_search(search),
          m_recorder(search.recorder),
          m_table(table),
          m_estimate(search),
          m_start(table.jumpPointAt(search.start())),
          m_visits(table.jumpPointCount())
    {
        for (const CellId goal : search.goals())
            m_goals.push_back(search.graph.topology().pointOnFloor(goal));
    }

    void run()
    {
        m_visits[m_start].cost = 0;
        relax(m_start, Line::Start);
        while (m_front || !m_heap.empty()) {
            const JumpPointId id = takeLeast();
            if (std::exchange(m_visits[id].isClosed, true))
                continue;
            const CellId cell = m_table[id].cell;
            m_search.worklist.remove(cell);
            if (m_search.expand(cell, Mark::Visited, Line::Take)) {
                m_search.arrive(routeTo(id));
                return;
            }
            for (unsigned ways = id == m_start ? m_table.movesFrom(cell)
                                               : m_table[id].waysOn[m_visits[id].arrival];
                 ways != 0; ways &= ways - 1)
                jump(id, std::countr_zero(ways));
        }
    }

private:
    struct Visit {
        Cost cost = unreached;
        JumpPointId parent = 0;
        std::uint8_t arrival = 0; // The heading of the jump from there.
        bool isClosed = false;
    };
    struct Entry {
        Cost priority;
        JumpPointId id;
        CellId cell;

        // Whether `a` is taken after `b`.
        friend bool operator<(Entry a, Entry b)
        {
            return a.priority != b.priority ? a.priority > b.priority : a.cell > b.cell;
        }
    };

    // The best new entry is usually the very next to be taken, so it waits in front of the heap.
    void put(Entry entry)
    {
        if (!m_front && (m_heap.empty() || m_heap.top() < entry))
            m_front = entry;
        else
            m_heap.push(m_front && *m_front < entry ? *std::exchange(m_front, entry) : entry);
    }

    JumpPointId takeLeast()
    {
        if (m_front)
            return std::exchange(m_front, std::nullopt)->id;
        const JumpPointId id = m_heap.top().id;
        m_heap.pop();
        return id;
    }

    // A jump lands early on a goal, or where a straight run to one would branch off.
    JumpTable::Jump shortened(JumpTable::Jump jump, JumpPointId from, Heading heading)
    {
        const Point step = JumpTable::offsetOf(heading);
        for (const Point goal : m_goals) {
            const Point apart = goal - m_table[from].point;
            const int ahead = heading % 2 != 0 ? std::min(apart.x * step.x, apart.y * step.y)
                                               : apart.x * step.x + apart.y * step.y;
            if (static_cast<unsigned>(ahead - 1) < static_cast<unsigned>(jump.steps) &&
                (m_table.spreadOf(heading) != 0 || apart.x * step.y == apart.y * step.x))
                jump = {ahead, m_table.jumpPointAt(m_table.next(m_table[from].cell, heading, ahead))};
        }
        return jump;
    }

    void jump(JumpPointId from, Heading heading)
    {
        const auto [steps, to] = shortened(m_table.jump(from, heading), from, heading);
        const CellId origin = m_table[from].cell;
        if (m_recorder.isWatched())
            showScan(origin, heading, steps);
        if (to != JumpTable::wall && to >= m_visits.size())
            m_visits.resize(m_table.jumpPointCount());
        const Cost cost = m_visits[from].cost + steps * stepCost(heading);
        if (to == JumpTable::wall || cost >= m_visits[to].cost || m_visits[to].isClosed) {
            m_recorder.step(Line::Scan, m_table.next(origin, heading, steps));
            return;
        }
        const Line line = m_visits[to].cost == unreached ? Line::Land : Line::Improve;
        m_visits[to] = {cost, from, static_cast<std::uint8_t>(heading)};
        if (m_recorder.isWatched()) {
            m_recorder.setParent(m_table[to].cell, JumpTable::portOf(heading ^ 4U));
            m_search.noteDistance(origin, m_table[to].cell, steps);
            m_search.noteSourceCost(m_visits[from].cost);
        }
        relax(to, line);
    }

    void showScan(CellId from, Heading heading, int steps)
    {
        for (int step = 1; step <= steps; ++step) {
            if (const CellId cell = m_table.next(from, heading, step); m_recorder.mark(cell) == Mark::None)
                m_recorder.setMark(cell, Mark::Scanned);
        }
    }

    void relax(JumpPointId id, Line line)
    {
        const CellId cell = m_table[id].cell;
        const Cost estimate = m_estimate(cell);
        put({m_visits[id].cost + estimate, id, cell});
        if (m_recorder.isWatched()) {
            m_recorder.setMark(cell, Mark::Frontier);
            m_recorder.noteNumber(Note::Estimates, cell, inMoves(estimate));
            m_recorder.noteNumber(Note::Costs, cell, inMoves(m_visits[id].cost));
            m_search.worklist.put(cell, m_visits[id].cost + estimate);
        }
        m_recorder.step(line, cell);
    }

    std::vector<Edge> routeTo(JumpPointId id) const
    {
        std::vector<Edge> edges;
        edges.reserve(m_visits[id].cost / straightCost);
        for (; id != m_start; id = m_visits[id].parent) {
            const Heading heading = m_visits[id].arrival;
            for (CellId cell = m_table[id].cell, end = m_table[m_visits[id].parent].cell; cell != end;) {
                const CellId before = m_table.next(cell, heading, -1);
                edges.push_back({before, std::exchange(cell, before), JumpTable::portOf(heading ^ 4U)});
            }
        }
        std::ranges::reverse(edges);
        return edges;
    }

    Search& m_search;
    Recorder& m_recorder;
    JumpTable& m_table;
    Estimator m_estimate;
    JumpPointId m_start;
    std::vector<Visit> m_visits;
    std::vector<Point> m_goals;
    std::optional<Entry> m_front;
    std::priority_queue<Entry> m_heap;
};

void run(Search& search)
{
    std::optional<JumpTable>& table = search.tables.jumps;
    if (!table)
        table.emplace(search.graph, search.recorder);
    JumpSearch(search, *table).run();
}

Message objectionTo(const Maze& maze)
{
    if (!maze.topology().isPlainSquare())
        return phrase("Pathfinder",
                      "Jump point search runs along straight rows, so it needs one floor of plain squares.");
    if (maze.hasTerrain())
        return phrase(
            "Pathfinder",
            "Jump point search skips cells, so they must all cost the same. This maze has terrain.");
    return {};
}

} // namespace
} // namespace jump_point

Pathfinder jumpPointPathfinder()
{
    std::vector<MarkMeaning> legend = frontierLegend();
    legend.push_back({Mark::Scanned, phrase("Pathfinder", "Jumped over")});
    return {{.id = "jps",
             .name = phrase("Pathfinder", "Jump point search"),
             .summary =
                 phrase("Pathfinder", "A* that leaps across open ground and stops only where it may turn."),
             .pseudocode = {{0, phrase("Pathfinder", "Put the start in the heap"),
                             phrase("Pathfinder", "Put the start, %1, in the heap.")},
                            {0, phrase("Pathfinder", "Until the goal is taken:")},
                            {1, phrase("Pathfinder", "Take the least cost + estimate"),
                             phrase("Pathfinder", "Took %1, whose f = g + h is the least in the heap.")},
                            {1, phrase("Pathfinder", "Scan each way worth going"),
                             phrase("Pathfinder", "Scanned as far as %1, and found nothing better."), true},
                            {2, phrase("Pathfinder", "Add any turning point"),
                             phrase("Pathfinder", "Jumped to %1, where the route may have to turn.")},
                            {2, improvingLine().text, improvingLine().sentence}},
             .legend = std::move(legend),
             .worklist = WorklistKind::Heap,
             .parameters = {heuristicParameter(), weightParameter()},
             .isPredictable = true},
            jump_point::run,
            jump_point::objectionTo};
}

} // namespace gridwright
