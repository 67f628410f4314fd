#include "core/generators/catalogue.h"

#include <queue>

namespace gridwright {
namespace true_prim {
namespace {

enum class Line : std::uint8_t { Weigh, Start, Loop, Carve, Offer };

// A door's weight is its place in the order that Kruskal's would take, so one seed gives both the same maze.
void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const std::vector<std::uint32_t> byWeight = carver.shuffledDoors();
    const std::size_t portCount = carver.topology.portCount();
    std::vector<std::uint32_t> weights(carver.topology.cellCount() * portCount);
    for (std::uint32_t weight = 0; weight < byWeight.size(); ++weight) {
        recorder.throwIfCancelled();
        const auto [cell, door] = Carver::wallOf(byWeight[weight]);
        const Link link = carver.topology.follow(cell, door);
        weights[indexOf(cell) * portCount + door] = weights[indexOf(link.cell) * portCount + link.back] =
            weight;
    }

    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> heap;
    const auto annex = [&](CellId cell, Line line) {
        recorder.setMark(cell, Mark::Carved);
        carver.focus(cell);
        carver.worklist.remove(cell);
        for (const Port door : portsIn(carver.doors(cell) ^ carver.doorsToMaze(cell))) {
            const CellId next = carver.beyond(cell, door);
            const std::uint32_t weight = weights[indexOf(cell) * portCount + door];
            heap.push(weight);
            recorder.show(next, Mark::Frontier);
            if (weight < recorder.planes().number(Note::Costs, indexOf(next)).value_or(weight + 1)) {
                recorder.noteNumber(Note::Costs, next, weight);
                carver.worklist.put(next, std::int64_t{weight} << 32U);
            }
        }
        recorder.step(line, cell);
    };

    annex(carver.randomCell(), Line::Start);
    while (!heap.empty()) {
        recorder.throwIfCancelled();
        const auto [cell, door] = Carver::wallOf(byWeight[heap.top()]);
        heap.pop();
        const CellId outside = Carver::isInMaze(recorder.mark(cell)) ? carver.beyond(cell, door) : cell;
        if (!Carver::isInMaze(recorder.mark(outside))) {
            carver.carve(cell, door);
            annex(outside, Line::Carve);
        }
    }
}

} // namespace
} // namespace true_prim

Generator truePrimGenerator()
{
    return {{.id = "prim-true",
             .name = phrase("Generator", "Prim, with weights"),
             .summary =
                 phrase("Generator", "Always carves the lightest wall. The same seed gives Kruskal's maze."),
             .pseudocode = {{0, phrase("Generator", "Give every wall a random weight")},
                            {0, phrase("Generator", "Start with a random cell"),
                             phrase("Generator", "Started at %1.")},
                            {0, phrase("Generator", "While there is a frontier:")},
                            {1, phrase("Generator", "Carve the lightest wall into it"),
                             phrase("Generator", "Carved into %1, whose wall was the lightest.")},
                            {1, phrase("Generator", "Weigh the new cell's walls")}},
             .legend = carvingLegend({{Mark::Current, phrase("Generator", "Newest cell")},
                                      {Mark::Frontier, phrase("Generator", "Frontier")}}),
             .worklist = WorklistKind::Heap},
            true_prim::carve};
}

} // namespace gridwright
