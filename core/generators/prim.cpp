#include "core/generators/generator.h"

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Start, Loop, Pick, IfOutside, Carve };

struct Wall {
    CellId inside;
    Port port;
};

void carve(const Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const auto isOutside = [&](CellId cell) {
        return recorder.mark(cell) == Mark::None || recorder.mark(cell) == Mark::Frontier;
    };
    std::vector<Wall> walls;
    const auto annex = [&](CellId cell) {
        recorder.setMark(cell, Mark::Current);
        for (Port port = 0; port < carver.topology.portCount(); ++port) {
            if (const Link link = carver.topology.link(cell, port); link && isOutside(link.cell)) {
                walls.push_back({cell, port});
                recorder.setMark(link.cell, Mark::Frontier);
            }
        }
    };

    CellId newest = carver.randomCell();
    annex(newest);
    recorder.step(Line::Start);
    while (!walls.empty()) {
        std::swap(walls[carver.random.below(walls.size())], walls.back());
        const Wall wall = walls.back();
        walls.pop_back();
        if (!isOutside(carver.topology.link(wall.inside, wall.port).cell))
            continue;
        recorder.setMark(newest, Mark::Carved);
        newest = carver.carve(wall.inside, wall.port).cell;
        annex(newest);
        recorder.step(Line::Carve);
    }
    recorder.setMark(newest, Mark::Carved);
    recorder.step(Line::Loop);
}

} // namespace

Generator primGenerator()
{
    return {{.id = "prim",
             .name = phrase("Generator", "Prim"),
             .summary = phrase("Generator", "Grows outwards through random walls. Many short dead ends."),
             .pseudocode = {{0, phrase("Generator", "List the walls of a random cell")},
                            {0, phrase("Generator", "While walls are listed:")},
                            {1, phrase("Generator", "Take one at random")},
                            {1, phrase("Generator", "If the cell beyond is new:")},
                            {2, phrase("Generator", "Carve to it, and list its walls")}},
             .legend = {{Mark::Current, phrase("Generator", "Newest cell")},
                        {Mark::Frontier, phrase("Generator", "Frontier")},
                        {Mark::Carved, phrase("Generator", "Finished")},
                        {Mark::None, phrase("Generator", "Not reached")}}},
            carve};
}

} // namespace gridwright
