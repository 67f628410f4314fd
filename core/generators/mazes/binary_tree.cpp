#include "core/generators/catalogue.h"

namespace gridwright {
namespace binary_tree {
namespace {

enum class Line : std::uint8_t { Loop, Carve };

// For each cell, its doors that lead nearer to the first. On a square grid those are up and left.
Plane<PortMask> waysHome(const Carver& carver)
{
    Plane<PortMask> ways(carver.topology.cellCount());
    Plane<int> distances(ways.size(), -1);
    std::vector queue{cellId(0)};
    while (!carver.isFloor(queue.front()))
        queue.front() = cellId(indexOf(queue.front()) + 1);
    distances[queue.front()] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        carver.recorder.throwIfCancelled();
        const CellId cell = queue[head];
        for (const Port door : portsIn(carver.doors(cell))) {
            const Link link = carver.topology.follow(cell, door);
            if (distances[link.cell] < 0) {
                distances[link.cell] = distances[cell] + 1;
                queue.push_back(link.cell);
            }
            if (distances[link.cell] > distances[cell])
                ways[link.cell] |= maskOf(link.back);
        }
    }
    return ways;
}

void carve(Carver& carver)
{
    const Plane<PortMask> ways = waysHome(carver);
    const double bias = carver.share("bias");
    for (const CellId cell : carver.topology.cells()) {
        if (!carver.isFloor(cell))
            continue;
        if (const PortList& list = portsIn(ways[cell]); list.count > 0) {
            const PortMask others = ways[cell] ^ maskOf(list.ports[0]);
            carver.carve(cell, others == 0 || carver.random.chance(bias) ? list.ports[0]
                                                                         : carver.randomPort(others));
        }
        carver.focus(cell);
        carver.recorder.step(ways[cell] == 0 ? Line::Loop : Line::Carve, cell);
    }
}

} // namespace
} // namespace binary_tree

Generator binaryTreeGenerator()
{
    return {
        {.id = "binary-tree",
         .name = phrase("Generator", "Binary tree"),
         .summary = phrase("Generator", "The simplest of all. Every passage drains towards the first cell."),
         .pseudocode =
             {{0, phrase("Generator", "For each cell but the first:"),
               phrase("Generator", "Left %1 alone, as the root.")},
              {1, phrase("Generator", "Carve one way that leads nearer to the first: up or left, on squares"),
               phrase("Generator", "Tossed a coin, and carved from %1 towards the root.")}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "Current cell")}}),
         .parameters = {Parameter::share("bias", phrase("Generator", "Bias"),
                                         phrase("Generator", "The chance of carving up instead of left."),
                                         0.5)}},
        binary_tree::carve};
}

} // namespace gridwright
