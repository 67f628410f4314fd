#pragma once

#include "core/graph/statistics.h"
#include "core/import/picture/extent.h"

// What the shape of a maze says about the way it was read.
namespace gridwright {

// Against a reading that has taken floor for wall, or a mere pattern for a maze. `marked` has the endpoints.
Penalty penaltyForShape(const SampledMaze& sampled, const SymbolGrid& marked, const Maze& maze,
                        const MazeStatistics& statistics, const Outskirts& outskirts);
// Whether many wall tiles touch no floor, as when the cells are parts of larger tiles.
bool hasMassiveWalls(const SymbolGrid& grid);
// Once a search has coloured the corridors, the walls may be taken for the rest of an open floor. They are
// too narrow for that.
bool hasFloorLikeWalls(const SampledMaze& sampled);
// Whether it is an empty room with much in it that is coloured. Those are likelier its walls.
bool hasMarksForWalls(const SampledMaze& sampled);
// Whether it is an empty room in a wall. That may be the page, which says nothing of the size of a tile.
bool mayHavePageForWall(const SampledMaze& sampled);
// A large maze is perfect, or has loops by design. Just one or two, or loops only along a route, are
// likelier walls hidden by colour.
bool mayHaveLostWall(const SampledMaze& sampled, const MazeStatistics& statistics);
// The frames of buttons and the borders of coloured patches pass for thin walls too.
bool areMereOutlines(const SampledMaze& sampled, const MazeStatistics& statistics);

} // namespace gridwright
