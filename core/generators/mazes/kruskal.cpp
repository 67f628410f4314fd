#include "core/generators/catalogue.h"
#include "core/graph/disjoint_sets.h"

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Start, Loop, IfApart, Carve, Keep };

// Gives a whole tree one colour.
void regroup(Carver& carver, CellId seed, std::uint32_t group)
{
    for (std::vector waiting{seed}; !waiting.empty();) {
        const CellId cell = waiting.back();
        waiting.pop_back();
        if (carver.recorder.planes().word(Note::Groups, indexOf(cell)) == group)
            continue;
        carver.recorder.note(Note::Groups, indexOf(cell), group);
        for (const Port port : portsIn(carver.openPorts(cell)))
            waiting.push_back(carver.beyond(cell, port));
    }
}

void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const std::vector<std::uint32_t> doors = carver.shuffledDoors();
    DisjointSets sets(carver.topology.cellCount());
    // In a larger maze, one step could recolour more cells than a frame has time for.
    const bool showsSets = recorder.takesNotes() && carver.topology.cellCount() <= 250'000;
    const auto endsOf = [&](std::size_t index) {
        const auto [cell, door] = Carver::wallOf(doors[std::min(index, doors.size() - 1)]);
        return std::array{cell, carver.beyond(cell, door)};
    };

    std::size_t left = carver.floorCount() - 1;
    for (std::size_t index = 0; left > 0; ++index) {
        for (const CellId soon : endsOf(index + 32)) {
            sets.expect(indexOf(soon));
            prefetch(&recorder.planes()[Layer::Ports][soon]);
        }
        for (const CellId sooner : endsOf(index + 12))
            sets.expectParentOf(indexOf(sooner));

        const auto [cell, other] = endsOf(index);
        if (!sets.join(indexOf(cell), indexOf(other))) {
            carver.focus(cell);
            recorder.step(Line::Keep, cell);
            continue;
        }
        for (const CellId end : {cell, other}) {
            recorder.show(end, Mark::Carved);
            if (showsSets)
                regroup(carver, end, sets.rootOf(indexOf(cell)) + 1);
        }
        carver.carve(cell, Carver::wallOf(doors[index]).port);
        carver.focus(cell);
        recorder.step(Line::Carve, cell);
        --left;
    }
}

} // namespace

Generator kruskalGenerator()
{
    return {{.id = "kruskal",
             .name = phrase("Generator", "Kruskal"),
             .summary = phrase("Generator", "Merges small mazes all over the grid. Each has its own colour."),
             .pseudocode = {{0, phrase("Generator", "Put each cell in a set of its own")},
                            {0, phrase("Generator", "For each wall, in random order:")},
                            {1, phrase("Generator", "If it parts two sets:")},
                            {2, phrase("Generator", "Carve it, and merge them"),
                             phrase("Generator", "Carved a wall of %1, which merged two sets.")},
                            {1, phrase("Generator", "Otherwise keep it"),
                             phrase("Generator", "Kept a wall of %1: both its sides are in one set."), true}},
             .legend = carvingLegend({{Mark::Current, phrase("Generator", "Beside the wall")}})},
            carve};
}

} // namespace gridwright
