#pragma once

#include "core/model/model.h"

// What the 3D view adds to a maze's model. None of it is exported, and the marble rolls through it.
namespace gridwright {

// A ring at the start, and a flag at each goal.
Model endpointProps(const Maze& maze);

// A rail along the route, high enough to show among the walls.
Model routeProps(const Maze& maze, std::span<const CellId> route, const ModelSettings& settings);

Model checkpointProps(const Maze& maze, std::span<const CellId> checkpoints);
// It lies on top of the checkpoint that the marble would come back to.
Mesh reachedCheckpointMesh();

// Of radius 1, with a pattern that shows it turning.
Mesh marbleMesh();

} // namespace gridwright
