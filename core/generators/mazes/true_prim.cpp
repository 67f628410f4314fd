#include "core/generators/catalogue.h"
#include "core/generators/wall_weights.h"

#include <queue>

namespace gridwright {
namespace true_prim {
namespace {

enum class Line : std::uint8_t { Weigh, Start, Loop, Take, Carve, Reject };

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

    WallWeights shown(carver);
    shown.weigh(byWeight, Line::Weigh, [](Wall, std::uint32_t) {});

    // The worklist names a wall from outside the maze.
    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> heap;
    const auto annex = [&](CellId cell, Line line) {
        recorder.setMark(cell, Mark::Carved);
        carver.focus(cell);
        for (const Port door : portsIn(carver.doors(cell) ^ carver.doorsToMaze(cell))) {
            const Link next = carver.topology.follow(cell, door);
            const std::uint32_t weight = weights[indexOf(cell) * portCount + door];
            heap.push(weight);
            recorder.show(next.cell, Mark::Frontier);
            shown.show({cell, door}, {weight + 1, WeighedWall::State::Frontier});
            carver.worklist.put({next.cell, next.back}, std::int64_t{weight + 1} << 32U);
        }
        recorder.step(line, cell);
    };

    annex(carver.randomCell(), Line::Start);
    while (!shown.isOneTree()) {
        const std::uint32_t weight = heap.top();
        heap.pop();
        const Wall wall = Carver::wallOf(byWeight[weight]);
        const Link far = carver.topology.follow(wall.cell, wall.port);
        carver.worklist.remove({wall.cell, wall.port});
        carver.worklist.remove({far.cell, far.back});
        const CellId outside = Carver::isInMaze(recorder.mark(wall.cell)) ? far.cell : wall.cell;
        const bool isNew = !Carver::isInMaze(recorder.mark(outside));
        shown.decide(wall, weight + 1, isNew);
        if (isNew) {
            carver.carve(wall.cell, wall.port);
            annex(outside, Line::Carve);
        } else {
            recorder.step(Line::Reject, outside);
        }
    }
}

} // namespace
} // namespace true_prim

Generator truePrimGenerator()
{
    return {
        {.id = "prim-true",
         .name = phrase("Generator", "Prim, with weights"),
         .summary =
             phrase("Generator", "Always carves the lightest wall. The same seed gives Kruskal's maze."),
         .pseudocode = {{0, phrase("Generator", "Give every wall a random weight"),
                         phrase("Generator", "Gave every wall a random weight.")},
                        {0, phrase("Generator", "Heap the walls of a random cell"),
                         phrase("Generator", "Started at %1.")},
                        {0, phrase("Generator", "Until every cell is in the maze:")},
                        {1, phrase("Generator", "Take the lightest wall")},
                        {1, phrase("Generator", "If a new cell is beyond, carve, and heap its walls"),
                         phrase("Generator", "Carved the wall %1, the lightest in the heap.")},
                        {1, phrase("Generator", "Otherwise reject it"),
                         phrase("Generator", "Rejected the wall %1: both its sides are in the maze."), true}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "Newest cell")},
                                  {Mark::Frontier, phrase("Generator", "Frontier")}}),
         .worklist = WorklistKind::Heap,
         .isPredictable = true,
         .weighsWalls = true},
        true_prim::carve};
}

} // namespace gridwright
