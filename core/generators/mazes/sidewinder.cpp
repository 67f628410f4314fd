#include "core/generators/catalogue.h"

namespace gridwright {
namespace sidewinder {
namespace {

enum class Line : std::uint8_t { Loop, Extend, Close, Stairs };

void carveRow(Carver& carver, std::size_t first, bool isTop)
{
    Recorder& recorder = carver.recorder;
    const std::size_t end = first + carver.topology.size().width;
    const double chanceOfClosing = carver.share("close");
    for (std::size_t run = first, index = first; index < end; ++index) {
        const CellId cell = cellId(index);
        recorder.show(cell, Mark::Frontier);
        if (index + 1 < end && (isTop || !carver.random.chance(chanceOfClosing))) {
            carver.carve(cell, portOf(Direction::Right));
            recorder.step(Line::Extend, cell);
            continue;
        }
        const CellId chosen = cellId(run + carver.random.below(index + 1 - run));
        if (!isTop)
            carver.carve(chosen, portOf(Direction::Up));
        for (; run <= index; ++run)
            recorder.show(cellId(run), Mark::Carved);
        recorder.step(isTop ? Line::Loop : Line::Close, chosen);
    }
}

void carve(Carver& carver)
{
    const Size size = carver.topology.size();
    carver.floorByFloor(Line::Stairs, [&](std::size_t first) {
        for (int y = 0; y < size.height; ++y)
            carveRow(carver, first + size.indexOf({0, y}), y == 0);
    });
}

} // namespace
} // namespace sidewinder

Generator sidewinderGenerator()
{
    Generator generator{
        {.id = "sidewinder",
         .name = phrase("Generator", "Sidewinder"),
         .summary = phrase("Generator", "Cuts each row into runs, and gives each run one way up."),
         .pseudocode = {{0, phrase("Generator", "For each cell, row by row:"),
                         phrase("Generator", "Finished the top row, which is one long run.")},
                        {1, phrase("Generator", "Either carve right"),
                         phrase("Generator", "Carved right from %1, to lengthen the run.")},
                        {1, phrase("Generator", "Or end the run, and carve up from one of its cells"),
                         phrase("Generator", "Ended the run, and carved up from %1.")},
                        {0, phrase("Generator", "Join any floors by stairs"),
                         phrase("Generator", "Built stairs up from %1.")}},
         .legend = carvingLegend({{Mark::Frontier, phrase("Generator", "The run")}}),
         .parameters = {Parameter::share("close", phrase("Generator", "End runs"),
                                         phrase("Generator", "The chance of ending a run at each cell."),
                                         0.5)}},
        sidewinder::carve};
    generator.needs = Generator::Needs::Rows;
    return generator;
}

} // namespace gridwright
