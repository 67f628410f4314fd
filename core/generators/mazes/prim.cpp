#include "core/generators/catalogue.h"
#include "core/generators/prefetching_sampler.h"

namespace gridwright {
namespace prim {
namespace {

enum class Line : std::uint8_t { Start, Loop, Pick, Carve, Discard };

void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    std::vector<Wall> walls;
    const auto annex = [&](CellId cell, Line line) {
        recorder.setMark(cell, Mark::Carved);
        carver.focus(cell);
        for (const Port door : portsIn(carver.doors(cell) ^ carver.doorsToMaze(cell))) {
            walls.push_back({cell, door});
            carver.worklist.push(carver.beyond(cell, door));
            recorder.show(carver.beyond(cell, door), Mark::Frontier);
        }
        recorder.step(line, cell);
    };

    annex(carver.randomCell(), Line::Start);
    for (PrefetchingSampler sampler(carver.random); !walls.empty();) {
        const std::size_t chosen =
            sampler.draw(walls.size(), [&](std::size_t place) { carver.prefetchAround(walls[place].cell); });
        const Wall wall = std::exchange(walls[chosen], walls.back());
        walls.pop_back();
        carver.worklist.replaceWithNewest(chosen);
        if (const CellId outside = carver.beyond(wall.cell, wall.port);
            Carver::isInMaze(recorder.mark(outside)))
            recorder.step(Line::Discard, outside);
        else
            annex(carver.carve(wall.cell, wall.port).cell, Line::Carve);
    }
}

} // namespace
} // namespace prim

Generator primGenerator()
{
    return {
        {.id = "prim",
         .name = phrase("Generator", "Prim"),
         .summary = phrase("Generator", "Grows outwards through random walls. Many short dead ends."),
         .pseudocode = {{0, phrase("Generator", "List the walls of a random cell"),
                         phrase("Generator", "Started at %1.")},
                        {0, phrase("Generator", "While walls are listed:")},
                        {1, phrase("Generator", "Take one at random")},
                        {1, phrase("Generator", "Carve it if the cell beyond is new"),
                         phrase("Generator", "Carved a random wall into %1, and listed that cell's walls.")},
                        {1, phrase("Generator", "Otherwise drop it"),
                         phrase("Generator", "Dropped a wall, since %1 is in the maze already."), true}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "Newest cell")},
                                  {Mark::Frontier, phrase("Generator", "Frontier")}}),
         .worklist = WorklistKind::Bag},
        prim::carve};
}

} // namespace gridwright
