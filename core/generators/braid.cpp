#include "core/generators/braid.h"

#include <bit>

namespace gridwright {

Parameter braidParameter()
{
    return {.id = "braid",
            .name = phrase("Generator", "Braid"),
            .help = phrase("Generator", "0 keeps every dead end; 1 turns them all into loops.")};
}

void braid(const Carver& carver, const ParameterValues& parameters, std::size_t pseudocodeLine)
{
    const double share = parameters.find(braidParameter().id)->second;
    if (share == 0)
        return;
    for (const CellId cell : cellsUpTo(carver.topology.cellCount())) {
        carver.recorder.throwIfCancelled();
        const PortMask open = carver.openPorts(cell);
        if (!std::has_single_bit(open) || !carver.random.chance(share))
            continue;
        if (const auto wall =
                carver.randomPort(cell, [&](Port port, CellId) { return maskOf(port) != open; })) {
            carver.carve(cell, *wall);
            carver.recorder.step(pseudocodeLine);
        }
    }
}

} // namespace gridwright
