#include "core/generators/islands.h"

#include "core/graph/disjoint_sets.h"

namespace gridwright {

// A breadth-first search from all islands at once. Where the searches of two unjoined islands meet, the path
// back to each becomes a bridge.
std::vector<std::vector<CellId>> bridgesBetweenIslands(const Topology& topology, const CellTest& isLand,
                                                       const CellTest& canBridge, const Recorder& recorder)
{
    const Port portCount = topology.isWeave() ? topology.sideCount() : topology.portCount();
    DisjointSets joined(topology.cellCount());
    Plane<CellId> sources(topology.cellCount(), noCell);
    std::vector<CellId> queue;
    const auto forEachNeighbour = [&](CellId cell, auto visit) {
        recorder.throwIfCancelled();
        for (Port port = 0; port < portCount; ++port) {
            if (const Link link = topology.link(cell, port))
                visit(link.cell);
        }
    };
    for (const CellId cell : topology.cells() | std::views::filter(isLand)) {
        sources[cell] = cell;
        queue.push_back(cell);
        forEachNeighbour(cell, [&](CellId next) {
            if (sources[next] != noCell)
                joined.join(indexOf(cell), indexOf(next));
        });
    }

    std::vector<std::vector<CellId>> bridges;
    const auto wayHome = [&](CellId cell) {
        for (; sources[cell] != cell; cell = sources[cell])
            bridges.back().push_back(cell);
    };
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const CellId cell = queue[head];
        forEachNeighbour(cell, [&](CellId next) {
            if (sources[next] == noCell && canBridge(next)) {
                sources[next] = cell;
                joined.join(indexOf(cell), indexOf(next));
                queue.push_back(next);
            } else if (sources[next] != noCell && joined.join(indexOf(cell), indexOf(next))) {
                bridges.emplace_back();
                wayHome(cell);
                wayHome(next);
            }
        });
    }
    return bridges;
}

} // namespace gridwright
