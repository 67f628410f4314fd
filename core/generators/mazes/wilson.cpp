#include "core/generators/catalogue.h"

namespace gridwright {
namespace wilson {
namespace {

enum class Line : std::uint8_t { Start, Launch, Walk, Erase, Attach };

// Leaves in each cell the door that the walk last left it by. Following those skips every loop.
void walkToMaze(Carver& carver, CellId cell, Port* exits)
{
    constexpr unsigned cancelInterval = 1U << 16U;
    const Topology& topology = carver.topology;
    const std::uint8_t* marks = carver.recorder.unwatchedData(Layer::Marks);
    const PortMask* doors = carver.doors().data();
    Random random = carver.random; // A copy can stay in a register.
    for (unsigned steps = 1; static_cast<Mark>(marks[indexOf(cell)]) != Mark::Carved; ++steps) {
        const Port door = exits[indexOf(cell)] = Carver::randomPort(doors[indexOf(cell)], random);
        cell = topology.follow(cell, door).cell;
        if (steps % cancelInterval == 0)
            carver.recorder.throwIfCancelled();
    }
    carver.random = random;
}

// The same walk, which also shows itself and erases each loop as it closes.
void showWalkToMaze(Carver& carver, CellId cell, Plane<Port>& exits)
{
    Recorder& recorder = carver.recorder;
    recorder.setMark(cell, Mark::Path);
    recorder.step(Line::Launch, cell);
    for (;;) {
        const Port door = exits[cell] = carver.randomPort(carver.doors(cell));
        const Link ahead = carver.topology.follow(cell, door);
        const Mark mark = recorder.mark(ahead.cell);
        if (mark == Mark::Carved)
            return;
        if (mark == Mark::Path) {
            while (cell != ahead.cell) {
                const CellId before = carver.beyond(cell, recorder.planes().parentPort(cell));
                recorder.clear(std::exchange(cell, before));
            }
        } else {
            recorder.setMark(ahead.cell, Mark::Path);
            recorder.setParent(ahead.cell, ahead.back);
        }
        cell = ahead.cell;
        recorder.step(mark == Mark::Path ? Line::Erase : Line::Walk, cell);
    }
}

[[gnu::flatten]] void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    Plane<Port> exits(carver.topology.cellCount());
    const CellId root = carver.randomCell();
    recorder.setMark(root, Mark::Carved);
    recorder.step(Line::Start, root);
    for (const CellId origin : carver.topology.cells()) {
        if (recorder.mark(origin) == Mark::Carved || !carver.isFloor(origin))
            continue;
        if (recorder.isWatched())
            showWalkToMaze(carver, origin, exits);
        else
            walkToMaze(carver, origin, exits.data());
        for (CellId cell = origin; recorder.mark(cell) != Mark::Carved;) {
            recorder.setMark(cell, Mark::Carved);
            const CellId next = carver.carve(cell, exits[cell]).cell;
            recorder.step(Line::Attach, std::exchange(cell, next));
        }
    }
}

} // namespace
} // namespace wilson

Generator wilsonGenerator()
{
    return {{.id = "wilson",
             .name = phrase("Generator", "Wilson"),
             .summary =
                 phrase("Generator", "Adds random walks without their loops. Every maze is equally likely."),
             .pseudocode = {{0, phrase("Generator", "Start with a random cell"),
                             phrase("Generator", "Started at %1.")},
                            {0, phrase("Generator", "From each cell still outside:"),
                             phrase("Generator", "Began a walk at %1.")},
                            {1, phrase("Generator", "Walk at random into the maze"),
                             phrase("Generator", "Walked on to %1.")},
                            {2, phrase("Generator", "Erase each loop as it closes"),
                             phrase("Generator", "Came back to %1, and erased the loop."), true},
                            {1, phrase("Generator", "Carve along the walk"),
                             phrase("Generator", "Carved %1 into the maze.")}},
             .legend = carvingLegend({{Mark::Path, phrase("Generator", "The walk")}})},
            wilson::carve};
}

} // namespace gridwright
