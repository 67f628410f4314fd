#include "core/generators/catalogue.h"

namespace gridwright {
namespace hunt_and_kill {
namespace {

enum class Line : std::uint8_t { Start, Loop, Walk, Hunt };

void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const std::size_t count = carver.topology.cellCount();
    std::size_t huntStart = count; // No unvisited cell before this one is next to the maze.
    const auto enter = [&](CellId cell, Line line) {
        recorder.setMark(cell, Mark::Carved);
        carver.focus(cell);
        for (const Port door : portsIn(carver.doorsToUnreached(cell)))
            huntStart = std::min(huntStart, indexOf(carver.beyond(cell, door)));
        recorder.step(line, cell);
    };

    CellId cell = carver.randomCell();
    enter(cell, Line::Start);
    for (;;) {
        while (const PortMask doors = carver.doorsToUnreached(cell)) {
            cell = carver.carve(cell, carver.randomPort(doors)).cell;
            enter(cell, Line::Walk);
        }
        while (huntStart < count &&
               (recorder.mark(cellId(huntStart)) != Mark::None || carver.doorsToMaze(cellId(huntStart)) == 0))
            ++huntStart;
        if (huntStart == count)
            return;
        cell = cellId(huntStart);
        carver.carve(cell, carver.randomPort(carver.doorsToMaze(cell)));
        enter(cell, Line::Hunt);
    }
}

} // namespace
} // namespace hunt_and_kill

Generator huntAndKillGenerator()
{
    return {
        {.id = "hunt-and-kill",
         .name = phrase("Generator", "Hunt and kill"),
         .summary =
             phrase("Generator", "Wanders until it is stuck, then scans for a new start. Few dead ends."),
         .pseudocode = {{0, phrase("Generator", "Stand on a random cell"),
                         phrase("Generator", "Started at %1.")},
                        {0, phrase("Generator", "Until every cell is reached:")},
                        {1, phrase("Generator", "Carve on to new neighbours"),
                         phrase("Generator", "Carved to %1, a new neighbour.")},
                        {1, phrase("Generator", "When stuck, attach the first cell that borders on the maze"),
                         phrase("Generator", "Was stuck, so scanned from the top and attached %1.")}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "The walker")}})},
        hunt_and_kill::carve};
}

} // namespace gridwright
