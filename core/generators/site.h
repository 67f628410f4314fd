#pragma once

#include "core/generators/generator.h"

namespace gridwright {

// A grid made ready for carving. Masks, stairs and tunnels are all settled here, as a choice of the ports
// that may be opened, so a generator sees nothing but a connected graph.
struct Site {
    Planes planes;
    Plane<PortMask> doors;
    Endpoints endpoints;
};

std::span<const Parameter> siteParameters();

Site surveySite(const Topology& topology, const Blueprint& blueprint, const Generator& generator,
                const Recipe& recipe, const Recorder& recorder);

// A maze as it stands.
Site siteOf(const Maze& maze);

} // namespace gridwright
