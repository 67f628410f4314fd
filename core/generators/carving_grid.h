#pragma once

#include "core/generators/generator.h"

namespace gridwright {

// A grid prepared for a generator. Masks, stairs and tunnels are reduced to doors, the ports that may be
// opened, so the generator sees only a connected graph.
struct CarvingGrid {
    Planes planes;
    Plane<PortMask> doors;
    Endpoints endpoints;
};

std::span<const Parameter> gridParameters();

CarvingGrid prepareGrid(const Topology& topology, const MazeSpec& mazeSpec, const Generator& generator,
                        const Recipe& recipe, const Recorder& recorder);

// The grid of an existing maze, with its present walls.
CarvingGrid carvingGridOf(const Maze& maze);

} // namespace gridwright
