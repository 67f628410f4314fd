#include "core/generators/catalogue.h"

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Start, Loop, IfUnvisited, Advance, Retreat };

// Each cell's parent is the cell below it on the stack, so the stack needs no storage of its own.
void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const double straightness = carver.share("straightness");
    const CellId root = carver.randomCell();
    CellId cell = root;
    Port heading = 0;
    recorder.setMark(cell, Mark::Current);
    carver.agenda.push(cell);
    recorder.step(Line::Start, cell);
    for (;;) {
        if (const PortMask doors = carver.doorsToUnreached(cell); doors != 0) {
            if (straightness == 0 || (doors & maskOf(heading)) == 0 || !carver.random.chance(straightness))
                heading = carver.randomPort(doors);
            const Link ahead = carver.carve(cell, heading);
            recorder.show(cell, Mark::Path);
            cell = ahead.cell;
            recorder.setParent(cell, ahead.back);
            recorder.setMark(cell, Mark::Current);
            carver.agenda.push(cell);
            recorder.step(Line::Advance, cell);
            continue;
        }
        const CellId finished = cell;
        recorder.show(finished, Mark::Carved);
        carver.agenda.popNewest();
        if (finished != root) {
            cell = carver.beyond(cell, recorder.planes().parentPort(cell));
            recorder.show(cell, Mark::Current);
        }
        recorder.step(Line::Retreat, finished);
        if (finished == root)
            return;
    }
}

} // namespace

Generator backtrackerGenerator()
{
    return {
        {.id = "backtracker",
         .name = phrase("Generator", "Recursive backtracker"),
         .summary = phrase("Generator", "Wanders until it is stuck, then backs up. Long, winding corridors."),
         .pseudocode = {{0, phrase("Generator", "Push a random cell"), phrase("Generator", "Started at %1.")},
                        {0, phrase("Generator", "While the stack is not empty:")},
                        {1, phrase("Generator", "If the top has a new neighbour:")},
                        {2, phrase("Generator", "Carve to one, and push it"),
                         phrase("Generator", "Carved to %1, a new neighbour, and pushed it.")},
                        {1, phrase("Generator", "Otherwise pop the top"),
                         phrase("Generator", "Popped %1, which has no new neighbour."), true}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "Top of the stack")},
                                  {Mark::Path, phrase("Generator", "On the stack")}}),
         .agenda = AgendaKind::Stack,
         .parameters = {Parameter::share(
             "straightness", phrase("Generator", "Straightness"),
             phrase("Generator", "The chance of going straight on without a look at the other ways."), 0)}},
        carve};
}

} // namespace gridwright
