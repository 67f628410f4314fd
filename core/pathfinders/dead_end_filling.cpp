#include "core/pathfinders/catalogue.h"

#include <deque>

namespace gridwright {
namespace dead_end_filling {
namespace {

enum class Line : std::uint8_t { Find, Fill, Flood };

bool isFilled(const Search& search, CellId cell)
{
    return search.recorder.mark(cell) == Mark::Abandoned;
}

bool isDeadEnd(const Search& search, CellId cell)
{
    const auto isOpen = [&](Edge edge) { return !isFilled(search, edge.to); };
    return cell != search.start() && !search.isGoal(cell) &&
           std::ranges::count_if(search.graph.edgesOf(cell), isOpen) <= 1;
}

void fill(Search& search)
{
    std::deque<CellId> queue;
    const auto listIfDeadEnd = [&](CellId cell) {
        if (search.recorder.mark(cell) != Mark::None || !isDeadEnd(search, cell))
            return false;
        queue.push_back(cell);
        search.worklist.push(cell);
        search.recorder.setMark(cell, Mark::Frontier);
        return true;
    };
    for (const CellId cell : search.graph.topology().cells()) {
        search.recorder.throwIfCancelled();
        if (search.graph.maze().isFloor(cell) && listIfDeadEnd(cell))
            search.recorder.step(Line::Find, cell);
    }
    for (; !queue.empty(); queue.pop_front()) {
        const CellId cell = queue.front();
        search.worklist.popOldest();
        search.recorder.setMark(cell, Mark::Abandoned);
        for (const Edge edge : search.graph.edgesOf(cell))
            listIfDeadEnd(edge.to);
        search.countExpansion();
        search.recorder.step(Line::Fill, cell);
    }
}

// In a maze without loops, what is left is the route. Otherwise it holds every route, and a flood picks one.
void run(Search& search)
{
    fill(search);
    for (std::deque queue{search.start()}; !queue.empty(); queue.pop_front()) {
        if (search.expand(queue.front(), Mark::Visited, Line::Flood)) {
            search.arrive(queue.front());
            return;
        }
        for (const Edge edge : search.graph.edgesOf(queue.front())) {
            if (search.recorder.mark(edge.to) == Mark::None) {
                search.adopt(edge);
                search.recorder.setMark(edge.to, Mark::Visited);
                queue.push_back(edge.to);
            }
        }
    }
}

} // namespace
} // namespace dead_end_filling

Pathfinder deadEndFillingPathfinder()
{
    return {{.id = "dead-end-filling",
             .name = phrase("Pathfinder", "Dead-end filling"),
             .summary =
                 phrase("Pathfinder", "Sees the whole maze from above, and fills in all that leads nowhere."),
             .pseudocode = {{0, phrase("Pathfinder", "Queue every dead end"),
                             phrase("Pathfinder", "Found a dead end at %1.")},
                            {0, phrase("Pathfinder", "Fill each, and queue any new one"),
                             phrase("Pathfinder", "Filled in %1.")},
                            {0, phrase("Pathfinder", "Flood what is left from the start"),
                             phrase("Pathfinder", "Reached %1, which was not filled.")}},
             .legend = {{Mark::Frontier, phrase("Pathfinder", "Dead end")},
                        {Mark::Abandoned, phrase("Pathfinder", "Filled")},
                        {Mark::Visited, phrase("Pathfinder", "Flooded")}},
             .worklist = WorklistKind::Queue},
            dead_end_filling::run};
}

} // namespace gridwright
