#include "core/generators/catalogue.h"

#include <deque>

namespace gridwright {
namespace growing_tree {
namespace {

enum class Line : std::uint8_t { Start, Loop, Pick, Advance, Retire };
enum class Pick : std::uint8_t { Random, Newest, Oldest, Mixed };

std::size_t pickFrom(std::size_t count, Pick pick, Random& random)
{
    if (pick == Pick::Newest || (pick == Pick::Mixed && random.chance(0.5)))
        return count - 1;
    return pick == Pick::Oldest ? 0 : random.below(count);
}

void carve(Carver& carver)
{
    Recorder& recorder = carver.recorder;
    const auto pick = static_cast<Pick>(carver.whole("pick"));
    std::deque<CellId> active;
    const auto activate = [&](CellId cell, Line line) {
        active.push_back(cell);
        carver.worklist.push(cell);
        recorder.setMark(cell, Mark::Frontier);
        recorder.step(line, cell);
    };

    activate(carver.randomCell(), Line::Start);
    while (!active.empty()) {
        const std::size_t chosen = pickFrom(active.size(), pick, carver.random);
        const CellId cell = active[chosen];
        if (const PortMask doors = carver.doorsToUnreached(cell); doors != 0) {
            activate(carver.carve(cell, carver.randomPort(doors)).cell, Line::Advance);
            continue;
        }
        if (chosen + 1 == active.size()) {
            active.pop_back();
            carver.worklist.popNewest();
        } else { // The oldest fills the gap, so that the newest stay in order.
            active[chosen] = active.front();
            active.pop_front();
            carver.worklist.replaceWithOldest(chosen);
        }
        recorder.setMark(cell, Mark::Carved);
        recorder.step(Line::Retire, cell);
    }
}

} // namespace
} // namespace growing_tree

Generator growingTreeGenerator()
{
    return {{.id = "growing-tree",
             .name = phrase("Generator", "Growing tree"),
             .summary = phrase("Generator", "Anything from Prim to the backtracker, by which cell it picks."),
             .pseudocode = {{0, phrase("Generator", "Make a random cell active"),
                             phrase("Generator", "Started at %1.")},
                            {0, phrase("Generator", "While cells are active:")},
                            {1, phrase("Generator", "Pick one")},
                            {1, phrase("Generator", "Carve to a new neighbour"),
                             phrase("Generator", "Carved to %1, and made it active.")},
                            {1, phrase("Generator", "If there is none, retire it"),
                             phrase("Generator", "Retired %1, which has no new neighbour."), true}},
             .legend = carvingLegend({{Mark::Frontier, phrase("Generator", "Active")}}),
             .worklist = WorklistKind::Bag,
             .parameters = {Parameter::choice("pick", phrase("Generator", "Pick"),
                                              phrase("Generator", "Which active cell to grow from."),
                                              {{"random", phrase("Generator", "A random cell")},
                                               {"newest", phrase("Generator", "The newest")},
                                               {"oldest", phrase("Generator", "The oldest")},
                                               {"mixed", phrase("Generator", "Newest or random")}})}},
            growing_tree::carve};
}

} // namespace gridwright
