#include "core/generators/catalogue.h"

namespace gridwright {
namespace aldous_broder {
namespace {

enum class Line : std::uint8_t { Start, Loop, Walk, Carve };

void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    CellId cell = carver.randomCell();
    recorder.setMark(cell, Mark::Carved);
    carver.focus(cell);
    recorder.step(Line::Start, cell);
    for (std::size_t left = carver.floorCount() - 1; left > 0;) {
        const Port door = carver.randomPort(carver.doors(cell));
        const CellId next = carver.beyond(cell, door);
        const bool isNew = recorder.mark(next) == Mark::None;
        if (isNew) {
            carver.carve(cell, door);
            recorder.setMark(next, Mark::Carved);
            --left;
        }
        cell = next;
        carver.focus(cell);
        recorder.step(isNew ? Line::Carve : Line::Walk, cell);
    }
}

} // namespace
} // namespace aldous_broder

Generator aldousBroderGenerator()
{
    return {
        {.id = "aldous-broder",
         .name = phrase("Generator", "Aldous-Broder"),
         .summary =
             phrase("Generator", "One long random walk. Every maze is equally likely, but it is slow."),
         .pseudocode = {{0, phrase("Generator", "Stand on a random cell"),
                         phrase("Generator", "Started at %1.")},
                        {0, phrase("Generator", "Until every cell is reached:")},
                        {1, phrase("Generator", "Step to a random neighbour"),
                         phrase("Generator", "Stepped to %1, which is in the maze already."), true},
                        {1, phrase("Generator", "If it is new, carve the way in"),
                         phrase("Generator", "Stepped to %1 for the first time, and carved the way in.")}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "The walker")}})},
        aldous_broder::carve};
}

} // namespace gridwright
