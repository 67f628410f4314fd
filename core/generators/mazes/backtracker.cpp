#include "core/generators/catalogue.h"

namespace gridwright {
namespace backtracker {
namespace {

enum class Line : std::uint8_t { Start, Loop, IfUnvisited, Advance, Retreat };

[[gnu::flatten]] void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const double straightness = carver.share("straightness");
    std::vector<CellId> stack;
    reserveInLargePages(stack, carver.topology.cellCount() / 3);
    const auto push = [&](CellId cell, Line line) {
        stack.push_back(cell);
        carver.worklist.push(cell);
        recorder.setMark(cell, Mark::Current);
        recorder.step(line, cell);
        return cell;
    };

    Port heading = 0;
    for (CellId cell = push(carver.randomCell(), Line::Start); !stack.empty();) {
        if (const PortMask doors = carver.doorsToUnreached(cell); doors != 0) {
            if (straightness == 0 || (doors & maskOf(heading)) == 0 || !carver.random.chance(straightness))
                heading = carver.randomPort(doors);
            const Link ahead = carver.carve(cell, heading);
            if (recorder.isWatched()) {
                recorder.setMark(cell, Mark::Path);
                recorder.setParent(ahead.cell, ahead.back);
            }
            cell = push(ahead.cell, Line::Advance);
            continue;
        }
        const CellId finished = cell;
        stack.pop_back();
        carver.worklist.popNewest();
        recorder.show(finished, Mark::Carved);
        if (!stack.empty()) {
            cell = stack.back();
            recorder.show(cell, Mark::Current);
        }
        recorder.step(Line::Retreat, finished);
    }
}

} // namespace
} // namespace backtracker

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
         .worklist = WorklistKind::Stack,
         .parameters = {Parameter::share(
             "straightness", phrase("Generator", "Straightness"),
             phrase("Generator", "The chance of going straight on without a look at the other ways."), 0)}},
        backtracker::carve};
}

} // namespace gridwright
