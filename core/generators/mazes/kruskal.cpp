#include "core/generators/catalogue.h"
#include "core/generators/set_colours.h"
#include "core/generators/wall_weights.h"
#include "core/graph/disjoint_sets.h"

namespace gridwright {
namespace kruskal {
namespace {

enum class Line : std::uint8_t { Start, Sort, Loop, IfApart, Carve, Keep };

[[gnu::flatten]] void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const std::vector<std::uint32_t> doors = carver.shuffledDoors();
    DisjointSets sets(carver.topology.cellCount());
    WallWeights weights(carver);
    weights.weigh(doors, Line::Sort, [&](Wall wall, std::int64_t weight) {
        carver.worklist.push({wall.cell, wall.port}, weight << 32U);
    });
    // In a larger maze, one step could recolour more cells than a frame has time for.
    std::optional<SetColours> colours;
    if (weights.areShown())
        colours.emplace(carver);
    const auto endsOf = [&](std::size_t index) {
        const auto [cell, door] = Carver::wallOf(doors[std::min(index, doors.size() - 1)]);
        return std::array{cell, carver.beyond(cell, door)};
    };

    for (std::uint32_t index = 0; !weights.isOneTree(); ++index) {
        for (const CellId soon : endsOf(index + 64)) {
            sets.prefetchMember(indexOf(soon));
            prefetch(&recorder.planes()[Layer::Ports][soon]);
        }
        for (const CellId sooner : endsOf(index + 24))
            sets.prefetchParentOf(indexOf(sooner));

        const auto [cell, other] = endsOf(index);
        const bool areApart = sets.join(indexOf(cell), indexOf(other));
        weights.decide(Carver::wallOf(doors[index]), index + 1, areApart);
        if (weights.areShown())
            carver.worklist.popOldest();
        if (!areApart) {
            carver.focus(cell);
            recorder.step(Line::Keep, cell);
            continue;
        }
        for (const CellId end : {cell, other})
            recorder.show(end, Mark::Carved);
        carver.carve(cell, Carver::wallOf(doors[index]).port);
        if (colours)
            colours->join(cell, other);
        carver.focus(cell);
        recorder.step(Line::Carve, cell);
    }
}

} // namespace
} // namespace kruskal

Generator kruskalGenerator()
{
    return {
        {.id = "kruskal",
         .name = phrase("Generator", "Kruskal"),
         .summary = phrase("Generator", "Merges small mazes all over the grid. Neighbours differ in colour."),
         .pseudocode = {{0, phrase("Generator", "Put each cell in a set of its own")},
                        {0, phrase("Generator", "Sort the walls by weight"),
                         phrase("Generator", "Gave every wall a random weight, and sorted them.")},
                        {0, phrase("Generator", "Take each, until one set is left:")},
                        {1, phrase("Generator", "If it parts two sets:")},
                        {2, phrase("Generator", "Carve it, and merge them"),
                         phrase("Generator", "Carved the wall %1, which merged two sets.")},
                        {1, phrase("Generator", "Otherwise reject it"),
                         phrase("Generator", "Rejected the wall %1: both its sides are in one set."), true}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "Beside the wall")}}),
         .worklist = WorklistKind::Sorted,
         .isPredictable = true,
         .weighsWalls = true},
        kruskal::carve};
}

} // namespace gridwright
