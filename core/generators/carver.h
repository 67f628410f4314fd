#pragma once

#include "core/base/random.h"
#include "core/maze/topology.h"
#include "core/trace/recorder.h"

#include <optional>

namespace gridwright {

// What a generator works with: a grid whose walls are all closed, dice, and the recorder.
struct Carver {
    const Topology& topology;
    Random& random;
    Recorder& recorder;

    PortMask openPorts(CellId cell) const { return recorder.planes()[Layer::Ports][cell]; }

    CellId randomCell() const { return cellId(random.below(topology.cellCount())); }

    // Opens the wall from both sides, and returns what lies beyond it.
    Link carve(CellId cell, Port port) const
    {
        const Link link = topology.link(cell, port);
        recorder.set(Layer::Ports, cell, openPorts(cell) | maskOf(port));
        recorder.set(Layer::Ports, link.cell, openPorts(link.cell) | maskOf(link.back));
        return link;
    }

    // One of the cell's ports that `accepts(port, neighbour)`, each as likely as any other.
    template <typename Predicate>
    std::optional<Port> randomPort(CellId cell, Predicate accepts) const
    {
        std::array<Port, maxPorts> ports{};
        std::size_t count = 0;
        for (Port port = 0, end = topology.portCount(); port < end; ++port) {
            if (const Link link = topology.link(cell, port); link && accepts(port, link.cell))
                ports[count++] = port;
        }
        if (count == 0)
            return std::nullopt;
        return ports[count == 1 ? 0 : random.below(count)];
    }
};

} // namespace gridwright
