#include "core/generators/generator.h"

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Start, Loop, IfUnvisited, Advance, Retreat };

// Each cell's parent is the cell below it on the stack, so the stack needs no storage of its own.
void carve(const Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const auto isUnvisited = [&](Port, CellId neighbour) { return recorder.mark(neighbour) == Mark::None; };

    CellId cell = carver.randomCell();
    recorder.setMark(cell, Mark::Current);
    recorder.step(Line::Start);
    for (;;) {
        if (const auto port = carver.randomPort(cell, isUnvisited)) {
            const Link ahead = carver.carve(cell, *port);
            recorder.setMark(cell, Mark::Path);
            cell = ahead.cell;
            recorder.setParent(cell, ahead.back);
            recorder.setMark(cell, Mark::Current);
            recorder.step(Line::Advance);
            continue;
        }
        recorder.setMark(cell, Mark::Carved);
        if (!recorder.planes().hasParent(cell))
            break;
        cell = carver.topology.link(cell, recorder.planes().parentPort(cell)).cell;
        recorder.setMark(cell, Mark::Current);
        recorder.step(Line::Retreat);
    }
    recorder.step(Line::Retreat);
}

} // namespace

Generator backtrackerGenerator()
{
    return {
        {.id = "backtracker",
         .name = phrase("Generator", "Recursive backtracker"),
         .summary = phrase("Generator", "Wanders until it is stuck, then backs up. Long, winding corridors."),
         .pseudocode = {{0, phrase("Generator", "Push a random cell")},
                        {0, phrase("Generator", "While the stack is not empty:")},
                        {1, phrase("Generator", "If the top has a new neighbour:")},
                        {2, phrase("Generator", "Carve to one, and push it")},
                        {1, phrase("Generator", "Otherwise pop the top")}},
         .legend = {{Mark::Current, phrase("Generator", "Top of the stack")},
                    {Mark::Path, phrase("Generator", "On the stack")},
                    {Mark::Carved, phrase("Generator", "Finished")},
                    {Mark::None, phrase("Generator", "Not reached")}}},
        carve};
}

} // namespace gridwright
