#include "core/generators/catalogue.h"
#include "core/generators/prefetching_sampler.h"

namespace gridwright {
namespace prim_cells {
namespace {

enum class Line : std::uint8_t { Start, Loop, Pick, Carve, Extend };

[[gnu::flatten]] void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    std::vector<CellId> frontier;
    const auto annex = [&](CellId cell, PortMask newDoors, Line line) {
        recorder.setMark(cell, Mark::Carved);
        carver.focus(cell);
        for (const Port door : portsIn(newDoors)) {
            frontier.push_back(carver.beyond(cell, door));
            carver.worklist.push(frontier.back());
            recorder.setMark(frontier.back(), Mark::Frontier);
        }
        recorder.step(line, cell);
    };

    const CellId first = carver.randomCell();
    annex(first, carver.doors(first), Line::Start);
    for (PrefetchingSampler sampler(carver.random); !frontier.empty();) {
        const std::size_t chosen =
            sampler.draw(frontier.size(), [&](std::size_t place) { carver.prefetchAround(frontier[place]); });
        const CellId cell = std::exchange(frontier[chosen], frontier.back());
        frontier.pop_back();
        carver.worklist.replaceWithNewest(chosen);
        const PortMask newDoors = carver.doorsToUnreached(cell);
        carver.carve(cell, carver.randomPort(carver.doorsToMaze(cell)));
        annex(cell, newDoors, Line::Carve);
    }
}

} // namespace
} // namespace prim_cells

Generator primCellsGenerator()
{
    return {{.id = "prim-cells",
             .name = phrase("Generator", "Prim, by cells"),
             .summary = phrase("Generator", "Attaches random frontier cells. The most dead ends of all."),
             .pseudocode = {{0, phrase("Generator", "Start with a random cell"),
                             phrase("Generator", "Started at %1.")},
                            {0, phrase("Generator", "While there is a frontier:")},
                            {1, phrase("Generator", "Take one of its cells at random")},
                            {1, phrase("Generator", "Carve from it into the maze"),
                             phrase("Generator", "Attached %1, a random cell of the frontier.")},
                            {1, phrase("Generator", "Add its new neighbours")}},
             .legend = carvingLegend({{Mark::Current, phrase("Generator", "Newest cell")},
                                      {Mark::Frontier, phrase("Generator", "Frontier")}}),
             .worklist = WorklistKind::Bag},
            prim_cells::carve};
}

} // namespace gridwright
